// The host's AIs: how each has done, seating one, and adding one that learns.

import { app, closeSheet, showSheet } from "./app.js";
import { portrait } from "./art.js";
import { button, html } from "./dom.js";
import { formField } from "./fields.js";
import { numeral, tr, trn } from "./language.js";

/** @import { Agent, Child, GameLine, Terms, Value } from "./types.js" */

/** @param {Agent} agent */
function standing({ game, games, points, rating }) {
  if (points === null) return tr("No games here yet");
  const unit = app.menu.games.find((each) => each.name === game)?.points_title;
  const played = trn("{count} game", "{count} games", { count: games });
  const mean = `${numeral(points, Math.abs(points) < 10 ? 2 : 0)} ${unit}`;
  return [played, mean, rating !== null && tr("rating {rating}", { rating })]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {Agent} agent
 * @param {Terms | undefined} terms The queue that its button puts it in.
 * @param {Child} more
 */
function agentLine(agent, terms, more) {
  const { name, level } = agent.robot;
  const seat = () => {
    app.send({ do: "queue_agent", terms, agent: agent.name });
    closeSheet();
    scrollTo({ top: 0, behavior: "smooth" });
  };
  return html(
    "li.line",
    { "data-key": agent.name },
    portrait(name, agent.robot),
    html(
      ".words",
      {},
      html("b", {}, html("bdi", {}, name), ` · ${level}`),
      html("small", {}, agent.about),
      html("small.ai", {}, standing(agent)),
      more,
    ),
    terms &&
      button(tr("Seat"), seat, { "aria-label": tr("Seat {name}, {level}", { name, level }) }),
  );
}

/** @param {Required<Terms>} terms */
export function pickAgent(terms) {
  const game = app.menu.offers.find((offer) => offer.name === terms.offer)?.game;
  const able = () =>
    app.agents.filter((one) => one.game === game && one.rules.includes(terms.rules));
  showSheet(tr("Add an AI"), () => [
    learnerButton(app.menu.games.find((each) => each.name === game)),
    html(
      "ul",
      {},
      able().map((one) => agentLine(one, terms, null)),
    ),
  ]);
}

/**
 * The first of the lobby's tables at which it can play.
 * @param {Agent} agent
 */
function usualTerms(agent) {
  const offers = app.menu.offers.filter((offer) => offer.game === agent.game);
  const all = offers.flatMap(({ name, rules }) =>
    rules.map(([id]) => ({ offer: name, rules: id })),
  );
  return all.find((terms) => agent.rules.includes(terms.rules));
}

/** @param {Agent} agent */
function requeueSwitch({ game, name, owner, requeues }) {
  if (owner !== app.name) return requeues && html("small", {}, tr("It queues again by itself."));
  const toggle = () => app.send({ do: "requeue", game, agent: name, requeues: !requeues });
  const label = requeues ? tr("Stop queueing by itself") : tr("Queue again by itself");
  return button(label, toggle, { class: "slim" });
}

/** @param {GameLine} game */
function addLearner(game) {
  /** @type {Record<string, Value>} */
  const params = {};
  const known = new Set(app.agents.map((agent) => agent.name));
  let requeues = true;
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const name = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name");
    app.send({ do: "add_learner", game: game.name, name, params, requeues });
  };
  /** @type {[Value, string][]} */
  const choices = [
    [true, tr("Yes")],
    [false, tr("No")],
  ];
  const again = { key: "requeues", title: tr("Queue again by itself"), choices };
  const name = { name: "name", required: true, autocomplete: "off", maxlength: 40 };
  showSheet(tr("Add a learning AI"), () => {
    if (app.agents.some((one) => one.owner === app.name && !known.has(one.name))) closeSheet();
    return html(
      "form",
      { onsubmit },
      html(
        "p.quiet",
        {},
        tr("It bids by rules of thumb, and learns its card play from every deal."),
      ),
      html(".field", {}, html("label", {}, html("span", {}, tr("Its name")), html("input", name))),
      formField({ ...again, value: requeues }, (value) => (requeues = Boolean(value))),
      game.learner_form.map((field) =>
        formField({ ...field, value: params[field.key] ?? field.value }, (value) => {
          params[field.key] = value;
        }),
      ),
      html(".row.pinned", {}, html("button.main", { type: "submit" }, tr("Add it"))),
    );
  });
}

/** @param {GameLine | undefined} game */
function learnerButton(game) {
  if (!(game?.learner_form.length && app.lobby?.allows_learners)) return null;
  return html(
    ".row",
    {},
    button(tr("Add a learning AI"), () => addLearner(game)),
  );
}

export function agentsList() {
  return app.menu.games.map((game) => {
    const own = app.agents.filter((agent) => agent.game === game.name);
    own.sort((a, b) => Number(!a.owner) - Number(!b.owner) || (b.rating ?? 0) - (a.rating ?? 0));
    return html(
      "details.panel",
      { "data-key": game.name },
      html(
        "summary",
        {},
        game.title,
        html("small", {}, trn("{count} AI", "{count} AIs", { count: own.length })),
      ),
      learnerButton(game),
      html(
        "ul",
        {},
        own.map((one) => agentLine(one, usualTerms(one), requeueSwitch(one))),
      ),
    );
  });
}
