// Choosing the level of a game for two.

import { icon } from "../art/icons.js";
import { h, range } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openDialog } from "../widgets/dialog.js";
import { levelPortrait, LEVELS } from "../widgets/levels.js";
import { playAgainst } from "../widgets/quick-game.js";

export function chooseRival() {
  const levels = Object.entries(LEVELS);
  openDialog({ title: t("Choose your rival"), class: "wide" }, () =>
    h(
      "div",
      { class: "rivals" },
      levels.map(([level, { name, about }], rank) =>
        h(
          "button",
          { class: "rival", "data-level": level, onclick: () => playAgainst(level) },
          levelPortrait(level),
          h("b", null, name()),
          h(
            "span",
            { class: "rank" },
            range(levels.length - 1).map((step) => icon("king", { class: step < rank ? "" : "unearned" })),
          ),
          h("span", { class: "muted" }, about()),
        )
      ),
    ));
}
