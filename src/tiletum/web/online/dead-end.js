// A table with no game to show: unknown, damaged, from a newer release, or closed before it began.

import { icon } from "../art/icons.js";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toastError } from "../lib/notice.js";
import { downloadRecord } from "../story/again.js";
import { session } from "../table/session.js";
import { closeTable } from "./host.js";

/** Null while the server is being asked. @type {"unknown" | "newer" | "damaged" | "salvageable" | null} */
let finding = null;
let asked = false;

/** @param {() => void} redraw */
export function faultyTable(redraw) {
  if (!asked) examine().then(redraw);
  if (!finding) return null;
  if (finding === "unknown") {
    return notice(
      "map",
      t("There is no table here"),
      t("Check that the link is complete, and that it is for this server."),
    );
  }
  if (finding === "newer") {
    return notice(
      "map",
      t("This table needs a newer Tiletum"),
      t("The game is safe, and goes on once the server is updated."),
    );
  }
  const close = () => closeTable().then((closed) => closed && examine().then(redraw), toastError);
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
    session.me.host &&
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
      onclick: () => downloadRecord(session.id).catch(toastError),
    },
    icon("download"),
    h("span", { class: "wordy" }, t("Download the record")),
  );
}

/** A damaged table still knows who may do what. */
async function examine() {
  asked = true;
  try {
    const me = session.me = await api(`/ui/tables/${session.id}/me`, { token: session.token });
    finding = me.newer ? "newer" : me.can_export ? "salvageable" : "damaged";
  } catch (error) {
    finding = /** @type {import("../lib/api.js").ApiError} */ (error).status === 404 ? "unknown" : "damaged";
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
