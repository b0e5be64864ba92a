// The players on their steps, the winner first.

import { icon, seal } from "../art/icons.js";
import { nameTag } from "../art/pieces.js";
import { h } from "../lib/dom.js";

/**
 * @param {{ ranking: number[], scores: number[] }} result
 * @param {string[]} names by seat
 * @param {string[]} colours by seat
 */
export function podium({ ranking, scores }, names, colours) {
  return h(
    "ol",
    // It takes the focus, so that the dialog is read from the top and no stray key starts a rematch.
    { class: "podium plain-list", tabindex: -1, autofocus: true },
    ranking.map((seat, place) =>
      h(
        "li",
        { class: `colour-${colours[seat]}`, css: { "--place": place } },
        place === 0 && icon("king"),
        nameTag(names[seat], colours[seat]),
        h("span", { class: "podium-step" }, h("i", { "aria-hidden": true }, place + 1), seal(scores[seat])),
      )
    ),
  );
}
