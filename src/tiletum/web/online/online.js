// Joins the waiting room, the players' controls, chat and the turn alerts to the table page.

import { IS_LOCAL } from "../lib/address.js";
import { find, h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { player } from "../lib/player.js";
import { renewPush } from "../lib/push.js";
import { onChange, watch } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { cornerItems, menuItems, promptNotes, settingRows } from "../table/extensions.js";
import { openDialog } from "../widgets/dialog.js";
import { toast, toastError } from "../widgets/notice.js";
import { alertSettings, watchTurns } from "./alerts.js";
import { missed, showCatchUp, watchReturns } from "./catch-up.js";
import { chatButton, startChat } from "./chat.js";
import { ownClaim, watchClaims } from "./claims.js";
import { closedEarly, exportButton, faultyTable } from "./dead-end.js";
import { followGroup } from "./group.js";
import { closeTable, resign } from "./host.js";
import { invitation, joining, takeInvitation } from "./joining.js";
import { waitingRoom } from "./lobby.js";
import { turnNotes, watchOtherGames } from "./notes.js";
import { watchPresence } from "./presence.js";
import { isLive, showRoster, showWatchLink } from "./roster.js";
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

/** Someone who expects a seat and has none is shown who has them, and what they can do about it. */
function isSeatless() {
  const expectsSeat = joining.isFresh && !joining.sending && !!invitation() || store.me.lost_seat !== null ||
    !!ownClaim();
  return store.table?.status === "playing" && !store.me.seats.length && expectsSeat;
}

function warnOfForgetting() {
  if (!player.forgetful || !store.me.seats.length) return;
  openDialog({ title: t("Keep this page's address") }, () => [
    h("p", null, player.forgetful),
    h(
      "p",
      null,
      t("Your seat is in the address of this page. Bookmark it to come back, and do not pass it on."),
    ),
  ]);
}

takeInvitation();
addEventListener("hashchange", takeInvitation);
watch(draw);
for (
  const start of [
    watchTurns,
    followGroup,
    watchPresence,
    watchReturns,
    watchClaims,
    watchOtherGames,
    startChat,
  ]
) start();
onChange(isSeatless, () => isSeatless() && showRoster());
onChange(() => !!player.forgetful && store.me.seats.length > 0, warnOfForgetting);
onChange(() => store.table?.group && store.language, () => store.table?.group && renewPush());
let wasRated = false;
onChange(() => store.table?.rated, () => {
  if (wasRated) toast(t("A hint, the review or the record was opened, so this game will not be rated."));
  wasRated = !!store.table?.rated;
});

cornerItems.push(chatButton);
promptNotes.push(turnNotes);
menuItems.push(
  () =>
    IS_LOCAL
      ? isLive() && store.me.host &&
        { icon: "close", label: t("Close the table"), action: () => closeTable().catch(toastError) }
      : isLive()
      ? { icon: "person", label: t("Players and links"), action: showRoster }
      : { icon: "link", label: t("Let others watch"), action: showWatchLink },
  () => missed().length > 0 && { icon: "clock", label: t("Since your last turn"), action: showCatchUp },
  () => {
    const [seat, ...others] = store.me.seats;
    const alone = isLive() && seat !== undefined && !others.length;
    return alone && { icon: "bot", label: t("Resign to a bot"), action: () => resign(seat) };
  },
);
settingRows.push(() => store.me.seats.length > 0 && alertSettings());
promptNotes.push(() => store.table?.status === "closed" && exportButton("button dark"));
