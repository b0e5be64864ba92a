// What has happened since the player's last turn, for someone who comes back to the table.

import { icon } from "../art/icons.js";
import { h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { onChange } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { drawEntry } from "../story/log.js";
import { presence } from "./presence.js";

// A click anywhere else closes it, so it costs a player in a hurry nothing.
const sheet = h("aside", { class: "catch-up panel", popover: "auto", "aria-labelledby": "catch-up-title" });
let wasHidden = document.hidden;

export function watchReturns() {
  document.body.append(sheet);
  onChange(() => store.log.length > 0 && presence.looking, () => {
    const { table, arrival } = store;
    const seen = Math.max(presence.version, arrival?.seen_version ?? 0);
    // An open page has played out what came while it was in sight.
    const wasAway = !presence.version || wasHidden;
    if (presence.looking && wasAway && table?.group && seen < table.turn_version) showCatchUp();
    wasHidden = document.hidden;
  });
  onChange(() => store.sending, () => sheet.togglePopover(false));
}

/** The log after the player's last turn, less the one that they are to play now. */
export function missed() {
  const { log, me, table } = store;
  if (!me.seats.length || table?.status !== "playing") return [];
  const told = log.filter(({ lines }) => lines.length);
  const last = told.findLastIndex(({ kind, seat }) => kind === "turn" && me.seats.includes(seat ?? -1));
  // A turn that a bot played for them is news too.
  const since = told.slice(last + (told[last]?.overdue ? 0 : 1));
  return since.some(({ kind }) => kind === "turn") ? since : [];
}

export function showCatchUp() {
  const [entries, { context }] = [missed(), store];
  if (!entries.length || !context) return;
  const close = () => sheet.hidePopover();
  patch(
    sheet,
    h("h2", { id: "catch-up-title" }, t("Since your last turn")),
    h("div", { class: "missed", tabindex: 0 }, entries.map((entry) => drawEntry(entry, context))),
    h(
      "button",
      { class: "button primary", "data-action": "caught-up", onclick: close },
      icon("check"),
      t("To the table"),
    ),
  );
  sheet.togglePopover(true);
}
