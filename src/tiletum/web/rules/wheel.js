// The rule book's picture of the action wheel.

import { rose } from "../art/rose.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

export function wheelFigure() {
  return h(
    "figure",
    { class: "rose" },
    rose(["king", "contract", "architect", "merchant", "character", "joker"]),
    h("figcaption", null, t("Each number has its action. The order differs from game to game.")),
  );
}
