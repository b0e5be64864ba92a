// A picture of the action wheel, with a die at each action.

import { icon } from "../art/icons.js";
import { die } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

const ACTIONS = ["king", "contract", "architect", "merchant", "character", "joker"];
const COLOURS = ["gold", "food", "wool", "stone", "iron", "gold"];

export function wheelFigure() {
  const sectors = ACTIONS.map((action, place) => {
    const css = { "--angle": `${place * 60}deg` };
    return [
      h("span", { class: ["rose-sector", `action-${action}`], css }),
      h("span", { class: "rose-action", css }, icon(action)),
      h("span", { class: "rose-die", css }, die(COLOURS[place], place + 1)),
    ];
  });
  return h(
    "figure",
    { class: "rose" },
    h("div", { "aria-hidden": true }, sectors, h("span", { class: "rose-hub" }, icon("logo"))),
    h("figcaption", null, t("Each number has its action. The order differs from game to game.")),
  );
}
