// The replay's bar: what has just happened, a slider through the game, and the buttons that step it.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { rich } from "../story/rich.js";

/** @import { Playback, Still } from "./playback.js" */

/** @param {Playback} playback */
export function controls(playback) {
  const [atStart, atEnd] = [playback.state.wanted === 0, playback.state.wanted === playback.length];
  const place = t("Move {n} of {total}", { n: playback.state.wanted, total: playback.length });
  return h(
    "div",
    { class: "replay-bar" },
    h(
      "p",
      { class: "replay-caption" },
      playback.state.shown && rich(caption(playback.state.shown), playback.context),
    ),
    h(
      "div",
      { class: "replay-track" },
      h("input", {
        type: "range",
        min: 0,
        max: playback.length,
        "aria-label": t("Position in the game"),
        "aria-valuetext": place,
        oninput: (/** @type {Event} */ event) =>
          playback.go(/** @type {HTMLInputElement} */ (event.target).valueAsNumber),
      }),
      h("span", { class: "replay-rounds", "aria-hidden": true }, roundMarks(playback)),
    ),
    h(
      "span",
      { class: "replay-count", "aria-hidden": true },
      `${playback.state.wanted} / ${playback.length}`,
    ),
    h(
      "div",
      { class: "replay-buttons", role: "group", "aria-label": t("Replay") },
      button("first", t("Start of the game"), atStart, () => playback.go(0)),
      button("rewind", t("Previous turn"), atStart, () => playback.stepTurn(-1)),
      button("prev", t("Previous move"), atStart, () => playback.step(-1)),
      playback.state.playing
        ? button("pause", t("Pause"), false, () => playback.pause())
        : button("play", t("Play the moves"), playback.length === 0, () => playback.play()),
      button("next", t("Next move"), atEnd, () => playback.step(1)),
      button("skip", t("Next turn"), atEnd, () => playback.stepTurn(1)),
      button("last", t("End of the game"), atEnd, () => playback.go(playback.length)),
    ),
  );
}

/**
 * The move that led here; where that only passed play on, who plays now.
 * @param {Still} still
 */
export function caption({ frames, scene: { result, prompt } }) {
  const [frame] = frames;
  return frame && frame.move !== "end" && !result ? frame.lines[0] : prompt;
}

/** @param {Playback} playback */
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
