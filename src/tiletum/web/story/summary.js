// How a round ended, so that no score changes unseen.

import { icon, seal } from "../art/icons.js";
import { nameTag } from "../art/pieces.js";
import { tileFace } from "../art/tiles.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openDialog } from "../widgets/dialog.js";
import { rich } from "./rich.js";

/** @import { LogEntry, Summary } from "../lib/shapes.js" */
/** @import { Context } from "../lib/store.js" */

export class StorySummary {
  /** The last round whose end this page has been told of. @type {number | null} */
  #told = null;
  /** @type {ReturnType<typeof openDialog> | null} */
  #dialog = null;

  /**
   * Resolves at once, or when the reader closes the summary of a round that has just ended.
   * @param {LogEntry[]} log
   * @param {string[]} names
   * @param {Context} context
   */
  async update(log, names, context) {
    const summary = log.findLast((entry) => entry.summary)?.summary;
    const isNews = summary && this.#told !== null && summary.round > this.#told;
    this.#told = Math.max(this.#told ?? 0, summary?.round ?? 0);
    if (!isNews) return;
    this.#dialog?.close();
    this.#dialog = openDialog(
      { title: t("End of round {n}", { n: summary.round }), class: "round-summary", unasked: true },
      (close) => [
        drawSummary(summary, names, context),
        h(
          "div",
          { class: "dialog-actions" },
          h(
            "button",
            { class: "button primary", autofocus: true, "data-answer": "continue", onclick: () => close() },
            summary.wheel ? t("On to round {n}", { n: summary.round + 1 }) : t("On to final scoring"),
          ),
        ),
      ],
    );
    await this.#dialog.closed;
  }
}

/**
 * @param {Summary} summary
 * @param {string[]} names
 * @param {Context} context
 */
export function drawSummary({ king_tile, rows, fair, wheel }, names, context) {
  const fairName = t("Fair in {town}", { town: context.components.towns[fair.town].name });
  return [
    h(
      "div",
      { class: "summary-phases" },
      phase(
        king_tile.tile ? tileFace(context.components, king_tile.tile) : icon("king"),
        king_tile.prize === null ? t("The king's tile") : t("The king's reward"),
        rich(king_tile.line, context),
      ),
      phase(icon("fair"), fairName, fair.text),
    ),
    h(
      "table",
      { class: "ledger round-ledger" },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          column(wheel ? t("New turn order") : t("King ranking")),
          column(t("King track"), "king"),
          column(t("Fair"), "fair"),
          column(t("Score")),
        ),
      ),
      h("tbody", null, rows.map((row, place) => drawRow(row, place, names[row.seat], context))),
    ),
    wheel && drawWheel(wheel, context),
  ];
}

/**
 * @param {Node} emblem
 * @param {string} title
 * @param {import("../lib/dom.js").Child} words
 */
function phase(emblem, title, words) {
  return h("div", { class: "summary-phase" }, emblem, h("h3", null, title), h("p", null, words));
}

/**
 * @param {string} title
 * @param {string} [emblem]
 */
function column(title, emblem) {
  return h("th", { scope: "col" }, emblem && icon(emblem), " ", title);
}

/**
 * @param {Summary["rows"][number]} row
 * @param {number} place
 * @param {string} name
 * @param {Context} context
 */
function drawRow({ seat, king_vp, lead_vp, attends, fair_vp, fair_sum, vp }, place, name, { seats }) {
  return h(
    "tr",
    { css: { "--place": place } },
    h(
      "th",
      { scope: "row" },
      h("span", { class: "placed" }, h("i", null, place + 1), nameTag(name, seats[seat].colour)),
    ),
    h(
      "td",
      null,
      change(king_vp),
      lead_vp > 0 && h("small", null, t("+{n} for leading", { n: lead_vp })),
    ),
    h("td", null, attends ? [change(fair_vp), h("small", null, fair_sum)] : h("small", null, t("absent"))),
    h("td", { class: "ledger-total" }, seal(vp)),
  );
}

/** @param {number} vp */
function change(vp) {
  return h(
    "b",
    { class: [vp > 0 && "gain", vp < 0 && "loss"] },
    vp > 0 ? `+${vp}` : vp < 0 ? `−${-vp}` : "0",
  );
}

/**
 * @param {string[]} wheel
 * @param {Context} context
 */
function drawWheel(wheel, { components }) {
  return h(
    "div",
    { class: "summary-wheel" },
    h("h3", null, t("The wheel turns")),
    h(
      "ol",
      { class: "plain-list" },
      wheel.map((action, place) =>
        h(
          "li",
          { class: `action-${action}` },
          h("b", null, place + 1),
          icon(action),
          h("span", null, components.names[action]),
        )
      ),
    ),
  );
}
