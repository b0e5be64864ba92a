// Joins the waiting room, the players' controls and the turn alerts to the table page.

import { find, h, patch } from "../lib/dom.js";
import "../lib/header.js";
import { onLanguage, t } from "../lib/i18n.js";
import { menuItems, promptButtons, settingRows } from "../table/seams.js";
import { session } from "../table/session.js";
import { alertSettings, watchTurns } from "./alerts.js";
import { closedEarly, exportButton, faultyTable } from "./dead-end.js";
import { resign } from "./host.js";
import { takeInvitation, tellIfTooLate } from "./joining.js";
import { showWatchLink } from "./links.js";
import { waitingRoom } from "./lobby.js";
import { isLive, showRoster } from "./roster.js";

/** Until then, a player would be greeted as a stranger. */
let rightsKnown = false;

function draw() {
  const shown = screen();
  document.documentElement.classList.toggle("in-lobby", !!shown);
  patch(find("#lobby"), shown && [h(/** @type {"div"} */ ("page-header")), shown]);
}

function screen() {
  const { table, fault } = session;
  if (fault) return faultyTable(draw);
  if (!table || !rightsKnown || table.view) return null;
  return table.status === "closed" ? closedEarly() : waitingRoom(table, draw);
}

takeInvitation();
addEventListener("hashchange", () => {
  takeInvitation();
  draw();
});
session.addEventListener("table", () => {
  rightsKnown = true;
  tellIfTooLate();
  draw();
});
session.addEventListener("change", draw);
onLanguage(draw);
watchTurns();

menuItems.push(() =>
  isLive()
    ? { icon: "person", label: t("Players and links"), action: showRoster }
    : { icon: "link", label: t("Let others watch"), action: showWatchLink }
);
menuItems.push(() => {
  const [seat, ...others] = session.me.seats;
  const alone = isLive() && seat !== undefined && !others.length;
  return alone && { icon: "bot", label: t("Resign to a bot"), action: () => resign(seat) };
});
settingRows.push(() => session.me.seats.length > 0 && alertSettings());
promptButtons.push(() => session.table?.status === "closed" && exportButton("button dark"));
