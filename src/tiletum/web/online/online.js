// Joins the waiting room, the players' controls and the turn alerts to the table page.

import { find, h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { onChange, watch } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { menuItems, promptButtons, settingRows } from "../table/extensions.js";
import { alertSettings, watchTurns } from "./alerts.js";
import { closedEarly, exportButton, faultyTable } from "./dead-end.js";
import { resign } from "./host.js";
import { takeInvitation, tellIfTooLate } from "./joining.js";
import { showWatchLink } from "./links.js";
import { waitingRoom } from "./lobby.js";
import { isLive, showRoster } from "./roster.js";
import "../widgets/header.js";

function draw() {
  const shown = screen();
  document.documentElement.classList.toggle("in-lobby", !!shown);
  patch(find("#lobby"), shown && [h(/** @type {"div"} */ ("page-header")), shown]);
}

function screen() {
  const { table, fault } = store;
  if (fault) return faultyTable();
  if (!table || table.started) return null;
  return table.status === "closed" ? closedEarly() : waitingRoom(table);
}

takeInvitation();
addEventListener("hashchange", takeInvitation);
onChange(() => store.table, tellIfTooLate);
watch(draw);
watchTurns();

menuItems.push(() =>
  isLive()
    ? { icon: "person", label: t("Players and links"), action: showRoster }
    : { icon: "link", label: t("Let others watch"), action: showWatchLink }
);
menuItems.push(() => {
  const [seat, ...others] = store.me.seats;
  const alone = isLive() && seat !== undefined && !others.length;
  return alone && { icon: "bot", label: t("Resign to a bot"), action: () => resign(seat) };
});
settingRows.push(() => store.me.seats.length > 0 && alertSettings());
promptButtons.push(() => store.table?.status === "closed" && exportButton("button dark"));
