// The one way from a chosen move to the server, however it was chosen: ask first if it needs asking.

import { icon } from "../art/icons.js";
import { confirmDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { moveGuards } from "./seams.js";
import { session } from "./session.js";
import { settings } from "./settings.js";

/**
 * @param {{ moves: string[], label: string, warning?: string | null, final?: boolean,
 *   ends_turn?: boolean }} offer
 * @returns {Promise<boolean>} whether it was played
 */
export async function attempt({ moves, label, warning, final, ends_turn: ending }) {
  if (session.busy || !session.play) return false;
  const version = session.scene?.version;
  for (const guard of moveGuards) if (!await guard(moves)) return false;
  if (warning && settings.confirm) {
    const sure = await confirmDialog({
      title: ending ? t("End your turn?") : label,
      body: [
        h("p", null, warning),
        final && h("p", { class: "caution" }, icon("lock"), " ", t("This cannot be undone.")),
      ],
      yes: ending ? t("End turn") : t("Do it anyway"),
      no: ending ? t("Keep playing") : t("Cancel"),
    });
    if (!sure) return false;
  }
  return session.send(moves, version);
}
