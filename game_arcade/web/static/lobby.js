// The lobby: the queues, the games to play, the tables, and who is here.

import { agentsList, pickAgent } from "./agents.js";
import { app } from "./app.js";
import { picture, portrait } from "./art.js";
import { card } from "./cards.js";
import { button, html } from "./dom.js";
import { languageChoice } from "./fields.js";
import { logo } from "./join.js";
import { tr, trn } from "./language.js";
import { chooseRules } from "./rules-form.js";

/** @import { Child, Offer, Overview, Queue } from "./types.js" */

/** @param {string[]} ranks */
const hearts = (...ranks) =>
  ranks.map((rank) => card({ rank, suit: 3, name: "" }, { small: true }));
/** @type {Record<string, () => Child>} */
const POSTERS = {
  thousand: () => hearts("Q", "K"),
  poker: () => [card(null), hearts("J")],
  race: () => html("b.tile", {}, "2048"),
  tictactoe: () =>
    ["x", "o"].map((mark) => picture(`table/mark-${mark}`, { class: `mark ${mark}` })),
  five: () => ["x", "o"].map((mark) => picture(`table/stone-${mark}`, { class: "mark" })),
};

/**
 * @param {string} title
 * @param {Child[]} content
 */
function section(title, content) {
  const heading = html("h2.caption", {}, title);
  return content.length > 0 && html("section", { "data-key": title }, heading, content);
}

/** @param {Queue} queue */
const isMine = (queue) => queue.waiting.some(({ name, agent }) => !agent && name === app.name);

/** @param {Queue} queue */
function places({ terms, waiting }) {
  const game = app.menu.offers.find((offer) => offer.name === terms.offer)?.game;
  return Array.from({ length: terms.seats }, (_, at) => {
    if (!waiting[at]) return html("li.free", {}, html("span.portrait"), tr("Free"));
    const { name, agent } = waiting[at];
    const robot = app.agents.find((one) => one.game === game && one.name === agent)?.robot;
    const takeOut = () => app.send({ do: "unqueue_agent", terms, agent });
    const cross = agent && button("×", takeOut, { "aria-label": tr("Take {name} out", { name }) });
    return html("li", {}, portrait(name, robot), html("bdi", {}, name), cross);
  });
}

/** @param {Queue} queue */
function queuePanel(queue) {
  const { terms, title, changes, waiting } = queue;
  const [mine, missing] = [isMine(queue), terms.seats - waiting.length];
  const fill = () => app.send({ do: "fill" });
  const join = () => app.send({ do: "queue", terms });
  const start = missing === 1 ? tr("Start with an AI") : tr("Start with AIs");
  return html(
    mine ? ".panel.queue.mine" : ".panel.queue",
    { "data-key": JSON.stringify(terms) },
    html("h3", {}, title),
    changes.length > 0 && html("small", {}, changes.join(" · ")),
    html("ul.places", {}, places(queue)),
    mine &&
      html(
        "p.quiet",
        {},
        trn("It starts when {count} more joins.", "It starts when {count} more join.", {
          count: missing,
        }),
      ),
    html(
      ".row",
      {},
      mine && button(tr("Leave"), () => app.send({ do: "unqueue" })),
      button(tr("Add an AI"), () => pickAgent(terms)),
      button(mine ? start : tr("Join"), mine ? fill : join, {
        class: "main",
        "data-key": String(mine),
      }),
    ),
  );
}

/** @param {Offer} offer */
function offerLine(offer) {
  const play = () => {
    app.send({ do: "queue", terms: { offer: offer.name } });
    scrollTo({ top: 0 });
  };
  return html(
    ".panel.line.offer",
    { "data-key": offer.name },
    html(".poster", { "aria-hidden": "true" }, POSTERS[offer.name]?.()),
    html(".words", {}, html("h3", {}, offer.title), html("small", {}, offer.summary)),
    html(
      ".stack",
      {},
      button(tr("Play"), play, {
        class: "go",
        "aria-label": tr("Play {game}", { game: offer.title }),
      }),
      button(tr("Options"), () => chooseRules(offer), {
        "aria-label": tr("Choose rules for {game}", { game: offer.title }),
      }),
    ),
  );
}

/**
 * @param {Overview["tables"][number]} table
 * @param {boolean} mine
 */
function tableLine({ number, title, names }, mine) {
  const watch = () => app.send({ do: "watch", table: number });
  const label = mine ? tr("Back to your game") : tr("Watch table {number}", { number });
  return html(
    mine ? ".panel.line.mine" : ".panel.line",
    { "data-key": number },
    html(".words", {}, html("h3", {}, `${number} · ${title}`), html("small", {}, names.join(", "))),
    button(mine ? (app.isDue ? tr("Your turn") : tr("Return")) : tr("Watch"), watch, {
      class: mine && "main",
      "aria-label": label,
    }),
  );
}

/** @param {Overview["guests"][number]} guest */
function guestChip({ name, here, table, is_host }) {
  const queue = app.lobby?.queues.find((one) =>
    one.waiting.some((w) => w.name === name && !w.agent),
  );
  const doing = table ? tr("at table {table}", { table }) : queue && tr("waiting");
  const notes = [name === app.name && tr("you"), is_host && tr("host"), doing, !here && tr("away")];
  const about = html("small", {}, notes.filter(Boolean).join(", "));
  return html("li", {}, portrait(name, null), html("bdi", {}, name), about);
}

export function lobbyScreen() {
  if (!app.lobby) return null;
  const { guests, queues, tables } = app.lobby;
  const seatedAt = guests.find((guest) => guest.name === app.name)?.table;
  const own = tables.filter((table) => table.number === seatedAt);
  const others = tables.filter((table) => table.number !== seatedAt);
  return html(
    "main.lobby",
    { "data-key": "lobby" },
    html("header", {}, logo(), html("bdi.quiet", {}, app.name)),
    section(tr("Your game"), [
      ...own.map((t) => tableLine(t, true)),
      ...queues.filter(isMine).map(queuePanel),
    ]),
    section(tr("Waiting for players"), queues.filter((queue) => !isMine(queue)).map(queuePanel)),
    section(tr("Choose a game"), seatedAt ? [] : app.menu.offers.map(offerLine)),
    section(
      tr("Being played"),
      others.map((table) => tableLine(table, false)),
    ),
    section(tr("Who is here"), [html("ul.guests", {}, guests.map(guestChip))]),
    section(tr("AI players"), agentsList()),
    languageChoice(),
  );
}
