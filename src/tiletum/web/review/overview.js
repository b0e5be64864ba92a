// The review's first screen: the chart, the turns that cost most, and a way to every other turn.

import { icon } from "../art/icons.js";
import { nameTag } from "../art/pieces.js";
import { once } from "../learn/dock.js";
import { stepWords, tabs } from "../learn/plan.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { plain, rich } from "../story/rich.js";
import { toastError } from "../widgets/notice.js";
import { playFrom } from "./data.js";
import { prospectsChart } from "./prospects.js";

/** @import { HeadedPlan, ReviewedTurn } from "../lib/shapes.js" */
/** @import { Study } from "./data.js" */
/** @typedef {{ seat: number | null, measure: import("./prospects.js").Measure }} Choices */

/** @type {Choices["measure"][]} */
const MEASURES = ["prospects", "chances"];

/**
 * @param {Study} study
 * @param {Choices} choices
 * @param {(change: Partial<Choices>) => void} choose
 */
export function overview(study, { seat, measure }, choose) {
  const { turns, names, context: { seats } } = study;
  if (!turns.length) return h("p", null, t("No turn has been finished yet, so there is nothing to review."));
  const named = seat === null ? study.costliest : study.costliest_by_seat[seat];
  const players = [t("Everyone"), ...names.map((name, each) => nameTag(name, seats[each].colour))];
  const measures = [t("Expected score"), t("Chance to win")];
  return [
    !study.finished &&
    h("p", { class: "muted" }, t("This game is unfinished. The review goes as far as it has come.")),
    heading(
      t("Prospects, turn by turn"),
      tabs(measures, MEASURES.indexOf(measure), (index) => choose({ measure: MEASURES[index] })),
    ),
    prospectsChart(study, measure, named),
    heading(
      t("The turns that cost most"),
      tabs(players, (seat ?? -1) + 1, (index) => choose({ seat: index ? index - 1 : null })),
    ),
    named.length
      ? h(
        "ol",
        { class: "costly-turns plain-list" },
        named.map((place, rank) => costlyTurn(study, place, rank)),
      )
      : h("p", null, t("The coach finds no turn to improve on.")),
    h(
      "details",
      { class: "every-turn" },
      h("summary", null, t("Every turn")),
      h(
        "ol",
        { class: "plain-list" },
        turns.map((turn, place) => [null, turn.seat].includes(seat) && row(study, place)),
      ),
    ),
    h(
      "p",
      { class: "muted small-print" },
      t("Each turn is judged by what could be known when it was played. The figures are the coach's estimates."),
    ),
  ];
}

/**
 * @param {Study} study
 * @param {ReviewedTurn} turn
 */
export function playFromButton(study, turn) {
  const onclick = once(() => playFrom(study, turn).catch(toastError));
  return study.canExport &&
    h(
      "button",
      { class: "button", "data-coach": "play-from", onclick },
      icon("restart"),
      t("Play from here"),
    );
}

/**
 * @param {string} title
 * @param {Node} control
 */
function heading(title, control) {
  return h("div", { class: "review-heading" }, h("h2", null, title), control);
}

/**
 * @param {Study} study
 * @param {number} place
 * @param {number} rank
 */
function costlyTurn(study, place, rank) {
  const turn = study.turns[place];
  return h(
    "li",
    { key: place, "data-turn": place + 1 },
    h(
      "div",
      { class: "costly-head" },
      h("b", { class: "step-number" }, rank + 1),
      h("h3", null, rich(turn.title, study.context)),
      h("p", null, turn.cost),
    ),
    way("played", t("Played"), turn.played),
    turn.better && way("better", t("Better"), turn.better),
    h(
      "div",
      { class: "costly-actions" },
      h("a", { class: "button primary", href: `#${place + 1}` }, icon("map"), t("Show me")),
      playFromButton(study, turn),
    ),
  );
}

/**
 * @param {string} kind
 * @param {string} title
 * @param {HeadedPlan} plan
 */
function way(kind, title, { headline, steps, outcome }) {
  return h(
    "div",
    { class: `way ${kind}` },
    h("h4", null, h("b", null, title), stepWords(headline)),
    h("ul", null, outcome.map((sentence) => h("li", null, plain(sentence)))),
    h(
      "details",
      null,
      h("summary", null, t("Step by step")),
      h("ol", null, steps.map(({ label }) => h("li", null, plain(label)))),
    ),
  );
}

/**
 * @param {Study} study
 * @param {number} place
 */
function row({ turns, context }, place) {
  const { title, cost, better } = turns[place];
  const cells = [
    h("span", null, rich(title, context)),
    h("span", { class: [better ? "lost" : "muted"] }, cost),
  ];
  return h("li", null, h("a", { href: `#${place + 1}` }, cells));
}
