// The player's own preferences, kept in this browser.

import { recall, remember } from "./storage.js";

const DEFAULTS = {
  confirm: true,
  animate: true,
  /** Play out the others' turns quickly. */
  brisk: false,
  /** Keys that work without Ctrl. */
  shortcuts: true,
};

export const settings = { ...DEFAULTS, ...recall("settings", {}) };

/**
 * @param {keyof typeof DEFAULTS} name
 * @param {boolean} value
 */
export function changeSetting(name, value) {
  settings[name] = value;
  remember("settings", settings);
  applyStillness();
}

export function wantsMotion() {
  return settings.animate && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function applyStillness() {
  document.documentElement.classList.toggle("still", !settings.animate);
}

applyStillness();
