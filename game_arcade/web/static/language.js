// The page's own words in the guest's language. All other text arrives in it from the host.

/** @import { Language } from "./types.js" */

/** @type {Language} */
export let language = { code: "en", offered: [], messages: {}, forms: [], letters: {} };

/**
 * The host picks the first that it knows. If it does not answer, nothing changes.
 * @param {readonly string[]} wishes
 */
export async function learnLanguage(wishes) {
  try {
    const query = new URLSearchParams({ language: wishes.join(",") });
    language = await (await fetch(`/language?${query}`)).json();
  } catch {
    return;
  }
  document.documentElement.lang = language.code;
}

/**
 * @param {number} number
 * @param {number} digits
 */
export const numeral = (number, digits = 0) =>
  number.toLocaleString(language.code, { maximumFractionDigits: digits }).replace("-", "−");

/**
 * @param {string} form
 * @param {Record<string, string | number>} values
 */
const filled = (form, values) => form.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/**
 * @param {string} english
 * @param {Record<string, string | number>} values
 */
export function tr(english, values = {}) {
  return filled(language.messages[english]?.[0] ?? english, values);
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {{ count: number } & Record<string, string | number>} values
 */
export function trn(singular, plural, { count, ...values }) {
  const { forms, messages } = language;
  // Above 100, plural forms repeat every hundred.
  const form = messages[singular]?.[forms[count < forms.length ? count : 100 + (count % 100)]];
  return filled(form ?? (count === 1 ? singular : plural), { ...values, count: numeral(count) });
}
