// A whole turn in words: what it comes to, and its steps in order.

import { icon } from "../art/icons.js";
import { die } from "../art/pieces.js";
import { layout } from "../board/layout.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { plain } from "../story/rich.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Plan, RatedPlan, Reply, Rich } from "../lib/shapes.js" */

/**
 * @param {Plan} plan
 * @param {Child} [lead]
 */
export function outcome({ outcome }, lead) {
  return h("p", { class: "plan-outcome" }, lead, lead && " ", outcome.map(plain).join(" "));
}

/**
 * Why a turn is rated as it is. Folded at first where the board needs the room.
 * @param {RatedPlan} plan
 */
export function reasons({ why, reply }) {
  return (why || reply) && h(
    "details",
    { key: "why", class: "plan-why", open: !layout.compact && !document.querySelector(".plan-why") },
    h("summary", null, why ? t("Why") : t("Reply")),
    why && h("p", null, why),
    reply && h("p", null, replyWords(reply)),
  );
}

/** @param {Reply} reply */
export function replyWords({ opening, headline }) {
  return `${plain(opening)} ${plain(headline)}.`;
}

/**
 * @param {Plan} plan
 * @param {{ current: number, done?: number, pick: (index: number) => void }} state
 */
export function stepList({ steps }, { current, done = 0, pick }) {
  const items = steps.map(({ label }, index) =>
    h(
      "li",
      null,
      h(
        "button",
        {
          disabled: index < done,
          "aria-current": index === current ? "step" : null,
          onclick: () => pick(index),
        },
        h("b", { class: "step-number" }, index + 1),
        stepWords(label),
      ),
    )
  );
  // A small screen shows one step at a time, between these two buttons.
  /** @type {(name: string, label: string, to: number) => Node} */
  const turner = (name, label, to) => {
    const idle = to < done || to >= steps.length;
    const props = { "aria-label": label, "aria-disabled": idle, onclick: () => idle || pick(to) };
    return h("button", { ...props, class: "button quiet square", "data-coach": `${name}-step` }, icon(name));
  };
  return h(
    "div",
    { class: ["plan-steps", current > 0 && "under-way"] },
    turner("prev", t("Previous step"), current - 1),
    h("ol", { class: "plain-list", "aria-label": t("Steps of the turn") }, items),
    turner("next", t("Next step"), current + 1),
  );
}

/**
 * @param {Child[]} faces a gap leaves that one out
 * @param {number} chosen
 * @param {(index: number) => void} choose
 */
export function tabs(faces, chosen, choose) {
  return h(
    "div",
    { class: "segments" },
    faces.map((face, index) =>
      face && h("button", { "aria-pressed": index === chosen, onclick: () => choose(index) }, face)
    ),
  );
}

/**
 * In words, since a learner does not know the icons yet. A die is drawn too, to be found by eye.
 * @param {Rich} label
 */
export function stepWords(label) {
  const dice = label.flatMap((part) =>
    typeof part !== "string" && "die" in part ? die(part.die, part.value) : []
  );
  return [
    h("span", null, plain(label)),
    dice.length > 0 && h("span", { class: "step-die", "aria-hidden": true }, dice),
  ];
}
