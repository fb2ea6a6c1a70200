// The door: a name, and the code unless the address had it.

import { memory } from "./app.js";
import { html } from "./dom.js";
import { languageChoice } from "./fields.js";
import { tr } from "./language.js";

export const logo = () => html("h1.logo", {}, "Game ", html("span", {}, "Arcade"));

/**
 * @param {string} problem
 * @param {(code: string, name: string) => void} join
 */
export function joinScreen(problem, join) {
  const code = new URLSearchParams(location.search).get("code") ?? "";
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.target));
    join(String(typed.get("code")), String(typed.get("name")));
  };
  const usual = { required: true, autocomplete: "off", spellcheck: "false", maxlength: 40 };
  const name = { name: "name", value: memory.get("name"), autofocus: true, enterkeyhint: "go" };
  const letters = { name: "code", value: code, autocapitalize: "characters", autocorrect: "off" };
  return html(
    "main.door",
    { "data-key": "door" },
    html("img", { src: "/assets/icon.svg", alt: "", width: 88, height: 88 }),
    logo(),
    html("p.quiet", {}, tr("Play your friends, and the AI. There is nothing to install.")),
    html(
      "form",
      { onsubmit },
      html("label", {}, tr("Your name"), html("input", { ...usual, ...name })),
      html(
        "label",
        {},
        tr("The code on the host's screen"),
        html("input.code", { ...usual, ...letters }),
      ),
      html("button.main", { type: "submit" }, tr("Join")),
      html("p.problem", { role: "alert" }, problem && `${problem}.`),
    ),
    languageChoice(),
  );
}
