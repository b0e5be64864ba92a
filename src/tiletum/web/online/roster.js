// Who sits at the table, and what this browser may do about it. In the waiting room, and later in the menu.

import { icon } from "../art/icons.js";
import { badge, piece } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { t, tc } from "../lib/i18n.js";
import { watch } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { openDialog } from "../widgets/dialog.js";
import { levelPortrait } from "../widgets/levels.js";
import { seatNames } from "../widgets/names.js";
import { toastError } from "../widgets/notice.js";
import { closeTable, giveToBot, hostToken, reissue, resign } from "./host.js";
import { showSeatLink, showWatchLink } from "./links.js";

/** @import { PublicSeat } from "../lib/shapes.js" */

export function showRoster() {
  const dialog = openDialog(
    { title: t("Players and links"), class: "players" },
    () => [roster(), tableActions()],
  );
  dialog.closed.then(watch(() => isLive() || dialog.close()));
}

export function isLive() {
  return !store.fault && ["waiting", "playing"].includes(store.table?.status ?? "");
}

export function roster() {
  const seats = store.table?.seats ?? [];
  const names = seatNames(seats);
  return h(
    "ul",
    { class: "plain-list roster" },
    seats.map((seat, number) => row(seat, number, names[number])),
  );
}

export function tableActions() {
  const close = () => closeTable().catch(toastError);
  return h(
    "div",
    { key: "actions", class: "table-actions" },
    store.me.seats.length > 0 && button("seat-link", "person", t("Play on another device"), showSeatLink),
    button("watch-link", "link", t("Let others watch"), showWatchLink),
    hostToken() && button("close", "close", t("Close the table"), close),
  );
}

/**
 * @param {PublicSeat} seat
 * @param {number} number
 * @param {string} name
 */
function row({ bot, open, colour }, number, name) {
  const mine = store.me.seats.includes(number);
  const hosted = !mine && !!hostToken();
  const status = mine
    ? tc("seat", "You")
    : bot
    ? tc("seat", "Bot")
    : open
    ? t("Waiting for a friend…")
    : t("Has joined");
  return h(
    "li",
    { key: number, class: [`colour-${colour}`, open && "open"] },
    bot
      ? levelPortrait(bot)
      : h("span", { class: "cameo" }, open ? icon("person") : piece("architect", colour)),
    h(
      "span",
      { class: "occupant", id: `occupant-${number}` },
      h("b", null, badge(colour), " ", h("bdi", null, name)),
      h("small", { class: "muted" }, status),
    ),
    h(
      "span",
      { class: "seat-actions", role: "group", "aria-labelledby": `occupant-${number}` },
      mine && button("resign", "bot", t("Resign"), () => resign(number)),
      hosted && !open &&
        button("reissue", "link", bot ? t("Give to a person") : t("New link"), () => reissue(number)),
      hosted && !bot && button("bot", "bot", t("Give to a bot"), () => giveToBot(number)),
    ),
  );
}

/**
 * @param {string} action
 * @param {string} picture
 * @param {string} label
 * @param {() => void} onclick
 */
function button(action, picture, label, onclick) {
  return h("button", { key: action, class: "button", "data-action": action, onclick }, icon(picture), label);
}
