// Thousand's table: the opponents along the far side, the trick, and one's own cards.

import { card, suited, suitSign } from "../../../web/static/cards.js";
import { button, html } from "../../../web/static/dom.js";
import { tr, trn } from "../../../web/static/language.js";
import { plate, seatsInOrder } from "../../../web/static/seats.js";
import { calls, forgetChoice, ownHand } from "./hand.js";
import { showDeal, showScores, smallCards, summary } from "./sheets.js";

export { step } from "./hand.js";

/** @import { Table } from "./types.js" */

/**
 * @param {Table} seen
 * @param {Table | null} before
 */
export function follow(seen, before) {
  if (seen.move_number !== before?.move_number) forgetChoice();
  const { trick, last_trick, took, story, news, in_play } = seen.position;
  const last = trick.at(-1) ?? last_trick.at(-1);
  if (!in_play || !last) return [news, story.at(-1)?.join(": ")].filter(Boolean).join(" ");
  const played = tr("{name} played the {card}", {
    name: seen.sitters[last.seat].name,
    card: last.card.name,
  });
  return [news, played, !trick.length && took].filter(Boolean).join(". ");
}

/**
 * @param {Table} seen
 * @param {number} seat
 */
function seatPlate(seen, seat) {
  const { seats, sheet, summary: ended } = seen.position;
  const notes = [seen.sitters[seat].robot?.level, !ended && sheet.at(-1)?.scores[seat].note];
  return plate(seen, seat, seats[seat].doing, notes.filter(Boolean).join(" · "));
}

/**
 * @param {Table} seen
 * @param {number} seat
 */
function opponent(seen, seat) {
  const count = seen.position.seats[seat].cards;
  const backs = Array.from({ length: count }, () => card(null));
  const label = { role: "img", "aria-label": trn("{count} card", "{count} cards", { count }) };
  return html(".opponent", {}, seatPlate(seen, seat), html(".backs", label, backs));
}

/**
 * Each card lies towards its player. A finished trick stays a moment, and goes to its taker.
 * @param {Table} seen
 */
function trick(seen) {
  const { trick: open, last_trick, last_taker, dealing, seats } = seen.position;
  const plays = open.length ? open : last_trick;
  const [own, ...others] = seatsInOrder(seen);
  const playing = others.filter((seat) => seats[seat].cards || plays.some((p) => p.seat === seat));
  /** @param {number} seat */
  const towards = (seat) => ({
    "--x": seat === own ? 0 : playing.indexOf(seat) - (playing.length - 1) / 2,
    "--y": seat === own ? 1 : -1,
  });
  const cards = plays.map(({ seat, card: face }) => {
    const flight = {
      "data-key": face.name,
      "data-glide": `${dealing} ${face.name}`,
      "data-from": seat,
    };
    const label = { "aria-label": `${seen.sitters[seat].name}: ${face.name}` };
    return html(".laid", { ...flight, ...towards(seat) }, card(face, label));
  });
  const taken = !open.length && plays.length > 0;
  const way = taken ? towards(last_taker) : {};
  const kind = [taken && "taken", playing.length !== 2 && `of-${playing.length}`];
  const about = { role: "group", "aria-label": tr("The trick"), "data-key": plays[0]?.card.name };
  return html(".trick", { class: kind.filter(Boolean).join(" "), ...about, ...way }, cards);
}

/** @param {Table} seen */
function middle(seen) {
  const { in_play, talons, last_trick, trump } = seen.position;
  const piles = talons.map(({ caption, cards }) =>
    html(
      "figure",
      {},
      html("figcaption", {}, caption),
      in_play
        ? smallCards(cards)
        : html(
            ".talon",
            {},
            cards.map((face) => card(face)),
          ),
    ),
  );
  const last = smallCards(last_trick.map((play) => play.card));
  const lastTrick = html("figure", {}, html("figcaption", {}, tr("Last trick")), last);
  return html(
    ".middle",
    { "data-place": "middle", "data-key": "middle" },
    trump >= 0 && suitSign(trump, { class: "watermark", "aria-hidden": "true" }),
    in_play ? trick(seen) : html(".talons", { "data-key": "talons" }, piles),
    in_play &&
      html(".reminders", { "data-key": "reminders" }, piles, last_trick.length > 0 && lastTrick),
  );
}

/** @param {Table} seen */
export function draw(seen) {
  const [own, ...others] = seatsInOrder(seen);
  const terms = seen.position.terms.map((term) => html("span.chip", {}, suited(term)));
  const [{ news, marriage }, ended] = [seen.position, summary(seen)];
  return [
    html(
      ".felt.thousand",
      { "data-key": "felt", class: others.length > 2 && "crowded" },
      html(
        ".plates",
        {},
        others.map((seat) => opponent(seen, seat)),
      ),
      html(".news", { "data-key": news }, html("span", {}, suited(news)), smallCards(marriage)),
      middle(seen),
      html(".near", {}, seatPlate(seen, own), html(".terms", {}, terms)),
      ended ? html(".controls.blank") : calls(seen),
      ownHand(seen),
      ended,
    ),
    html(
      ".row.reach",
      {},
      button(tr("Score sheet"), showScores),
      button(tr("Tricks and bids"), showDeal),
    ),
  ];
}
