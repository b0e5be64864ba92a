// The answers to an open choice, as buttons by the prompt.

import { icon } from "../art/icons.js";
import { capital } from "../board/part.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { store } from "../lib/store.js";
import { attempt } from "./attempt.js";
import { needsPicker, openPicker } from "./picker.js";

/** @import { Choice, Offer, Option } from "../lib/shapes.js" */
/** @import { Context } from "../lib/store.js" */

/**
 * @param {Choice} choice
 * @param {Context} context
 */
export function choiceButtons(choice, { components: { names } }) {
  /** @type {(offer: Offer, classes: string, ...face: import("../lib/dom.js").Child[]) => HTMLElement} */
  const answer = (offer, classes, ...face) =>
    h(
      "button",
      {
        key: offer.moves[0],
        class: `button ${classes}`,
        "data-moves": offer.moves.join(";"),
        "data-tip": [offer.label, ...offer.notes, offer.final ? t("This cannot be undone.") : ""].filter(
          Boolean,
        ).join(" · "),
        "aria-disabled": store.busy,
        onclick: () => attempt(offer),
      },
      offer.final && icon("lock"),
      face,
    );
  /** @param {Option} option */
  const pictured = ({ id, offer }) => answer(offer, "answer", icon(id), capital(names[id]));
  const take = () => choice.options.map(({ offer }) => answer(offer, "primary", t("Take the tile")));
  /** @type {Record<string, () => import("../lib/dom.js").Child>} */
  const answers = {
    resource: () =>
      needsPicker(choice)
        ? h("button", { class: "button primary", onclick: openPicker }, t("Choose resources"))
        : choice.options.map(pictured),
    action: () => choice.options.map(pictured),
    "king-tile": take,
    tile: take,
    // These are answered on the board.
    town: () => null,
    building: () => null,
  };
  const decline = ["king-tile", "tile"].includes(choice.kind) ? t("Leave it") : t("Do without");
  return h(
    "div",
    { class: "answers", key: "answers" },
    answers[choice.kind](),
    choice.skip && answer(choice.skip, "", decline),
  );
}
