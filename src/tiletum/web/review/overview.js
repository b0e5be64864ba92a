// The review's first screen: the habit to change, the chart, the turns that cost most, and a way to every other turn.

import { nameTag } from "../art/pieces.js";
import { tabs } from "../learn/plan.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { rich } from "../story/rich.js";
import { costlyTurn } from "./costly.js";
import { prospectsChart } from "./prospects.js";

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
      t("The habit that cost most"),
      tabs(players, (seat ?? -1) + 1, (index) => choose({ seat: index ? index - 1 : null })),
    ),
    habits(study, seat),
    heading(
      t("Prospects, turn by turn"),
      tabs(measures, MEASURES.indexOf(measure), (index) => choose({ measure: MEASURES[index] })),
    ),
    prospectsChart(study, measure, named),
    h("h2", null, t("The turns that cost most")),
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
 * @param {number | null} seat
 */
function habits({ habits, names, context: { seats } }, seat) {
  return h(
    "ul",
    { class: "habits plain-list" },
    habits.map((habit, each) =>
      [null, each].includes(seat) && h(
        "li",
        { key: each },
        seat === null && nameTag(names[each], seats[each].colour),
        habit
          ? [h("strong", null, habit.advice), h("p", null, habit.evidence)]
          : h("p", null, t("The coach finds no habit to change.")),
      )
    ),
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
 */
function row({ turns, context }, place) {
  const { title, cost, better } = turns[place];
  const cells = [
    h("span", null, rich(title, context)),
    h("span", { class: [better ? "lost" : "muted"] }, cost),
  ];
  return h("li", null, h("a", { href: `#${place + 1}` }, cells));
}
