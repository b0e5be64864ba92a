// The replay's bar: what has just happened, a slider through the game, and the buttons that step it.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { rich } from "../story/rich.js";

/** @import { Scene } from "../story/scene.js" */
/** @import { Reel } from "./reel.js" */

/** @param {Reel} reel */
export function controls(reel) {
  const [atStart, atEnd] = [reel.wanted === 0, reel.wanted === reel.length];
  const place = t("Move {n} of {total}", { n: reel.wanted, total: reel.length });
  return h(
    "div",
    { class: "replay-bar" },
    h("p", { class: "replay-caption" }, reel.scene && rich(caption(reel.scene), reel.context)),
    h(
      "div",
      { class: "replay-track" },
      h("input", {
        type: "range",
        min: 0,
        max: reel.length,
        "aria-label": t("Position in the game"),
        "aria-valuetext": place,
        oninput: (/** @type {Event} */ event) =>
          reel.go(/** @type {HTMLInputElement} */ (event.target).valueAsNumber),
      }),
      h("span", { class: "replay-rounds", "aria-hidden": true }, roundMarks(reel)),
    ),
    h("span", { class: "replay-count", "aria-hidden": true }, `${reel.wanted} / ${reel.length}`),
    h(
      "div",
      { class: "replay-buttons", role: "group", "aria-label": t("Replay") },
      button("first", t("Start of the game"), atStart, () => reel.go(0)),
      button("rewind", t("Previous turn"), atStart, () => reel.stepTurn(-1)),
      button("prev", t("Previous move"), atStart, () => reel.step(-1)),
      reel.playing
        ? button("pause", t("Pause"), false, () => reel.pause())
        : button("play", t("Play the moves"), reel.length === 0, () => reel.play()),
      button("next", t("Next move"), atEnd, () => reel.step(1)),
      button("skip", t("Next turn"), atEnd, () => reel.stepTurn(1)),
      button("last", t("End of the game"), atEnd, () => reel.go(reel.length)),
    ),
  );
}

/**
 * The move that led here; where that only passed play on, who plays now.
 * @param {Scene} scene
 */
export function caption({ frames, result, prompt }) {
  const [frame] = frames;
  return frame && frame.move !== "end" && !result ? frame.lines[0] : prompt;
}

/** @param {Reel} reel */
function roundMarks({ ending, length }) {
  const rounds = Map.groupBy(ending.log.filter(({ round }) => round), ({ round }) => round);
  return [...rounds].map(([round, [{ move }]]) =>
    h("span", { css: { left: `${100 * move / Math.max(1, length)}%` } }, round)
  );
}

/**
 * @param {string} name of its icon
 * @param {string} words
 * @param {boolean} idle it has nothing to do; it can still hold the focus
 * @param {() => void} onclick
 */
function button(name, words, idle, onclick) {
  const main = name === "play" || name === "pause";
  return h(
    "button",
    {
      class: ["button square", main ? "primary" : "dark"],
      "data-step": name,
      "aria-label": words,
      "aria-disabled": idle,
      "data-tip": words,
      onclick,
    },
    icon(name),
  );
}
