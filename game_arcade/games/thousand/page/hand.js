// One's own cards and calls. A tap only lifts a card, and a button then plays it.

import { app, narrate } from "../../../web/static/app.js";
import { card } from "../../../web/static/cards.js";
import { button, html } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/language.js";
import { choiceButton, controls, deliberately } from "../../../web/static/seats.js";
import { play } from "../../../web/static/sounds.js";

/** @import { Held, Table } from "./types.js" */

const LONGEST_ROW = 8;
const DEALING_MS = 45;
const NOTHING = { card: -1, button: 0, number: 0 };
/** The lifted card, the filled button, and the bid or contract on it. */
let chosen = { ...NOTHING };

export function forgetChoice() {
  chosen = { ...NOTHING };
}

/** @param {Table} seen */
function offered({ position: { hand, calls, numbers } }) {
  if (hand[chosen.card]) return [...hand[chosen.card].choices, ...calls];
  return [...calls, ...numbers.slice(chosen.number, chosen.number + 1)];
}

/** @param {Table} seen */
const needsCard = (seen) => seen.position.hand.some((held) => held.choices.length > 0);

/**
 * @param {Table} seen
 * @param {number} at
 */
function lift(seen, at) {
  const { card: face, choices, why_not } = seen.position.hand[at];
  chosen = { ...NOTHING, card: at };
  narrate(`${face.name}. ${why_not}`);
  if (!choices.length) play("refused");
}

/**
 * @param {Table} seen
 * @param {number} step
 */
function changeNumber({ position: { calls, numbers } }, step) {
  chosen.number = Math.max(0, Math.min(chosen.number + step, numbers.length - 1));
  chosen.button = calls.length;
}

/**
 * @param {Table} seen
 * @param {number} across
 * @param {number} down
 */
export function step(seen, across, down) {
  const [{ hand, numbers }, count] = [seen.position, offered(seen).length];
  if (down && numbers.length) changeNumber(seen, -down);
  else if (across && needsCard(seen)) {
    const first = hand.findIndex((held) => held.choices.length > 0);
    lift(seen, chosen.card < 0 ? first : (chosen.card + across + hand.length) % hand.length);
  } else if (count) chosen.button = (chosen.button + across + down + count) % count;
}

/** @param {Table} seen */
export function calls(seen) {
  const { hand, numbers, may_claim } = seen.position;
  const [held, idle] = [hand[chosen.card], chosen.card < 0 && needsCard(seen)];
  const buttons = offered(seen).map((choice, at) =>
    choiceButton(seen, choice, at === chosen.button && !idle),
  );
  /** @param {number} step */
  const nudge = (step) => {
    const change = () => {
      changeNumber(seen, step);
      app.redraw();
    };
    const label = { "aria-label": step > 0 ? tr("Higher") : tr("Lower"), class: "nudge" };
    return button(step > 0 ? "+" : "−", change, {
      ...label,
      disabled: !numbers[chosen.number + step],
    });
  };
  const claim = () => deliberately(() => app.send({ do: "claim", table: seen.number }));
  const row = [
    idle && html("p.quiet", {}, tr("Tap a bright card")),
    numbers.length > 1 ? [buttons.slice(0, -1), nudge(-1), buttons.at(-1), nudge(1)] : buttons,
    may_claim && button(tr("The rest are mine"), claim),
  ];
  return controls(seen, row, { status: held?.why_not || seen.status });
}

/**
 * @param {Table} seen
 * @param {Held} held
 * @param {number} at
 */
function heldCard(seen, { card: face, choices, why_not, is_new }, at) {
  const { dealing, dealer, terms } = seen.position;
  const dimmed = needsCard(seen) && !choices.length;
  /** @param {MouseEvent} event */
  const choose = (event) => {
    if (!needsCard(seen)) return;
    lift(seen, at);
    app.redraw();
    const main = document.querySelector(".actions .main");
    if (!event.detail && main instanceof HTMLElement) main.focus(); // it was a key
  };
  const flight = {
    "data-from": is_new && terms.length ? "middle" : dealer,
    "data-delay": at * DEALING_MS,
  };
  return button([card(face), is_new && html("span.new", {}, tr("new"))], choose, {
    class: dimmed ? "held dimmed" : "held",
    "data-key": face.name,
    "data-glide": `${dealing} ${face.name}`,
    ...flight,
    "aria-label": [face.name, is_new && "new", dimmed && why_not].filter(Boolean).join(". "),
    "aria-pressed": String(at === chosen.card),
  });
}

/** @param {Table} seen */
export function ownHand(seen) {
  const { hand, seats } = seen.position;
  const backs = Array.from({ length: seats[seen.seat ?? 0].cards }, () =>
    html(".held", {}, card(null)),
  );
  const cards = hand.length ? hand.map((held, at) => heldCard(seen, held, at)) : backs;
  // A longer row would leave a thumb too little of each card.
  const cut = cards.length > LONGEST_ROW ? Math.ceil(cards.length / 2) : cards.length;
  const rows = [cards.slice(0, cut), cards.slice(cut)].filter((row) => row.length > 0);
  for (const row of rows) {
    row.forEach((one, at) => one.style.setProperty("--off", String(at - (row.length - 1) / 2)));
  }
  const label = { role: "group", "aria-label": tr("Your hand"), "data-key": "hand" };
  return html(
    ".hand",
    label,
    rows.map((row) => html(".fan", {}, row)),
  );
}
