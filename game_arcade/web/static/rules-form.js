// Choosing a table's rules. Each change is sent to the server, which says which switches apply.

import { app, closeSheet, showSheet } from "./app.js";
import { button, html } from "./dom.js";
import { formField } from "./fields.js";
import { tr } from "./language.js";

/** @import { FormField, Offer, Terms, Value } from "./types.js" */

/** @type {{ terms: Terms, form: FormField[] }} */
let draft = { terms: { offer: "" }, form: [] };

/** @param {Partial<Terms>} changes */
function change(changes) {
  draft.terms = { ...draft.terms, ...changes };
  app.send({ do: "ask_switches", terms: draft.terms });
}

/**
 * @param {Terms} terms
 * @param {FormField[]} form
 */
export function showSwitches(terms, form) {
  draft = { terms, form };
}

/** @param {Offer} offer */
function rulesForm(offer) {
  const { terms, form } = draft;
  /** @type {[Value, string][]} */
  const sizes = [...offer.seats].sort().map((count) => [count, String(count)]);
  const rules = {
    key: "rules",
    title: tr("Rules"),
    value: terms.rules ?? "",
    choices: offer.rules,
  };
  const seats = { key: "seats", title: tr("Players"), value: terms.seats ?? 0, choices: sizes };
  const queue = () => {
    app.send({ do: "queue", terms: draft.terms });
    closeSheet();
  };
  return [
    offer.rules.length > 1 && formField(rules, (value) => change({ rules: String(value) })),
    sizes.length > 1 && formField(seats, (value) => change({ seats: Number(value) })),
    form.map((field) =>
      formField(field, (value) => change({ switches: { ...terms.switches, [field.key]: value } })),
    ),
    html(
      ".row.pinned",
      { "data-key": "go" },
      button(tr("Play by these rules"), queue, { class: "main" }),
    ),
  ];
}

/** @param {Offer} offer */
export function chooseRules(offer) {
  draft = { terms: { offer: offer.name }, form: [] };
  change({ rules: offer.rules[0][0], seats: offer.seats[0] });
  showSheet(offer.title, () => rulesForm(offer));
}
