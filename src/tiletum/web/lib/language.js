// Choosing the reader's language, and fetching its catalogue.

import { onChange } from "./reactive.js";
import { recall, remember } from "./storage.js";
import { store } from "./store.js";
import { request } from "./transport.js";

/** Each language under its own name. @type {Record<string, string>} */
export const LANGUAGES = { en: "English", es: "Español" };

let latestRequest = 0;

/** Load the language chosen before, or else the browser's. Await it before drawing. */
export async function loadLanguage() {
  const tags = [recall("language", ""), ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());
  await use(tags.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en").catch(() => use("en"));
}

/**
 * Rejects, changing nothing, if the server is out of reach.
 * @param {string} lang
 */
export async function setLanguage(lang) {
  if (await use(lang)) remember("language", lang);
}

/** @param {() => void} refetch what the server has worded; the page's own words follow by themselves */
export function onLanguage(refetch) {
  onChange(() => store.language, refetch);
}

/** @param {string} lang */
async function use(lang) {
  const mine = ++latestRequest;
  /** @type {Record<string, string[]>} */
  const entries = lang === "en" ? {} : await request(`/ui/messages/${lang}`);
  if (mine !== latestRequest) return false;
  store.catalogue = new Map(Object.entries(entries));
  store.language = document.documentElement.lang = lang;
  return true;
}
