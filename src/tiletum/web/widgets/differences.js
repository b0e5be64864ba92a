// How a pack differs from the standard one.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { request } from "../lib/transport.js";
import { openDialog } from "./dialog.js";

/** @import { Difference } from "../lib/shapes.js" */

/** @param {Difference[]} differences */
export function differenceList(differences) {
  if (!differences.length) return h("p", null, t("Every figure is as in the standard game."));
  return [...Map.groupBy(differences, ({ step }) => step)].map(([step, lines]) =>
    h(
      "section",
      { class: "differences" },
      h("h3", null, step),
      h(
        "ul",
        { class: "plain-list" },
        lines.map(({ what, standard, here }) =>
          h(
            "li",
            null,
            h("bdi", null, what),
            h(
              "span",
              null,
              h("bdi", { class: "muted" }, standard),
              icon("arrow", { label: t("becomes") }),
              h("b", null, h("bdi", null, here)),
            ),
          )
        ),
      ),
    )
  );
}

/** @param {string} id a table's */
export async function showDifferences(id) {
  /** @type {Difference[]} */
  const differences = await request(`/ui/tables/${id}/differences`);
  openDialog(
    { title: t("Differences from the standard game") },
    () => h("div", { class: "stack", tabindex: 0 }, differenceList(differences)),
  );
}
