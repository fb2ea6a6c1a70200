// What the games' screens share: the players' plates, the status, and the buttons below it.

import { app, confirmFirst } from "./app.js";
import { portrait } from "./art.js";
import { suited } from "./cards.js";
import { button, html } from "./dom.js";
import { tr } from "./language.js";

/** @import { Child, Choice, Seen } from "./types.js" */

const DOUBLE_TAP_MS = 350;
let guarded = false;

/**
 * The second tap of a double one must not land on whatever the first has brought up.
 * @param {() => void} act
 */
export function deliberately(act) {
  if (guarded) return;
  /** @param {boolean} on */
  const guard = (on) => document.body.classList.toggle("guarded", (guarded = on));
  guard(true);
  setTimeout(() => guard(false), DOUBLE_TAP_MS);
  act();
}

/**
 * @param {Seen} seen
 * @param {unknown} action
 */
export function sendMove(seen, action) {
  app.send({ do: "move", table: seen.number, number: seen.move_number, action });
}

/**
 * @param {Seen} seen
 * @param {Choice} choice
 * @param {boolean} main Enter presses it.
 */
export function choiceButton(seen, { label, move, warning }, main = false) {
  const send = () => sendMove(seen, move);
  const ask = () => confirmFirst(`${label}?`, warning, label, send);
  return button(suited(label), warning ? ask : () => deliberately(send), { class: main && "main" });
}

/**
 * The viewer's seat, or for a spectator the first, and then the others from its left.
 * @param {Seen} seen
 */
export function seatsInOrder({ seat, sitters }) {
  return sitters.map((_, at) => ((seat ?? 0) + at) % sitters.length);
}

/**
 * @param {Seen} seen
 * @param {number} seat
 * @param {Child[]} details
 */
export function plate(seen, seat, ...details) {
  const { name, robot, result, away, stood_in_for, figure } = seen.sitters[seat];
  const moving = seen.turn === seat;
  const mood = moving ? "thinking" : !result ? "calm" : result > 0 ? "happy" : "sad";
  const flag = stood_in_for ? tr("An AI stands in") : away && tr("Away");
  const wantsMore = seen.finished && seen.sitters[seat].ready;
  return html(
    ".plate",
    { class: moving && (robot ? "moving ai" : "moving"), "data-place": seat, "data-key": seat },
    portrait(name, robot, mood),
    html(
      ".words",
      {},
      html("b", {}, html("bdi", {}, name), html("span.figure", {}, figure)),
      flag && html("small.flag", {}, flag),
      wantsMore && html("small.again", {}, tr("Wants to play again")),
      details.map((detail) => detail && html("small", {}, detail)),
    ),
  );
}

/**
 * @param {Seen} seen
 * @param {string} next
 */
function standardButtons(seen, next) {
  /** @param {string} order */
  const tell = (order) => () => deliberately(() => app.send({ do: order, table: seen.number }));
  const own = seen.seat === null ? null : seen.sitters[seen.seat];
  const main = { class: "main" };
  if (seen.finished) {
    const toLobby = () => deliberately(() => app.send({ do: "watch", table: null }));
    return [
      button(tr("Lobby"), toLobby, own ? {} : main),
      own && button(tr("Play again"), tell("again"), main),
    ];
  }
  if (own?.stood_in_for) return button(tr("Take my seat back"), tell("take_back"), main);
  if (own?.ready) return html("p.quiet", {}, tr("Waiting for the others"));
  return own && seen.resting && button(next, tell("ready"), main);
}

/**
 * The status, and below it the viewer's choices, or the way on from a result.
 * @param {Seen} seen
 * @param {Child} choices
 * @param {{ next?: string, status?: string }} words
 */
export function controls(seen, choices, { next = tr("Next"), status = seen.status } = {}) {
  const tone = seen.finished ? "verdict" : seen.moves.length > 0 && "due";
  return html(
    ".controls",
    { "data-key": "controls" },
    html("p.status", { class: tone }, html("span", {}, suited(status))),
    html(".row.actions", {}, standardButtons(seen, next) || choices),
  );
}
