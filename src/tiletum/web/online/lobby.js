// The waiting room.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { store } from "../lib/store.js";
import { rulesUrl } from "../widgets/notice.js";
import { alertSettings } from "./alerts.js";
import { invitation, joinForm } from "./joining.js";
import { tableLink } from "./links.js";
import { roster, tableActions } from "./roster.js";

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
      h("h2", null, t("Waiting room")),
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
    h("div", { class: "welcome stack" }, welcome()),
    h(
      "div",
      { class: "company stack" },
      roster(),
      terms(table),
      store.me.seats.length > 0 && alertSettings(),
    ),
    tableActions(),
  );
}

function welcome() {
  const { invite, seats } = store.me;
  if (invite) {
    return [
      h("h3", null, t("Invite your friends")),
      h("p", null, t("Whoever opens this link can take an open seat.")),
      tableLink(`#invite=${invite}`),
    ];
  }
  if (invitation()) return joinForm();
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

/** @param {PageTable} table */
function terms({ hints, rules, wrap_steps, even_start }) {
  return h(
    "p",
    { class: "terms muted" },
    [
      rules === 1 &&
      t("This table plays by the rules of our first edition, not those of the published game."),
      even_start && t("Even start: later players in the turn order start with extra VP."),
      wrap_steps === 1 && t("Changing a 6 into a 1, or back, is one step."),
      hints ? t("The coach's hints are allowed.") : t("No hints at this table."),
    ].filter(Boolean).join(" "),
  );
}
