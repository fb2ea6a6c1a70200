// The board. Where cells are smaller than a thumb, a tap only aims, and a button places the stone.

import { app, narrate, toast } from "../../../web/static/app.js";
import { picture } from "../../../web/static/art.js";
import { button, html } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/language.js";
import {
  choiceButton,
  controls,
  deliberately,
  plate,
  seatsInOrder,
  sendMove,
} from "../../../web/static/seats.js";

/** @import { Choice, Seen } from "../../../web/static/types.js" */
/**
 * @typedef {object} Position
 * @property {number} width
 * @property {number} height
 * @property {boolean} stones
 * @property {string} next_mark
 * @property {number | null} last
 * @property {number[]} winning
 * @property {string[]} marks By cell, as are the next two.
 * @property {string[]} names
 * @property {unknown[]} moves
 * @property {Choice[]} choices
 * @typedef {Seen<Position>} Table
 */

/** @type {number | null} */
let aim = null;
let focus = 0;

/**
 * @param {Table} seen
 * @param {Table | null} before
 */
export function follow(seen, before) {
  if (seen.move_number !== before?.move_number) [aim, focus] = [null, 0];
  const { last, marks, names } = seen.position;
  return last === null ? "" : tr("{mark} at {cell}", { mark: marks[last], cell: names[last] });
}

/**
 * @param {Position} position
 * @param {number} cell
 */
const cellLabel = ({ names, marks }, cell) => [names[cell], marks[cell] || tr("free")].join(", ");

/**
 * @param {Table} seen
 * @param {number} across
 * @param {number} down
 */
export function step({ position }, across, down) {
  const { width, height, last, choices } = position;
  if (choices.length) {
    focus = (focus + across + choices.length) % choices.length;
    return;
  }
  const from = aim ?? last ?? Math.floor(height / 2) * width + Math.floor(width / 2);
  const reach = aim === null && last === null ? 0 : 1;
  const column = Math.max(0, Math.min((from % width) + across * reach, width - 1));
  const row = Math.max(0, Math.min(Math.floor(from / width) + down * reach, height - 1));
  aim = row * width + column;
  narrate(cellLabel(position, aim));
}

/**
 * @param {Table} seen
 * @param {number} cell
 */
function square(seen, cell) {
  const { width, stones, marks, names, moves, last, winning, next_mark } = seen.position;
  const choose = () => {
    if (!stones && moves[cell]) return deliberately(() => sendMove(seen, moves[cell]));
    if (seen.moves.length) aim = cell;
    else toast(seen.status);
    app.redraw();
  };
  const isGhost = cell === aim && Boolean(moves[cell]);
  const mark = (isGhost ? next_mark : marks[cell]).toLowerCase();
  const look = { class: `mark ${mark}${isGhost ? " ghost" : ""}`, "data-key": String(isGhost) };
  const kinds = [cell === aim && "aimed", cell === last && "last", winning.includes(cell) && "won"];
  const content = [
    mark && picture(`table/${stones ? "stone" : "mark"}-${mark}`, look),
    stones && cell % width === 0 && html("i.row-name", {}, names[cell].slice(1)),
    stones && cell >= marks.length - width && html("i.column-name", {}, names[cell][0]),
  ];
  return button(content, choose, {
    class: kinds.filter(Boolean).join(" "),
    "aria-label": cellLabel(seen.position, cell),
    tabindex: stones && -1,
  });
}

/** @param {Table} seen */
function choices(seen) {
  const { choices: sides, moves, names, marks, stones } = seen.position;
  if (sides.length) return sides.map((choice, at) => choiceButton(seen, choice, at === focus));
  if (aim !== null && moves[aim]) {
    return choiceButton(
      seen,
      { label: tr("Place at {cell}", { cell: names[aim] }), move: moves[aim], warning: "" },
      true,
    );
  }
  const taken = aim !== null && marks[aim] && tr("{cell} is taken", { cell: names[aim] });
  const advice = taken || (stones ? tr("Tap a crossing to aim") : tr("Tap a free cell"));
  return seen.moves.length > 0 && html("p.quiet", {}, advice);
}

/** @param {Table} seen */
export function draw(seen) {
  const { width, stones, marks } = seen.position;
  const about = {
    role: "group",
    "aria-label": tr("The board"),
    class: stones && "wood",
    "--across": width,
  };
  const plates = seatsInOrder(seen).map((seat) =>
    plate(seen, seat, seen.sitters[seat].robot?.level),
  );
  return html(
    ".lines",
    { "data-key": "lines" },
    html(".plates", {}, plates),
    html(
      ".room",
      {},
      html(
        ".board",
        about,
        marks.map((_, cell) => square(seen, cell)),
      ),
    ),
    controls(seen, choices(seen)),
  );
}
