// The frame of every table. Each game's own `table.js` draws what is inside it.

import { app, closeSheet, confirmFirst, narrate, sheetIsOpen, showSheet } from "./app.js";
import { suited } from "./cards.js";
import { button, html } from "./dom.js";
import { languageChoice } from "./fields.js";
import { tr } from "./language.js";
import { isMuted, play, toggleSound } from "./sounds.js";

/** @import { GameScreen, Lesson, Seen } from "./types.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CONFETTI = 28;
/** @type {Map<string, GameScreen | null>} By folder; null while it loads. */
const screens = new Map();

/** @param {string} folder */
async function load(folder) {
  screens.set(folder, null);
  const style = html("link", { rel: "stylesheet", href: `${folder}/table.css` });
  const styled = new Promise((resolve, reject) =>
    Object.assign(style, { onload: resolve, onerror: reject }),
  );
  document.head.append(style);
  const [screen] = await Promise.all([import(`${folder}/table.js`), styled]);
  screens.set(folder, screen);
  if (app.table) signal(app.table, null);
  app.redraw();
}

/**
 * @param {Seen} seen
 * @param {Seen | null} before
 */
function signal(seen, before) {
  const happened = screens.get(seen.folder)?.follow(seen, before) ?? "";
  narrate([happened, seen.status].filter(Boolean).join(". "));
  if (seen.finished && before && !before.finished) play(hasWon(seen) ? "won" : "over");
  else if (before && seen.move_number !== before.move_number) play("move");
}

/** @param {Seen} seen */
const hasWon = ({ seat, sitters }) => seat !== null && sitters[seat].result === 1;

/** @param {Seen | null} seen */
export function followTable(seen) {
  const before = app.table?.number === seen?.number ? app.table : null;
  if (app.table?.number !== seen?.number) {
    closeSheet();
    scrollTo({ top: 0 });
  }
  if (seen && !history.state) history.pushState("table", ""); // so that Back leads to the lobby
  app.table = seen;
  // A browser never retries a module that has failed to load.
  if (seen && !screens.has(seen.folder)) load(seen.folder).catch(() => location.reload());
  else if (seen) signal(seen, before);
}

/** @param {Lesson[]} lessons */
export function showHelp(lessons) {
  showSheet(tr("How to play"), () =>
    lessons.map(({ title, paragraphs, terms }) => [
      lessons.length > 1 && html("h3", {}, title),
      paragraphs.map((text) => html("p", {}, suited(text))),
      html(
        "dl",
        {},
        terms.map(([term, text]) => [html("dt", {}, suited(term)), html("dd", {}, suited(text))]),
      ),
    ]),
  );
}

/** @param {Seen} seen */
function showMenu({ number: table, title, changes, seat, finished, seconds_left: racing }) {
  const after =
    racing === null ? tr("An AI takes your seat for good.") : tr("Your board stops where it is.");
  const leave = () =>
    confirmFirst(
      tr("Leave this game?"),
      tr("{after} If you are the last person at the table, the game ends.", { after }),
      tr("Leave"),
      () => app.send({ do: "leave", table }),
    );
  const toggle = () => {
    toggleSound();
    app.redraw();
  };
  showSheet(tr("Table {table}", { table }), () => [
    html("p", {}, title),
    changes.map((change) => html("p.quiet", {}, change)),
    html(
      "p.quiet",
      {},
      tr("With a keyboard, the arrows choose and Enter presses the filled button."),
    ),
    html(
      ".stack",
      {},
      button(tr("How to play"), () => app.send({ do: "ask_help", table })),
      button(isMuted() ? tr("Turn the sound on") : tr("Turn the sound off"), toggle),
      seat !== null && !finished && button(tr("Leave this game"), leave),
    ),
    languageChoice(),
  ]);
}

/** @param {Seen} seen */
function absences({ number: table, seat: own, sitters }) {
  return sitters.map(({ name, away, may_be_replaced }, seat) => {
    const standIn = () => app.send({ do: "stand_in", table, seat });
    const text = html(
      "span",
      {},
      html("bdi", {}, name),
      away ? tr(" is away") : tr(" is not moving"),
    );
    const offered = may_be_replaced && own !== null && seat !== own;
    return (
      offered && html(".absence", { role: "status" }, text, button(tr("Let an AI play"), standIn))
    );
  });
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, at) =>
    html("i", { "--x": (at * 37) % 100, "--late": (at * 13) % 10, "--hue": at * 47 }),
  );
  return html(".confetti", { "aria-hidden": "true", "data-key": "confetti" }, pieces);
}

/** @param {Seen} seen */
export function tableScreen(seen) {
  const screen = screens.get(seen.folder);
  if (!screen) return null;
  return html(
    "main.table",
    { "data-key": `table ${seen.number}`, class: seen.moves.length > 0 && "due" },
    html(
      "header",
      {},
      button(tr("‹ Lobby"), () => app.send({ do: "watch", table: null }), { class: "plain" }),
      html("h1", {}, seen.seat === null && tr("Watching "), seen.title.split(" · ")[0]),
      button(tr("Menu"), () => showMenu(seen), { class: "plain" }),
    ),
    html(".absences", { "data-key": "absences" }, absences(seen)),
    screen.draw(seen),
    hasWon(seen) && confetti(),
  );
}

addEventListener("keydown", (event) => {
  const [seen, focus] = [app.table, document.activeElement];
  if (!seen || sheetIsOpen() || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key in ARROWS) {
    event.preventDefault();
    if (focus instanceof HTMLElement) focus.blur();
    screens.get(seen.folder)?.step?.(seen, ...ARROWS[event.key]);
    app.redraw();
  } else if (event.key === "Enter" && (event.repeat || focus === document.body)) {
    event.preventDefault();
    const main = document.querySelector(".actions .main");
    if (!event.repeat && main instanceof HTMLElement) main.click();
  }
});

addEventListener("popstate", () => app.send({ do: "watch", table: null }));

// After a tap or a click, Enter belongs to the filled button again.
addEventListener("click", (event) => {
  const focus = document.activeElement;
  if (app.table && event.detail && !sheetIsOpen() && focus instanceof HTMLElement) focus.blur();
});
