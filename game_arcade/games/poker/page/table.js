// Poker's table: a card for each, the shared one, and the pot between them.

import { picture } from "../../../web/static/art.js";
import { card } from "../../../web/static/cards.js";
import { html } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/language.js";
import { choiceButton, controls, plate, seatsInOrder } from "../../../web/static/seats.js";

/** @import { Choice, Face, Seen } from "../../../web/static/types.js" */
/**
 * @typedef {object} Position
 * @property {number} hand
 * @property {string} progress
 * @property {{ card: Face | null, stake: number, folded: boolean, last: string }[]} seats
 * @property {boolean} has_public
 * @property {Face | null} public
 * @property {string} pot
 * @property {string[]} rounds
 * @property {Choice[]} choices
 * @typedef {Seen<Position>} Table
 */

let focus = 0;

/**
 * @param {Table} seen
 * @param {Table | null} before
 */
export function follow(seen, before) {
  const { choices, seats, public: shared, rounds } = seen.position;
  // A hurried Enter should call a bet, not fold to it.
  if (seen.move_number !== before?.move_number) focus = Number(choices[0]?.move === "fold");
  const held = seats.map(
    (one, at) =>
      one.card && tr("{name} has a {card}", { name: seen.sitters[at].name, card: one.card.name }),
  );
  return [...held, shared && tr("Shared: {card}", { card: shared.name }), rounds.at(-1)]
    .filter(Boolean)
    .join(". ");
}

/**
 * @param {Table} seen
 * @param {number} across
 */
export function step({ position: { choices } }, across) {
  if (choices.length) focus = (focus + across + choices.length) % choices.length;
}

/**
 * @param {Table} seen
 * @param {number} seat
 */
function place(seen, seat) {
  const { hand, seats } = seen.position;
  const { card: face, folded, last } = seats[seat];
  const flight = { "data-key": hand, "data-glide": `${hand} ${seat}`, "data-from": "deck" };
  const level = seen.sitters[seat].robot?.level;
  return html(
    ".side",
    { "data-key": seat },
    plate(seen, seat, level),
    html(".own-card", { class: folded && "folded", ...flight }, card(face)),
    html(".said", {}, last && html("span.chip", { "data-key": last }, last)),
  );
}

/**
 * @param {Table} seen
 * @param {number} seat
 */
function stake({ position: { hand, seats }, seat: own }, seat) {
  const chips = Array.from({ length: seats[seat].stake }, (_, at) => {
    const flight = { "data-glide": `${hand} ${seat} ${at}`, "data-from": seat, "data-key": hand };
    return picture("table/chip", {
      class: seat === (own ?? 0) ? "token" : "token theirs",
      ...flight,
    });
  });
  return html(".stake", {}, chips);
}

/** @param {Table} seen */
export function draw(seen) {
  const { hand, progress, has_public, public: shared, pot, rounds, choices } = seen.position;
  const [own, other] = seatsInOrder(seen);
  const caption = html(
    "figcaption",
    {},
    html("small", {}, has_public ? tr("Shared card") : tr("The pack")),
  );
  const turned = card(shared, { "data-key": `${hand} ${shared?.rank}` });
  return html(
    ".felt.poker",
    { "data-key": "felt" },
    html("span.chip.progress", {}, progress),
    place(seen, other),
    html(
      ".pot",
      {},
      html("figure", { "data-place": "deck" }, turned, caption),
      html(".stakes", {}, stake(seen, own), stake(seen, other)),
      html(
        ".words",
        {},
        html("h2", {}, pot),
        rounds.map((round) => html("small", {}, round)),
      ),
    ),
    place(seen, own),
    controls(
      seen,
      choices.map((one, at) => choiceButton(seen, one, at === focus)),
      { next: tr("Next hand") },
    ),
  );
}
