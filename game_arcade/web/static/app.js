// What every screen shares: the latest news, the line to the host, sheets and notices.

import { button, byId, fill, html } from "./dom.js";
import { tr } from "./language.js";

/** @import { Agent, Child, Menu, Order, Overview, Seen } from "./types.js" */

const TOAST_MS = 3500;
const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));

export const app = {
  name: "",
  /** @type {Menu} */
  menu: { offers: [], games: [] },
  /** @type {Overview | null} */
  lobby: null,
  /** @type {Agent[]} */
  agents: [],
  /** @type {Seen | null} */
  table: null,
  /** One's own game waits, whatever is on screen. */
  isDue: false,
  /** @type {(order: Order) => void} */
  send: () => {},
  redraw: () => {},
  /** @type {(code: string) => void} */
  speak: () => {},
};

/** @type {{ title: string, content: () => Child } | null} */
let shown = null;
let toastTimer = 0;

/**
 * It slides up over the screen, and is drawn again with it.
 * @param {string} title
 * @param {() => Child} content
 */
export function showSheet(title, content) {
  shown = { title, content };
  sheet.replaceChildren();
  drawSheet();
  if (!sheet.open) sheet.showModal();
}

export function drawSheet() {
  if (!shown) return;
  const title = html("h2", { id: "sheet-title" }, shown.title);
  const header = html("header", {}, title, button(tr("Close"), closeSheet));
  fill(sheet, [header, html(".sheet-body", { tabindex: -1 }, shown.content())]);
}

export function closeSheet() {
  sheet.close();
}

export const sheetIsOpen = () => sheet.open;

sheet.addEventListener("close", () => sheet.open || (shown = null));
sheet.addEventListener("click", (event) => event.target === sheet && closeSheet());

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @param {() => void} agree
 */
export function confirmFirst(title, text, yes, agree) {
  const agreeAndClose = () => {
    closeSheet();
    agree();
  };
  const answers = () => [
    button(tr("Cancel"), closeSheet, { class: "main" }),
    button(yes, agreeAndClose),
  ];
  showSheet(title, () => [html("p", {}, text), html(".row", {}, answers())]);
}

/** @param {string} text */
export function toast(text) {
  const element = byId("toast");
  // A modal dialog covers all that is not inside it.
  const notice = sheet.open ? html("p.problem", { role: "alert" }, text) : null;
  sheet.querySelector(":scope > .problem")?.remove();
  if (notice) sheet.append(notice);
  else element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.textContent = ""), TOAST_MS);
}

/** @param {string} text */
export function narrate(text) {
  if (byId("narrator").textContent !== text) byId("narrator").textContent = text;
}

/** A browser that refuses storage only loses its place on a reload. */
export const memory = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(key) ?? "";
    } catch {
      return "";
    }
  },
  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      localStorage.setItem(key, value);
    } catch {
      // As above.
    }
  },
};
