// The player's own preferences, kept in this browser.

import { recall, remember } from "./storage.js";

const DEFAULTS = {
  confirm: true,
  animate: true,
  /** Play out the others' turns quickly. */
  brisk: false,
  /** Keys that work without Ctrl. */
  shortcuts: true,
  /** From 0 to 1. */
  volume: 0.5,
  vibrate: true,
};

export const settings = { ...DEFAULTS, ...recall("settings", {}) };

/**
 * @template {keyof typeof DEFAULTS} Name
 * @param {Name} name
 * @param {(typeof DEFAULTS)[Name]} value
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
