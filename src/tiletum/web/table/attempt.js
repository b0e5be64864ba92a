// The one way from a chosen move to the server, however it was chosen: ask first if it needs asking.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { settings } from "../lib/settings.js";
import { store } from "../lib/store.js";
import { confirmDialog } from "../widgets/dialog.js";
import { inOrder, send } from "./session.js";

/**
 * @param {{ moves: string[], label: string, warning?: string | null, final?: boolean,
 *   ends_turn?: boolean }} offer
 * @returns {Promise<boolean>} whether it was played
 */
export async function attempt({ moves, label, warning, final, ends_turn: ending }) {
  if (store.sending && !warning && !final) return inOrder(() => isOnOffer(moves) && send(moves));
  if (store.busy || !store.play) return false;
  const version = store.scene?.version;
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
  return send(moves, version);
}

/** @param {string[]} moves whether they can still be played, with nothing to ask first */
function isOnOffer(moves) {
  const offers = Object.values(store.play?.spots ?? {}).flatMap((spot) => spot.offers);
  return offers.some((each) => String(each.moves) === String(moves) && !each.warning && !each.final);
}
