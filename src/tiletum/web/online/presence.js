// Tells the server what the player has seen, so that it sends them no notice of it.

import { player } from "../lib/player.js";
import { dismissNotices } from "../lib/push.js";
import { observed, onChange } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { request } from "../lib/transport.js";
import { group } from "./group.js";

// A page left open on a desk is not being looked at.
const IDLE_MS = 5 * 60_000;
// Someone who closes the page just as their turn comes has not seen it. The server waits longer than this.
const GLANCE_MS = 1000;

/** `version` is the last that they were looking at, on this visit. */
export const presence = observed({ looking: !document.hidden, version: 0 });
let idleTimer = 0, glanceTimer = 0;

export function watchPresence() {
  for (const name of ["visibilitychange", "pointerdown", "pointermove", "keydown"]) {
    document.addEventListener(name, stir, { passive: true });
  }
  stir();
  onChange(() => {
    const { table, token, online } = store;
    return table?.group && token && online && presence.looking &&
      `${table.turn_version} ${table.status} ${table.asides} ${group.read} ${token}`;
  }, () => glanceTimer ||= setTimeout(report, GLANCE_MS));
}

function stir() {
  if (presence.looking === document.hidden) presence.looking = !document.hidden;
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => presence.looking = false, IDLE_MS);
}

function report() {
  glanceTimer = 0;
  const { table, token } = store;
  if (!table?.group || !token || !presence.looking || player.forgetful) return;
  presence.version = table.version;
  const chat_read = Math.max(group.read, store.arrival?.chat_read ?? 0);
  const body = { version: table.version, asides: table.asides, chat_read };
  request(`/ui/me/tables/${store.id}/seen`, { body }).catch(() => {}); // at worst, a needless notice
  dismissNotices(store.id);
}
