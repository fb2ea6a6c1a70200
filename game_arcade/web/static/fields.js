// The fields of a form that the server has described.

import { app } from "./app.js";
import { html } from "./dom.js";
import { language, tr } from "./language.js";

/** @import { FormField, Value } from "./types.js" */

/**
 * The server checks the value, and says what is wrong with it.
 * @param {Pick<FormField, "key" | "title" | "value" | "choices"> & Partial<FormField>} field
 * @param {(value: Value) => void} change
 */
export function formField({ key, title, about, value, choices, allowed }, change) {
  /** @param {{ target: HTMLInputElement & HTMLSelectElement }} event */
  const onchange = ({ target }) =>
    change(choices.length ? choices[target.selectedIndex][0] : target.value.replace(",", "."));
  const options = choices.map(([choice, label]) =>
    html("option", { selected: choice === value }, label),
  );
  const typed = { value: String(value ?? ""), inputmode: "decimal", autocomplete: "off" };
  const control = choices.length
    ? html("select", { onchange, name: key }, options)
    : html("input", { onchange, name: key, ...typed });
  const limits = !choices.length && tr("It may be {limits}.", { limits: allowed ?? "" });
  const advice = [about, limits].filter(Boolean).join(" ");
  const label = html("label", {}, html("span", {}, title), control);
  return html(".field", { "data-key": key }, label, html("small", {}, advice));
}

export function languageChoice() {
  const field = { key: "language", title: tr("Language"), choices: language.offered };
  return formField({ ...field, value: language.code }, (code) => app.speak(String(code)));
}
