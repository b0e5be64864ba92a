// A player's figures over all their games.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { levelName, levelPortrait } from "../widgets/levels.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Profile } from "../lib/shapes.js" */

/** @param {Profile} profile */
export function totals({ played, won, best, mean_vp }) {
  if (!played) return h("p", null, t("Your figures will be here once you have finished a game."));
  /** @type {(label: string, figure: Child) => HTMLElement} */
  const total = (label, figure) => h("div", null, h("dt", null, label), h("dd", null, figure));
  return h(
    "dl",
    { class: "totals" },
    total(t("Games played"), played),
    total(t("Wins"), won),
    best && total(t("Best score"), best.table ? h("a", { href: `/t/${best.table}` }, best.vp) : best.vp),
    mean_vp !== null && total(t("Mean VP"), Math.round(mean_vp)),
  );
}

/** @param {Profile} profile */
export function records({ records }) {
  const rows = records.map(({ name, bot, won, lost }) => [
    [
      bot ? levelPortrait(bot) : h("span", { class: "cameo" }, icon("person")),
      h("bdi", null, bot ? levelName(bot) : name),
    ],
    won,
    lost,
  ]);
  return [
    ledger([t("Ahead"), t("Behind")], rows),
    h("small", { class: "muted" }, t("How often you finished ahead of each rival, and behind.")),
  ];
}

/** @param {Profile} profile */
export function sources({ sources }) {
  const most = Math.max(1, ...sources.flatMap(({ mine, winners }) => [mine, winners]));
  /** @type {(look: string, vp: number) => HTMLElement} */
  const bar = (look, vp) =>
    h(
      "span",
      { class: ["vp-bar", look], css: { "--share": Math.max(0, vp) / most } },
      String(Math.round(vp)).replace("-", "−"),
    );
  const rows = sources.map(({ icon: picture, label, mine, winners }) => [
    [icon(picture), label],
    bar("mine", mine),
    bar("winners", winners),
  ]);
  return [
    ledger([t("You"), t("The winners")], rows),
    h("small", { class: "muted" }, t("The mean over the games that you finished.")),
  ];
}

/**
 * @param {string[]} heads
 * @param {Child[][]} rows each with its own head first
 */
function ledger(heads, rows) {
  const drawn = rows.map(([head, ...cells]) =>
    h("tr", null, h("th", { scope: "row" }, h("span", null, head)), cells.map((cell) => h("td", null, cell)))
  );
  return h(
    "table",
    { class: "ledger" },
    h("thead", null, h("tr", null, h("td"), heads.map((head) => h("th", { scope: "col" }, head)))),
    h("tbody", null, drawn),
  );
}
