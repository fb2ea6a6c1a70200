// Building elements, and bringing those on screen into line with fresh ones.
// Text only ever becomes a text node, so no name can become markup.

/** @import { Child } from "./types.js" */
/**
 * @typedef {Record<string, string | number | boolean | null | undefined
 *   | ((event: never) => unknown)>} Attributes
 */

const HANDLERS = ["onclick", "onchange", "onsubmit", "onpointerdown", "onpointermove"];
const GLIDE = { duration: 280, easing: "cubic-bezier(0.2, 0.8, 0.2, 1)" };

export const movesLittle = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {Child} child
 * @returns {Node[]}
 */
function nodesOf(child) {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  return child ? [typeof child === "string" ? new Text(child) : child] : [];
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function dressed(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(element, name, value);
    else if (value === false || value == null) continue;
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

/**
 * An element, from such as "button.main".
 * @param {string} selector
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = dressed(document.createElement(tag || "div"), attributes, children);
  element.classList.add(...classes);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return dressed(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} attributes
 */
export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/** @param {Node} node */
const identityOf = (node) =>
  node instanceof Element ? `${node.tagName} ${node.getAttribute("data-key")}` : "text";

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof HTMLElement || old instanceof SVGElement) || !(fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    // The content security policy refuses a style attribute, but not the same as a property.
    if (name === "style") old.style.cssText = value ?? "";
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(fresh, name));
  const chosen = fresh instanceof HTMLSelectElement && fresh.value;
  if (!old.isEqualNode(fresh) || !(old instanceof SVGElement)) fill(old, [...fresh.childNodes]);
  if (chosen && old instanceof HTMLSelectElement) old.value = chosen;
}

/**
 * Elements that are still wanted stay, and so do their focus, their scrolling and a finger on
 * them. They are matched by tag and `data-key`.
 * @param {Element} parent
 * @param {Child} children
 */
export function fill(parent, children) {
  const unused = [...parent.childNodes];
  const wanted = nodesOf(children).map((fresh) => {
    const at = unused.findIndex((old) => identityOf(old) === identityOf(fresh));
    if (at < 0) return fresh;
    const [old] = unused.splice(at, 1);
    update(old, fresh);
    return old;
  });
  for (const old of unused) old.remove();
  wanted.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * As `fill`. Whatever has a `data-glide` flies from where that was, or else from the element whose
 * `data-place` is its `data-from`.
 * @param {Element} parent
 * @param {Child} children
 */
export function fillAndGlide(parent, children) {
  const gliders = () => [...parent.querySelectorAll("[data-glide]")];
  const before = new Map(gliders().map((one) => [one.getAttribute("data-glide"), centreOf(one)]));
  fill(parent, children);
  for (const one of movesLittle.matches ? [] : gliders()) {
    const place = parent.querySelector(`[data-place="${one.getAttribute("data-from")}"]`);
    const known = before.get(one.getAttribute("data-glide"));
    const [from, to] = [known ?? (place && centreOf(place)), centreOf(one)];
    if (from && Math.hypot(from.x - to.x, from.y - to.y) > 2) {
      const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"];
      const delay = known ? 0 : Number(one.getAttribute("data-delay"));
      one.animate({ transform }, { ...GLIDE, delay, fill: "backwards" });
    }
  }
}
