// The race: one's own board to swipe on, the rivals' in small, and the clock.

import { app, narrate } from "../../../web/static/app.js";
import { html } from "../../../web/static/dom.js";
import { tr } from "../../../web/static/language.js";
import { controls, plate, seatsInOrder, sendMove } from "../../../web/static/seats.js";

/** @import { Seen } from "../../../web/static/types.js" */
/**
 * @typedef {{ sliding: [number, number, number][], merged: number[], new: number[] }} Motion
 * @typedef {{ tiles: number[], motion: Motion | null }} Board
 * @typedef {Seen<{ boards: Board[], blocked: Record<string, string> }>} Table
 */

const SIDE = 4;
const SWIPE_PIXELS = 24;
const MOST_EARLY_SLIDES = 3;
const ANSWER_MS = 1000;

/** @type {string[]} A slide is sent once the one before it has been answered. */
let slides = [];
let sentAt = -Infinity;
let refusal = "";
/** @type {PointerEvent | null} */
let touched = null;

/** @param {Table} seen */
function sendNext(seen) {
  while (slides.length && performance.now() - sentAt > ANSWER_MS) {
    const way = String(slides.shift());
    if (seen.moves.includes(way)) {
      sendMove(seen, way);
      sentAt = performance.now();
    } else if (seen.moves.length) {
      narrate((refusal = seen.position.blocked[way]));
      app.redraw();
    }
  }
}

/**
 * @param {Table} seen
 * @param {number} across
 * @param {number} down
 */
export function step(seen, across, down) {
  const ways = Math.abs(across) > Math.abs(down) ? ["left", "right"] : ["up", "down"];
  const onward = (Math.abs(across) > Math.abs(down) ? across : down) > 0;
  slides = [...slides, ways[Number(onward)]].slice(0, MOST_EARLY_SLIDES);
  sendNext(seen);
}

/**
 * @param {Table} seen
 * @param {Table | null} before
 */
export function follow(seen, before) {
  if (!before) slides = [];
  if (seen.move_number !== before?.move_number) [sentAt, refusal] = [-Infinity, ""];
  sendNext(seen);
  return seen.seat === null ? "" : inWords(seen.position.boards[seen.seat]);
}

/** @param {Board} board */
function inWords({ tiles }) {
  const rows = Array.from({ length: SIDE }, (_, row) => tiles.slice(SIDE * row, SIDE * (row + 1)));
  return rows.map((row) => row.map((tile) => tile || tr("empty")).join(" ")).join(", ");
}

/**
 * @param {number} value
 * @param {number} from
 * @param {number} to
 * @param {string} kind
 */
function tile(value, from, to, kind) {
  const start = { "--from-x": from % SIDE, "--from-y": Math.floor(from / SIDE) };
  const end = { "--x": to % SIDE, "--y": Math.floor(to / SIDE) };
  const look = { class: kind, "data-rank": Math.log2(value), "data-digits": String(value).length };
  return html(".number", { ...start, ...end, ...look }, String(value));
}

/**
 * Tiles slide from where they were, and the merged and new ones then appear on top.
 * @param {Board} board
 */
function grid(board) {
  const { tiles, motion } = board;
  const fresh = (motion ? [...motion.merged, ...motion.new] : [...tiles.keys()]).filter(
    (at) => tiles[at],
  );
  return html(
    ".grid",
    { role: "img", "aria-label": inWords(board) },
    tiles.map(() => html("i")),
    html(
      ".numbers",
      { "data-key": tiles.join() },
      motion?.sliding.map(([value, from, to]) => tile(value, from, to, "sliding")),
      fresh.map((at) => tile(tiles[at], at, at, motion?.merged.includes(at) ? "merged" : "added")),
    ),
  );
}

/** @param {Table} seen */
function swipes(seen) {
  return {
    /** @param {PointerEvent} event */
    onpointerdown: (event) => (touched = event),
    /** @param {PointerEvent} event */
    onpointermove: (event) => {
      if (!touched || !event.buttons) return;
      const [across, down] = [event.clientX - touched.clientX, event.clientY - touched.clientY];
      if (Math.hypot(across, down) < SWIPE_PIXELS) return;
      touched = null;
      step(seen, across, down);
    },
  };
}

/** @param {Table} seen */
export function draw(seen) {
  const [{ boards }, [own, ...others], left] = [
    seen.position,
    seatsInOrder(seen),
    seen.seconds_left ?? 0,
  ];
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const clock = html("b.clock", { role: "timer", class: left <= 10 && "short" }, time);
  const rivals = others.map((seat) => {
    const moves = seen.sitters[seat].held_at;
    const note = moves === null ? tr("Live") : tr("At move {moves}", { moves });
    return html(".rival", {}, plate(seen, seat, note), grid(boards[seat]));
  });
  const countdown = seen.starts_in > 0 && !seen.finished;
  return html(
    ".race",
    { "data-key": "race" },
    html(".plates", { class: others.length > 1 && "several" }, rivals),
    html(".standing", {}, plate(seen, own), clock),
    html(
      ".room",
      swipes(seen),
      grid(boards[own]),
      countdown && html("b.countdown", { "data-key": seen.starts_in }, String(seen.starts_in)),
    ),
    controls(
      seen,
      seen.moves.length > 0 &&
        html("p.quiet", {}, refusal || tr("Swipe to slide, or use the arrow keys")),
    ),
  );
}
