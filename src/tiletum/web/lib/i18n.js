// The page's words. English is written in the code; other languages come from the server's catalogue.

import { recall, remember } from "./storage.js";

/** @typedef {Record<string, string | number>} Figures */

/** Each language under its own name. @type {Record<string, string>} */
export const LANGUAGES = { en: "English", es: "Español" };

const changes = new EventTarget();
let current = "en";
let latestRequest = 0;
/** @type {Map<string, string[]>} */
let catalogue = new Map();

export function language() {
  return current;
}

/** Load the reader's language: the one chosen before, or else the browser's. Await it before drawing. */
export async function loadLanguage() {
  const wishes = [recall("language", ""), ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());
  await use(wishes.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en").catch(() => use("en"));
  changes.dispatchEvent(new Event("change"));
}

/**
 * Switch the language and tell the listeners. Rejects, changing nothing, if the server is out of reach.
 * @param {string} lang
 */
export async function setLanguage(lang) {
  if (!await use(lang)) return;
  remember("language", lang);
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {() => void} listener
 * @returns {() => void} call it to stop listening
 */
export function onLanguage(listener) {
  changes.addEventListener("change", listener);
  return () => changes.removeEventListener("change", listener);
}

/**
 * @param {string} text
 * @param {Figures} [figures]
 */
export function t(text, figures) {
  return fill(catalogue.get(text)?.[0] ?? text, figures);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Figures} [figures]
 */
export function tn(one, many, n, figures) {
  const forms = catalogue.get(one) ?? [one, many];
  return fill(forms[n === 1 ? 0 : forms.length - 1], { n, ...figures });
}

/**
 * For English words whose translation depends on where they stand.
 * @param {string} context
 * @param {string} text
 * @param {Figures} [figures]
 */
export function tc(context, text, figures) {
  return fill(catalogue.get(`${context}\x04${text}`)?.[0] ?? text, figures);
}

/**
 * A name as a figure of a sentence: right-to-left letters in it cannot reorder the words around it.
 * @param {string} name
 */
export function isolate(name) {
  return /^[ -\u024f]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

/** @param {string} lang */
async function use(lang) {
  const request = ++latestRequest;
  let entries = {};
  if (lang !== "en") {
    const response = await fetch(`/ui/messages/${lang}`);
    if (!response.ok) throw new Error(`No catalogue for ${lang}`);
    entries = await response.json();
  }
  if (request !== latestRequest) return false;
  catalogue = new Map(Object.entries(entries));
  current = document.documentElement.lang = lang;
  return true;
}

/**
 * @param {string} template
 * @param {Figures} [figures]
 */
function fill(template, figures = {}) {
  return template.replace(/\{(\w+)\}/g, (whole, name) => String(figures[name] ?? whole));
}
