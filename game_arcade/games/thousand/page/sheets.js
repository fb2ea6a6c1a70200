// What is laid over the table: a deal's summary, the score sheet, and the deal so far.

import { app, showSheet } from "../../../web/static/app.js";
import { portrait } from "../../../web/static/art.js";
import { card, suited } from "../../../web/static/cards.js";
import { html } from "../../../web/static/dom.js";
import { tr, trn } from "../../../web/static/language.js";
import { controls, seatsInOrder } from "../../../web/static/seats.js";

/** @import { Child, Face } from "../../../web/static/types.js" */
/** @import { SheetRow, Table } from "./types.js" */

/** @param {(Face | null)[]} faces */
export function smallCards(faces) {
  return html(
    ".small-cards",
    {},
    faces.map((face) => card(face, { small: true })),
  );
}

/** @param {Table} seen */
export function summary(seen) {
  const { summary: seats, sheet, last_trick, dealing, talons } = seen.position;
  const row = sheet.at(-1);
  if (!seats || !row) return null;
  const lines = seatsInOrder(seen).map((seat) => {
    const { hand, facts } = seats[seat];
    const [{ name, robot }, { score, change, note, reasons }] = [
      seen.sitters[seat],
      row.scores[seat],
    ];
    const wantsMore = seen.finished && seen.sitters[seat].ready;
    const why = [...facts, ...reasons, note].filter(Boolean).join(" · ");
    return html(
      "li",
      {},
      html(
        ".line",
        {},
        portrait(name, robot),
        html(
          "b.words",
          {},
          html("bdi", {}, name),
          wantsMore && html("small", {}, tr("Wants to play again")),
        ),
        html("span.quiet", {}, change),
        html("b.total", {}, score),
      ),
      smallCards(hand),
      html("small", {}, suited(why)),
    );
  });
  const talon = html(
    "li.line",
    {},
    html("small", {}, talons[0].caption),
    smallCards(talons[0].cards),
  );
  return html(
    "section.summary.panel",
    { "data-key": `summary ${dealing}`, class: last_trick.length > 0 && "after-trick" },
    html("h2", {}, row.headline),
    html("ul", { tabindex: 0, "aria-label": tr("Each player's deal") }, lines, talon),
    controls(seen, null, { next: tr("Next deal"), status: seen.finished ? seen.status : "" }),
  );
}

/**
 * @param {string} title
 * @param {(seen: Table) => Child} content
 */
function showLive(title, content) {
  showSheet(title, () => app.table && content(/** @type {Table} */ (app.table)));
}

/**
 * @param {Table} seen
 * @param {SheetRow} row
 * @param {number} at
 */
function sheetRow(seen, { headline, scores }, at) {
  const cells = scores.map(({ score, change, note }) =>
    html("span", {}, html("b", {}, score), html("small", {}, change), html("small", {}, note)),
  );
  const reasons = scores.map(({ reasons }, seat) =>
    html("small", {}, html("bdi", {}, seen.sitters[seat].name), `: ${reasons.join(". ")}`),
  );
  const title = html("small", {}, tr("Deal {number} · {headline}", { number: at + 1, headline }));
  return html("details.deal", {}, html("summary", {}, title, html(".scores", {}, cells)), reasons);
}

export function showScores() {
  showLive(tr("Score sheet"), (seen) => [
    html(
      ".scores.names",
      {},
      seen.sitters.map(({ name }) => html("bdi", {}, name)),
    ),
    seen.position.sheet.map((row, at) => sheetRow(seen, row, at)),
    html(
      "p.quiet",
      {},
      seen.position.sheet.length ? tr("Tap a deal to see why.") : tr("No deal is finished yet."),
    ),
  ]);
}

export function showDeal() {
  showLive(tr("This deal"), ({ sitters, position }) => {
    const { last_trick, took, seats, story, talons, in_play } = position;
    const lastTrick = last_trick.map(({ seat, card: face }) =>
      html("figure", {}, card(face, { small: true }), html("figcaption", {}, sitters[seat].name)),
    );
    return [
      took &&
        html(
          "div",
          {},
          html("h3", {}, tr("The last trick")),
          html(".played", {}, lastTrick),
          html("small", {}, took),
        ),
      seats.map(({ taken, card_points }, seat) => {
        const title = html(
          "h3",
          {},
          trn("{name} took {count} card point", "{name} took {count} card points", {
            name: sitters[seat].name,
            count: card_points,
          }),
        );
        return taken.length > 0 && html("div", {}, title, smallCards(taken));
      }),
      in_play && html("div", {}, html("h3", {}, talons[0].caption), smallCards(talons[0].cards)),
      seats.map(
        ({ facts }, seat) =>
          facts.length > 0 && html("small", {}, `${sitters[seat].name}: ${facts.join(" · ")}`),
      ),
      html(
        "div",
        {},
        html("h3", {}, tr("What was said")),
        html(
          "dl.story",
          {},
          story.map(([name, text]) => [html("dt", {}, name), html("dd", {}, suited(text))]),
        ),
      ),
    ];
  });
}
