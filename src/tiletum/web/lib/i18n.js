// The page's words. English is written in the code; other languages come from the catalogue in the store.

import { store } from "./store.js";

/** @typedef {Record<string, string | number>} Values */

// The order of a catalogue's plural forms, less those that its language lacks.
const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

/** For each language, the number of the form that a count takes. @type {Record<string, (n: number) => number>} */
const pluralForms = {};

/**
 * @param {string} text
 * @param {Values} [values]
 */
export function t(text, values) {
  return fill(store.catalogue.get(text)?.[0] ?? text, values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Values} [values]
 */
export function tn(one, many, n, values) {
  const translated = store.catalogue.get(one);
  const [forms, lang] = translated ? [translated, store.language] : [[one, many], "en"];
  const form = (pluralForms[lang] ??= pluralForm(lang))(n);
  // Catalogues leave out the categories that only millions and fractions need, which come last.
  return fill(forms[Math.min(form, forms.length - 1)], { n, ...values });
}

/**
 * For English words whose translation depends on where they stand.
 * @param {string} context
 * @param {string} text
 * @param {Values} [values]
 */
export function tc(context, text, values) {
  return fill(store.catalogue.get(`${context}\x04${text}`)?.[0] ?? text, values);
}

/**
 * A name as a value in a sentence: right-to-left letters in it cannot reorder the words around it.
 * @param {string} name
 */
export function isolate(name) {
  return /^[ -\u024f]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

/** @param {string} lang */
function pluralForm(lang) {
  const rules = new Intl.PluralRules(lang);
  const used = new Set(rules.resolvedOptions().pluralCategories.map(String));
  const categories = PLURAL_ORDER.filter((category) => used.has(category));
  return (/** @type {number} */ n) => categories.indexOf(rules.select(n));
}

/**
 * @param {string} template
 * @param {Values} [values]
 */
function fill(template, values) {
  return values ? template.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole)) : template;
}
