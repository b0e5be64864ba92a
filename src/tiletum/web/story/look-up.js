// `<look-up>`: the counts behind the scores, the rounds that have ended, and what is left in each pile.

import { icon } from "../art/icons.js";
import { tileFace } from "../art/tiles.js";
import { h, LiveElement, patch } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { observed } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { openDialog } from "../widgets/dialog.js";
import { bySource } from "./sources.js";
import { drawSummary } from "./summary.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Position } from "../lib/store.js" */
/** @typedef {{ name: string, draw: () => Child }} Sheet */

const KINDS = ["crest", "contract", "helper", "character"];

class LookUp extends LiveElement {
  /** @override */
  render() {
    this.role = "group";
    this.ariaLabel = t("Look up");
    /** @type {(id: string, picture: string, name: () => string, sheets: (position: Position) => Sheet[]) => Child} */
    const button = (id, picture, name, sheets) =>
      h(
        "button",
        { class: "button dark", "data-look-up": id, onclick: () => open(id, name, sheets) },
        icon(picture),
        name(),
      );
    patch(
      this,
      button("scores", "vp", () => t("Scores"), scores),
      button("rounds", "fair", () => t("Rounds"), rounds),
      button("piles", "tile", () => t("Piles"), piles),
    );
  }
}

/**
 * @param {string} id
 * @param {() => string} title
 * @param {(position: Position) => Sheet[]} sheetsOf
 */
function open(id, title, sheetsOf) {
  const shown = observed({ place: id === "rounds" ? -1 : 0 });
  openDialog({ title, class: `look-up look-up-${id}` }, () => {
    const sheets = store.position ? sheetsOf(store.position) : [];
    const sheet = sheets.at(shown.place);
    return [
      sheets.length > 1 && h(
        "div",
        { class: "segments" },
        sheets.map((each, place) =>
          h(
            "button",
            { "aria-pressed": each === sheet, onclick: () => void (shown.place = place) },
            each.name,
          )
        ),
      ),
      sheet ? sheet.draw() : h("p", null, t("No round has ended yet.")),
    ];
  });
}

/** @param {Position} position */
function scores(position) {
  const { players, phase } = position.view;
  return [{ name: "", draw: () => bySource(position, [...players.keys()], phase === "over") }];
}

/** @param {Position} position */
function rounds({ names }) {
  const { log, context } = store;
  return log.flatMap(({ summary }) => summary ?? []).map((summary) => ({
    name: t("Round {n}", { n: summary.round }),
    draw: () => context && drawSummary(summary, names, context),
  }));
}

/** @param {Position} position */
function piles(position) {
  const names = { bonus: t("Bonus tiles"), contract: t("Contracts"), character: t("Characters") };
  return Object.entries(names).map(([id, name]) => ({ name, draw: () => pile(position, id) }));
}

/**
 * @param {Position} position
 * @param {string} name
 */
function pile({ view, figures, components }, name) {
  const left = Object.entries(figures.piles[name]).map(([id, count]) => ({
    id,
    count,
    ...components.tiles[id],
  }));
  left.sort((one, other) =>
    KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) ||
    (one.action ?? "").localeCompare(other.action ?? "")
  );
  return [
    h(
      "p",
      null,
      tn("{n} tile is left.", "{n} tiles are left, shuffled.", view.piles[name]),
    ),
    h(
      "ul",
      { class: "pile-tiles plain-list" },
      left.map(({ id, count, name, text }) =>
        h(
          "li",
          { key: id, "data-tile": id, "data-tip": `${name}. ${text}` },
          tileFace(components, id),
          h("span", { class: "visually-hidden" }, name),
          h("b", null, `×${count}`),
        )
      ),
    ),
  ];
}

customElements.define("look-up", LookUp);
