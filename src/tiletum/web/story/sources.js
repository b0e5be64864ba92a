// Everyone's VP by source, with the counts behind them.

import { amount, icon } from "../art/icons.js";
import { nameTag } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Figures, VpSource } from "../lib/shapes.js" */

/**
 * @param {{ figures: Figures, names: string[], colours: string[] }} table
 * @param {number[]} seats the columns
 * @param {boolean} isOver until then, final scoring stands apart
 */
export function bySource({ figures: { sources }, names, colours }, seats, isOver) {
  /** @param {VpSource} source */
  const row = (source) => {
    const { icon: emblem, label, vp } = source;
    const most = Math.max(...vp), leads = most > Math.max(0, Math.min(...vp));
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, h("span", null, icon(emblem), label)),
      seats.map((seat) =>
        h(
          "td",
          { class: [leads && vp[seat] === most && "most"] },
          String(vp[seat]).replace("-", "−"),
          behind(source, seat),
        )
      ),
    );
  };
  /** @type {(label: string, rows: VpSource[]) => HTMLElement} */
  const total = (label, rows) =>
    h(
      "tr",
      { class: "total" },
      h("th", { scope: "row" }, label),
      seats.map((seat) => h("td", null, rows.reduce((sum, { vp }) => sum + vp[seat], 0))),
    );
  const [scored, due] = [false, true].map((final) => sources.filter((each) => each.final === final));
  const heads = seats.map((seat) => h("th", { scope: "col" }, nameTag(names[seat], colours[seat])));
  return h(
    "table",
    { class: "ledger by-source" },
    h("thead", null, h("tr", null, h("td"), heads)),
    h("tbody", null, scored.map(row), !isOver && total(t("Score"), scored), due.map(row)),
    h("tfoot", null, total(isOver ? t("Total") : t("If the game ended now"), sources)),
  );
}

/**
 * @param {VpSource} source
 * @param {number} seat
 */
export function behind({ icon: emblem, label, counts }, seat) {
  const count = counts[seat];
  return count && h("small", null, /^\d+$/.test(count) ? amount(emblem, count, label) : count);
}
