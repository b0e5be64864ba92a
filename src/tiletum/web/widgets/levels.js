// The bots' levels as a player meets them: a name, a face and what to expect.

import { icon, symbol } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t, tc } from "../lib/i18n.js";

export const DEFAULT_LEVEL = "apprentice";

/** Weakest first. @type {Record<string, { name(): string, about(): string, face: string }>} */
export const LEVELS = {
  random: {
    name: () => tc("bot", "Random"),
    about: () => t("Plays any legal move. For trying things out."),
    face: "joker",
  },
  apprentice: {
    name: () => tc("bot", "Apprentice"),
    about: () => t("A sensible beginner. Right for your first games."),
    face: "contract",
  },
  artisan: {
    name: () => tc("bot", "Artisan"),
    about: () => t("Plays a good turn, but thinks little beyond the round."),
    face: "character",
  },
  journeyman: {
    name: () => tc("bot", "Journeyman"),
    about: () => t("Knows the trade, and plans for the fairs."),
    face: "merchant",
  },
  master: {
    name: () => tc("bot", "Master"),
    about: () => t("The strongest. Expect no favours."),
    face: "architect",
  },
};

/** @param {string} level one that a later release added is shown as it is spelt */
export function levelName(level) {
  return LEVELS[level]?.name() ?? level;
}

/** @param {string} level */
export function levelPortrait(level) {
  const face = LEVELS[level]?.face ?? "joker";
  return h(
    "span",
    { class: `cameo action-${face}` },
    face === "joker" ? icon("joker") : symbol(`portrait-${face}-0`),
  );
}

/**
 * @param {string} chosen
 * @param {(level: string) => void} choose
 * @param {string} label
 */
export function levelSelect(chosen, choose, label) {
  /** @param {Event} event */
  const onchange = (event) => choose(/** @type {HTMLSelectElement} */ (event.target).value);
  return h(
    "select",
    { class: "field", name: "level", "aria-label": label, onchange },
    Object.keys(LEVELS).map((value) => h("option", { value, selected: value === chosen }, levelName(value))),
  );
}
