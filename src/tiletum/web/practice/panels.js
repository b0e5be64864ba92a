// What the coach says during a try, and after it.

import { icon } from "../art/icons.js";
import { thinking } from "../learn/hint.js";
import { h } from "../lib/dom.js";
import { t, tc } from "../lib/i18n.js";
import { store } from "../lib/store.js";
import { plain } from "../story/rich.js";

/** @import { Panel } from "../learn/dock.js" */
/** @import { ReviewedTurn, TryVerdict } from "../lib/shapes.js" */
/**
 * @typedef {object} Ways on from a verdict
 * @property {() => unknown} again
 * @property {() => unknown} showBest
 * @property {() => unknown} judge
 * @property {string | null} next the address of the next costly turn
 * @property {string} reviewPage
 */

/**
 * @param {ReviewedTurn} turn
 * @param {string | null} next
 * @returns {Panel}
 */
export function taskPanel({ title, cost, played, better }, next) {
  const body = [
    h(
      "div",
      { class: "dock-head" },
      h("h2", null, t("Practice"), " ", h("small", null, plain(title))),
      next && h("a", {
        class: "button quiet square",
        href: next,
        "data-coach": "next-turn",
        "aria-label": t("Next costly turn"),
        "data-tip": t("Next costly turn"),
      }, icon("skip")),
    ),
    h("p", null, t("In the game: {step}. {cost}.", { step: plain(played.headline), cost })),
    h(
      "p",
      { class: "practice-task" },
      better
        ? t("Find a better turn, and end it to hear what it is worth.")
        : t("Play it another way, and end the turn to hear what it is worth."),
    ),
  ];
  return {
    kind: store.play?.made.length ? "practice under-way" : "practice",
    label: t("Practice"),
    body,
    pointing: {},
  };
}

/**
 * @param {TryVerdict | Error | null} verdict
 * @param {Ways} ways
 * @returns {Panel}
 */
export function verdictPanel(verdict, { again, showBest, judge, next, reviewPage }) {
  const isSolved = !!verdict && !(verdict instanceof Error) && verdict.now === 0;
  /** @type {(name: string, primary?: boolean) => import("../lib/dom.js").Props} */
  const button = (name, primary) => ({
    key: name,
    class: ["button", primary && "primary"],
    "data-coach": name,
  });
  const body = [
    verdict instanceof Error
      ? [
        h("p", { role: "alert" }, verdict.message),
        h("button", { ...button("judge"), onclick: judge }, t("Ask the coach again")),
      ]
      : verdict
      ? worth(verdict)
      : thinking(),
    h(
      "div",
      { key: "ways", class: "practice-ways" },
      h(
        "button",
        { ...button("retry", !isSolved), onclick: again },
        icon("restart"),
        tc("a turn", "Try again"),
      ),
      h("button", { ...button("best"), onclick: showBest }, icon("hint"), t("Best turn")),
      next && h("a", { ...button("next-turn", isSolved), href: next }, icon("skip"), t("Next costly turn")),
      h(
        "a",
        { ...button("back", isSolved && !next), href: reviewPage },
        icon("chart"),
        t("Back to the review"),
      ),
    ),
  ];
  return { kind: "hint practice", label: t("Practice"), body, pointing: {} };
}

/** @param {TryVerdict} verdict */
function worth({ title, first, now, why }) {
  /** @type {(label: string, lost: number, own?: boolean) => Node} */
  const row = (label, lost, own) =>
    h(
      "li",
      { class: [own && "own"] },
      h("span", null, label),
      h("span", { class: "loss" }, h("span", { css: { width: `${100 * lost / Math.max(first, now, 1)}%` } })),
      h("b", null, t("{n} VP", { n: lost ? `−${lost}` : 0 })),
    );
  return h(
    "div",
    { key: "worth", class: "practice-worth" },
    h("h2", null, title),
    h("p", { class: "muted" }, t("Against the best turn:")),
    h("ul", { class: "plain-list" }, row(t("In the game"), first), row(t("This try"), now, true)),
    why && h("p", null, why),
  );
}
