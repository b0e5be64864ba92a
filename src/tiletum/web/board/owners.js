// Pointing at a player lights all that is theirs. A finger does it with the button on the map.

import { badge } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { observed } from "../lib/reactive.js";

/** @import { Position } from "../lib/store.js" */

/** Colours: that of the player under the pointer or the focus, and the one that the button shows. */
export const owner = observed({ pointed: "", pressed: "" });

/** @param {Position} position each press goes on to the next player, and the last to nobody */
export function ownerButton({ names, colours }) {
  const seat = colours.indexOf(owner.pressed);
  const next = names[seat + 1];
  return h("button", {
    class: "button dark square map-owners",
    "data-repeats": true,
    "aria-label": next
      ? t("Show the pieces of {name}", { name: isolate(next) })
      : t("Show everyone's pieces"),
    onclick: () => void (owner.pressed = colours[seat + 1] ?? ""),
  }, (seat < 0 ? colours : [owner.pressed]).map(badge));
}

/** @param {EventTarget | null} target */
function point(target) {
  const colour = target instanceof Element && target.closest("[data-owner]")?.getAttribute("data-owner");
  owner.pointed = colour || "";
}

document.addEventListener(
  "pointerover",
  (event) => point(event.pointerType === "touch" ? null : event.target),
);
document.addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && target.matches(":focus-visible")) point(target);
});
