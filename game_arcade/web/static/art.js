// The window's own drawings. Each is fetched once and becomes a symbol, so that it takes a colour.

import { byId, html, svg } from "./dom.js";

/** @import { Attributes } from "./dom.js" */
/** @import { Robot } from "./types.js" */

/** @type {Set<string>} */
const fetched = new Set();

/**
 * @param {string} name
 * @param {string} id
 */
async function addSymbol(name, id) {
  const response = await fetch(`/assets/${name}.svg`);
  // Two drawings may give their gradients the same id.
  const source = (await response.text()).replace(/(id="|url\(#)/g, `$1${id}-`);
  const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  const viewBox = root.getAttribute("viewBox");
  byId("art").append(svg("symbol", { id, viewBox }, [...root.children]));
}

/**
 * @param {string} name Its path under `assets/`.
 * @param {Attributes} attributes
 */
export function drawing(name, attributes = {}) {
  const id = name.replace("/", "-");
  if (!fetched.has(name)) {
    fetched.add(name);
    addSymbol(name, id).catch(() => fetched.delete(name));
  }
  return svg("use", { href: `#${id}`, ...attributes });
}

/**
 * @param {string} name
 * @param {Attributes} attributes
 */
export function picture(name, attributes = {}) {
  return svg("svg", { "aria-hidden": "true", ...attributes }, drawing(name));
}

/**
 * A robot's face, or a person's initial.
 * @param {string} name
 * @param {Robot | null | undefined} robot
 * @param {"calm" | "thinking" | "happy" | "sad"} mood
 */
export function portrait(name, robot, mood = "calm") {
  const attributes = { class: "portrait", "aria-hidden": "true" };
  if (!robot) return html("span.initial", attributes, [...name][0].toUpperCase());
  const color = `#${robot.colour.toString(16).padStart(6, "0")}`;
  const parts = [drawing(`robots/${robot.head}`, { color }), drawing(`robots/face-${mood}`)];
  return svg("svg", attributes, parts);
}
