// The waiting room.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { store } from "../lib/store.js";
import { shownLink } from "../widgets/link.js";
import { rulesUrl } from "../widgets/notice.js";
import { alertSettings } from "./alerts.js";
import { tableChat } from "./chat.js";
import { claimAdvice } from "./claims.js";
import { invitation, joinForm } from "./joining.js";
import { lostSeatAdvice, roster, tableActions, terms } from "./roster.js";

/** @import { PageTable } from "../lib/shapes.js" */

/** @param {PageTable} table */
export function waitingRoom(table) {
  const open = table.seats.filter((seat) => seat.open).length;
  return h(
    "section",
    { key: "waiting", class: "waiting-room panel" },
    h(
      "div",
      { class: "waiting-head" },
      h("h2", null, h("bdi", null, table.title ?? t("Waiting room"))),
      h(
        "p",
        { role: "status" },
        tn(
          "The game starts when {n} more player sits down.",
          "The game starts when {n} more players sit down.",
          open,
        ),
      ),
    ),
    h("div", { class: "welcome stack" }, lostSeatAdvice(), claimAdvice() || welcome(table)),
    h(
      "div",
      { class: "company stack" },
      roster(),
      terms(table),
      store.me.seats.length > 0 && [alertSettings(), tableChat()],
    ),
    tableActions(),
  );
}

/** @param {PageTable} table */
function welcome(table) {
  const { invite, seats } = store.me;
  // At a rematch the open seats have names, and are kept for those people.
  const hasRoom = table.seats.some(({ open, name }) => open && !name);
  if (invite && hasRoom) {
    return [
      h("h3", null, t("Invite your friends")),
      h("p", null, t("Whoever opens this link can take an open seat.")),
      shownLink(`/t/${table.id}#invite=${invite}`),
    ];
  }
  if (invitation() && hasRoom) return joinForm();
  return [
    h("h3", null, seats.length ? t("Your seat is ready") : t("You are watching.")),
    h(
      "p",
      null,
      seats.length
        ? t("You can close this page. The game will be on the home page of this browser.")
        : t("To play, ask the host for the invitation link."),
    ),
    h(
      "a",
      { class: "button", href: rulesUrl(), target: "tiletum-rules" },
      icon("book"),
      t("Read the rules meanwhile"),
    ),
  ];
}
