// Playing cards, unfolded from the same quarters as in `kit/deck.py`.

import { drawing, picture } from "./art.js";
import { svg } from "./dom.js";
import { language, tr } from "./language.js";

/** @import { Attributes } from "./dom.js" */
/** @import { Face } from "./types.js" */

const [WIDTH, HEIGHT] = [208, 296];
const SIGNS = "♠♣♦♥";
const SUITS = ["spades", "clubs", "diamonds", "hearts"];
/** @type {Record<string, string>} */
const COURTS = { J: "jack", Q: "queen", K: "king" };
const COLUMNS = [-0.135, 0.135].flatMap((x) => [-0.48, -0.16].map((y) => [x, y, 0.17]));
/** @type {Record<string, number[][]>} Each x, y and size is in card widths, from the middle. */
const UPPER_PIPS = { 9: COLUMNS, 10: [...COLUMNS, [0, -0.32, 0.17]], A: [] };
/** @type {Record<string, number[]>} */
const MIDDLE_PIPS = { 9: [0, 0, 0.17], A: [0, 0, 0.34] };

/**
 * @param {Face} face
 * @param {number[]} place
 */
function pip(face, [x, y, size]) {
  const side = WIDTH * size;
  const corner = { x: WIDTH * (0.5 + x) - side / 2, y: HEIGHT / 2 + WIDTH * y - side / 2 };
  return drawing(`cards/${SUITS[face.suit]}`, { ...corner, width: side, height: side });
}

/**
 * @param {Face} face
 * @param {number} size
 */
function index(face, size) {
  const [x, height] = [0.02 + size * 0.44, WIDTH * size];
  const narrow = face.rank.length > 1 && height * 0.84;
  const letters = { x: WIDTH * x, y: height + 4, "font-size": height, textLength: narrow };
  const rank = language.letters[face.rank] ?? face.rank;
  return [
    svg("text", { ...letters, lengthAdjust: "spacingAndGlyphs" }, rank),
    pip(face, [x - 0.5, size * 1.56 - HEIGHT / WIDTH / 2, size * 0.6]),
  ];
}

/** @param {Face | null} face */
function upperHalf(face) {
  const court = face && COURTS[face.rank] && `${COURTS[face.rank]}-${SUITS[face.suit]}`;
  const name = face ? court || (face.rank === "A" && "ace") : "back";
  const quarter = { x: WIDTH / 2, width: WIDTH / 2, height: HEIGHT / 2 };
  const mirrored = { ...quarter, transform: `matrix(-1 0 0 1 ${WIDTH} 0)` };
  return [
    name && [quarter, mirrored].map((place) => drawing(`cards/${name}`, place)),
    face && index(face, 0.26),
    face && (UPPER_PIPS[face.rank] ?? [[0, -0.12, 0.1]]).map((place) => pip(face, place)),
  ];
}

/**
 * With no face, its back. A small one has only a large index and one pip.
 * @param {Face | null} face
 * @param {Attributes & { small?: boolean }} options
 */
export function card(face, { small = false, ...attributes } = {}) {
  const turned = { transform: `rotate(180 ${WIDTH / 2} ${HEIGHT / 2})` };
  const middle = face && MIDDLE_PIPS[face.rank];
  const print =
    face && small
      ? [index(face, 0.4), pip(face, [0.25, 0.42, 0.38])]
      : [upperHalf(face), svg("g", turned, upperHalf(face)), face && middle && pip(face, middle)];
  const label = face ? { role: "img", "aria-label": face.name } : { "aria-hidden": "true" };
  const kind = { class: `card${face && face.suit > 1 ? " red" : ""}`, ...label, ...attributes };
  return svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, ...kind }, print);
}

/**
 * @param {number} suit
 * @param {Attributes} attributes
 */
export function suitSign(suit, attributes = {}) {
  const name = [tr("spades"), tr("clubs"), tr("diamonds"), tr("hearts")][suit];
  const label = { role: "img", "aria-label": name, "aria-hidden": null };
  const kind = `suit${suit > 1 ? " red" : ""}`;
  return picture(`cards/${SUITS[suit]}`, { class: kind, ...label, ...attributes });
}

/**
 * The font has no suit signs, and phones would draw emoji in their place.
 * @param {string} text
 */
export function suited(text) {
  const parts = text.split(new RegExp(`([${SIGNS}])`)).filter(Boolean);
  return parts.map((part) =>
    part.length === 1 && SIGNS.includes(part) ? suitSign(SIGNS.indexOf(part)) : part,
  );
}
