// A table with no game to show: unknown, damaged, from a newer release, or closed before it began.

import { icon } from "../art/icons.js";
import { IS_LOCAL } from "../lib/address.js";
import { fetchRights } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { observed } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { downloadRecord } from "../story/again.js";
import { toastError } from "../widgets/notice.js";
import { closeTable } from "./host.js";

/** `finding` is null while the server is being asked. */
const fault = observed({
  finding: /** @type {"unknown" | "newer" | "damaged" | "salvageable" | null} */ (null),
});
let asked = false;

export function faultyTable() {
  if (!asked) examine();
  const { finding } = fault;
  if (!finding) return null;
  if (finding === "unknown" && store.table) {
    return notice("map", t("This table has been deleted"), t("Your other games are on the home page."));
  }
  if (finding === "unknown") {
    return notice(
      "map",
      t("There is no table here"),
      IS_LOCAL
        ? t(
          "Games stay in the browser in which they were played. A record or a backup takes them to another.",
        )
        : t(
          "Check that the link is complete, and that it is for this server. If so, the table has been deleted.",
        ),
    );
  }
  if (finding === "newer") {
    return notice(
      "map",
      t("This table needs a newer Tiletum"),
      t("The game is safe, and goes on once the server is updated."),
    );
  }
  const close = () => closeTable().then(examine, toastError);
  if (finding === "salvageable") {
    return notice(
      "corruption",
      t("This game is damaged"),
      t("It cannot be played on, but what is left of it can be downloaded."),
      exportButton(),
    );
  }
  return notice(
    "corruption",
    t("This game is damaged"),
    t("It cannot be played on. Once the host closes the table, what is left of it can be downloaded."),
    store.me.host &&
      h(
        "button",
        { class: "button", "data-action": "close", onclick: close },
        icon("close"),
        t("Close the table"),
      ),
  );
}

export function closedEarly() {
  return notice("fair", t("This table is closed"), t("The host closed it before the game began."));
}

/** @param {string} [look] */
export function exportButton(look = "button") {
  return h(
    "button",
    {
      key: "export",
      class: look,
      "data-action": "export",
      onclick: () => downloadRecord(store.id).catch(toastError),
    },
    icon("download"),
    h("span", { class: "wordy" }, t("Download the record")),
  );
}

/** A damaged table still knows who may do what. */
async function examine() {
  asked = true;
  try {
    const me = store.me = await fetchRights(store.id, store.token);
    fault.finding = me.newer ? "newer" : me.can_export ? "salvageable" : "damaged";
  } catch (error) {
    fault.finding = /** @type {import("../lib/transport.js").ApiError} */ (error).status === 404
      ? "unknown"
      : "damaged";
  }
}

/**
 * @param {string} picture
 * @param {string} title
 * @param {string} about
 * @param {import("../lib/dom.js").Child} [action]
 */
function notice(picture, title, about, action) {
  return h(
    "section",
    { key: "dead-end", class: "dead-end panel" },
    h("span", { class: "cameo" }, icon(picture)),
    h("h2", null, title),
    h("p", null, about),
    h(
      "div",
      { class: "table-actions" },
      action,
      h("a", { class: "button primary", href: "/" }, icon("home"), t("Home")),
    ),
  );
}
