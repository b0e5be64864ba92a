// Taking a game off the list: for this player alone, or, by its host, for everyone.

import { IS_LOCAL } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { tokenFor } from "../lib/player.js";
import { request } from "../lib/transport.js";
import { ask } from "../widgets/form.js";

/** @import { ListedGame } from "../lib/shapes.js" */

/**
 * @param {ListedGame} game
 * @param {() => Promise<void>} removed
 */
export function askToRemove({ id, host, status, practice }, removed) {
  /** @type {(value: string, label: string) => HTMLElement} */
  const choice = (value, label) =>
    h(
      "label",
      { class: "check" },
      h("input", { type: "radio", name: "how", value, checked: value === "hide" }),
      label,
    );
  const hide = IS_LOCAL
    ? t("Hide it from my list. My page can bring it back.")
    : t("Hide it from my list. It sends no more notices, and my page can bring it back.");
  const forGood = [
    IS_LOCAL ? t("Delete it for good.") : t("Delete it for everyone, for good."),
    ...status === "playing" && !practice ? [t("It counts as a loss for me.")] : [],
  ];
  const fields = host ? [choice("hide", hide), choice("delete", forGood.join(" "))] : [h("p", null, hide)];
  ask(t("Remove this game"), fields, t("Remove"), async (answers) => {
    if (answers.get("how") === "delete") {
      await request(`/ui/tables/${id}/delete`, { token: await tokenFor(id), body: {} });
    } else await request(`/ui/me/tables/${id}/hide`, { body: { hidden: true } });
    await removed();
  });
}
