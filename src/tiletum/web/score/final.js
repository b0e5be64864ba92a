// Final scoring, on one screen.

import { icon, seal } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { flush, observed } from "../lib/reactive.js";
import { openDialog } from "../widgets/dialog.js";
import { countRow, grid, tieBreaks } from "./counts.js";
import { names, ROUNDS, state } from "./state.js";
import { go } from "./steps.js";

/** @import { FinalSheet } from "../lib/shapes.js" */

/** The pad whose result was asked for too soon. */
const insisted = observed({ on: "" });

/** @param {FinalSheet} sheet */
export function finalStep({ counts, carried, scores }) {
  const insists = insisted.on === state.pad.id;
  const rows = counts.map((asked) =>
    countRow(ROUNDS, asked, { insists, usual: asked.thing === "score" ? carried : [] })
  );
  const totals = names().map((_, seat) => h("output", null, scores[seat] ? seal(scores[seat].total) : "—"));
  return [
    h("h1", { tabindex: -1 }, t("Final scoring")),
    grid([...rows, { key: "total", head: h("b", null, t("Total")), cells: totals }]),
    h(
      "div",
      { class: "pad-actions" },
      h(
        "button",
        { class: "button primary", "data-action": "result", onclick: finish },
        t("See the result"),
        icon("next"),
      ),
    ),
  ];
}

async function finish() {
  insisted.on = state.pad.id;
  await go("final"); // which waits for the last number to be scored
  const final = state.sheets?.final;
  if (!final || state.scored !== state.pad) return;
  flush();
  /** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid]"))?.focus();
  if (final.ties.length && !final.ranking) breakTies();
  else if (final.ranking) go("result");
}

export function breakTies() {
  openDialog({ title: t("A tie") }, (close) => {
    const { ties = [], ranking } = state.sheets?.final ?? {};
    const onclick = () => {
      close();
      go("result");
    };
    return [
      tieBreaks(ROUNDS, ties, t("Who is ahead on the king track? On one space, that is the lowest marker.")),
      h(
        "div",
        { class: "dialog-actions" },
        h(
          "button",
          { class: "button primary", "data-answer": "yes", disabled: !ranking, onclick },
          t("See the result"),
        ),
      ),
    ];
  });
}
