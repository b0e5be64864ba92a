// Who sits at the table, and what this browser may do about it. In the waiting room, and later in the menu.

import { icon } from "../art/icons.js";
import { badge, piece } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { isolate, t, tc } from "../lib/i18n.js";
import { player } from "../lib/player.js";
import { watch } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { duration } from "../lib/time.js";
import { button } from "../widgets/button.js";
import { openDialog } from "../widgets/dialog.js";
import { showDifferences } from "../widgets/differences.js";
import { levelPortrait } from "../widgets/levels.js";
import { showLink } from "../widgets/link.js";
import { seatNames } from "../widgets/names.js";
import { toastError } from "../widgets/notice.js";
import { showPersonalLink } from "../widgets/personal-link.js";
import { askHost, claimAdvice, claimSeat, ownClaim } from "./claims.js";
import { group, secondsLeft } from "./group.js";
import { closeTable, giveToBot, reissue, reopen, resign } from "./host.js";
import { invitation } from "./joining.js";

/** @import { PageTable, PublicSeat } from "../lib/shapes.js" */

export function showRoster() {
  if (document.querySelector("dialog.players")) return;
  const title = () => store.table?.title ?? t("Players and links");
  const dialog = openDialog({ title, class: "players" }, () => [
    lostSeatAdvice(),
    claimAdvice() ||
    invitation() && h("p", null, t("Every seat is taken. If one is yours, say so; or else you can watch.")),
    roster(),
    store.table && terms(store.table),
    tableActions(),
  ]);
  const hadSeat = store.me.seats.length > 0 || store.me.host;
  // It has done its work once a visitor has a seat, or the waiting room is back.
  dialog.closed.then(watch(() => {
    if (!isLive() || !store.table?.started || !hadSeat && store.me.seats.length) queueMicrotask(dialog.close);
  }));
}

export function isLive() {
  return !store.fault && ["waiting", "playing"].includes(store.table?.status ?? "");
}

export function lostSeatAdvice() {
  const seat = store.table?.seats[store.me.lost_seat ?? -1];
  if (!seat) return null;
  const words = seat.bot
    ? t("The host has given your seat to a bot.")
    : seat.open
    ? t("The host has opened your seat again.")
    : t("The host has made a new link for your seat, now that of {name}. The old one no longer plays.", {
      name: isolate(seat.name ?? ""),
    });
  return h("p", { class: "advice lost-seat", role: "status" }, icon("warning"), words);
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

/** @param {PageTable} table */
export function terms({ hints, rules, wrap_steps, even_start, edited, turn_seconds, group, rated }) {
  const differences = () => showDifferences(store.id).catch(toastError);
  const ownPack = edited && h(
    "div",
    { class: "own-pack" },
    h(
      "b",
      null,
      t("This table's map and tiles have been edited. The rule book shows them as they are here."),
    ),
    button("differences", "list", t("See what differs"), differences),
  );
  return h(
    "div",
    { class: "terms muted" },
    ownPack,
    [
      rules === 1 &&
      t("This table plays by the rules of our first edition, not those of the published game."),
      even_start && t("Even start: later players in the turn order start with extra VP."),
      wrap_steps === 1 && t("Changing a 6 into a 1, or back, is one step."),
      group && turn_seconds &&
      t("Each turn may take {time}. After that, any other player can have a bot play it.", {
        time: duration(turn_seconds),
      }),
      hints ? t("The coach's hints are allowed.") : t("No hints at this table."),
      rated ? t("The game is rated.") : t("The game is not rated."),
    ].filter(Boolean).join(" "),
  );
}

export function tableActions() {
  const { me, table } = store;
  const close = () => closeTable().catch(toastError);
  return h(
    "div",
    { key: "actions", class: "table-actions" },
    me.seats.length > 0 &&
      button(
        "seat-link",
        "person",
        t("Play on another device"),
        player.forgetful ? showSeatLink : showPersonalLink,
      ),
    me.invite && table?.group && table.started &&
      button("invite-link", "link", t("The invitation"), showInvitation),
    button("watch-link", "link", t("Let others watch"), showWatchLink),
    me.host && button("close", "close", t("Close the table"), close),
  );
}

export function showWatchLink() {
  showLink(
    t("Let others watch"),
    t("Anyone with this link can follow the game, but cannot play."),
    `/t/${store.id}`,
  );
}

function showInvitation() {
  const about = t(
    "A player who has lost their seat's browser opens this, says which seat is theirs, and you confirm it.",
  );
  showLink(t("The invitation"), about, `/t/${store.id}#invite=${store.me.invite}`);
}

function showSeatLink() {
  const about = t("Open this link there. Keep it to yourself: whoever has it plays as you.");
  showLink(t("Play on another device"), about, `/t/${store.id}#seat=${store.token}`);
}

/**
 * @param {PublicSeat} seat
 * @param {number} number
 * @param {string} name
 */
function row(seat, number, name) {
  const { bot, open, colour } = seat;
  const status = store.me.seats.includes(number)
    ? tc("seat", "You")
    : bot
    ? tc("seat", "Bot")
    : !open
    ? t("Has joined")
    : seat.name
    ? t("Has yet to accept the rematch…")
    : t("Waiting for a friend…");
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
      seatActions(seat, number),
    ),
  );
}

/**
 * @param {PublicSeat} seat
 * @param {number} number
 */
function seatActions({ bot, open, name }, number) {
  const { seats, host, reopenable } = store.me;
  const [mine, invite] = [seats.includes(number), invitation()];
  // A host who has opened a friend's link holds that seat too, and must still be able to hand it on.
  const hosted = host && (!mine || seats.length > 1 && !!store.table?.group);
  const isOverdue = open && seats.length > 0 && (secondsLeft() ?? 1) <= 0;
  const claim = host && group.claims.find((each) => each.seat === number && !each.mine);
  const canReopen = hosted && !bot && reopenable.includes(number);
  return [
    invite && name && !bot && !ownClaim() &&
    button("claim", "person", t("This is my seat"), () => claimSeat(number, invite)),
    claim && button("answer", "bell", t("Answer the request"), () => askHost(claim)),
    mine && button("resign", "bot", t("Resign"), () => resign(number)),
    canReopen && button("reopen", "undo", t("Open again"), () => reopen(number)),
    hosted && !open && (!canReopen || !!store.table?.started) &&
    button("reissue", "link", bot ? t("Give to a person") : t("New link"), () => reissue(number)),
    (hosted && !mine || isOverdue) && !bot &&
    button("bot", "bot", t("Give to a bot"), () => giveToBot(number)),
  ];
}
