// A costly turn's card. The better turn is folded away, so that the reader can try to find it first.

import { icon } from "../art/icons.js";
import { stepWords } from "../learn/plan.js";
import { h, single } from "../lib/dom.js";
import { t, tc } from "../lib/i18n.js";
import { plain, rich } from "../story/rich.js";
import { toastError } from "../widgets/notice.js";
import { playFrom } from "./data.js";

/** @import { HeadedPlan } from "../lib/shapes.js" */
/** @import { Study } from "./data.js" */

/**
 * @param {Study} study
 * @param {number} place
 * @param {number} rank
 */
export function costlyTurn(study, place, rank) {
  const { title, cost, why, played, better, reply } = study.turns[place];
  return h(
    "li",
    { key: place, "data-turn": place + 1 },
    h(
      "div",
      { class: "costly-head" },
      h("b", { class: "step-number" }, rank + 1),
      h("h3", null, rich(title, study.context)),
      h("p", null, cost),
    ),
    h("p", { class: "costly-why" }, why),
    way("played", t("Played"), played),
    h("div", { class: "costly-actions" }, tryLink(study, place)),
    h(
      "details",
      { class: "answer" },
      h("summary", null, t("Show the better turn")),
      better && way("better", t("Better"), better),
      reply && way("reply", t("After the turn played"), reply, plain(reply.opening)),
      h(
        "div",
        { class: "costly-actions" },
        h("a", { class: "button", href: `#${place + 1}/better` }, icon("map"), t("Show me")),
        playFromButton(study, place),
      ),
    ),
  );
}

/**
 * @param {Study} study
 * @param {number} place
 */
export function tryLink({ context: { id } }, place) {
  const props = { class: "button primary", "data-coach": "try", href: `/t/${id}/try/${place + 1}` };
  return h("a", props, icon("restart"), tc("a turn", "Try again"));
}

/**
 * @param {Study} study
 * @param {number} place
 */
export function playFromButton({ canExport, context: { id } }, place) {
  const onclick = single(() => playFrom(id, place + 1).catch(toastError));
  return canExport &&
    h(
      "button",
      { class: "button", "data-coach": "play-from", onclick },
      icon("play"),
      h("span", { class: "wordy" }, t("Play from here")),
    );
}

/**
 * @param {string} kind
 * @param {string} title
 * @param {HeadedPlan} plan
 * @param {string} [opening]
 */
function way(kind, title, { headline, steps, outcome }, opening) {
  return h(
    "div",
    { class: `way ${kind}` },
    h("h4", null, title),
    opening && h("p", null, opening),
    h("p", { class: "headline" }, stepWords(headline)),
    h("ul", null, outcome.map((sentence) => h("li", null, plain(sentence)))),
    h(
      "details",
      null,
      h("summary", null, t("Step by step")),
      h("ol", null, steps.map(({ label }) => h("li", null, plain(label)))),
    ),
  );
}
