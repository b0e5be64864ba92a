// What the people of a table have besides their game: chat, claims to seats, and a clock.

import { fetchGroup } from "../lib/api.js";
import { observed, onChange } from "../lib/reactive.js";
import { store } from "../lib/store.js";

/** @import { ChatLine, Claim } from "../lib/shapes.js" */

export const group = observed({
  /** Whether the rest has come yet. */
  known: false,
  chat: /** @type {ChatLine[]} */ ([]),
  claims: /** @type {Claim[]} */ ([]),
  notified: /** @type {number[]} */ ([]),
  /** The number of the last message that the player has read here. */
  read: 0,
  /** By the server's clock, in seconds since 1970. It moves only while the page shows a deadline. */
  now: Date.now() / 1000,
});

let clockAhead = 0;
let latestRequest = 0;

export function followGroup() {
  onChange(() => {
    const { table, token, online } = store;
    return table && (table.group || table.asides > 0) && online &&
      `${table.asides} ${table.turn_version} ${table.status} ${token}`;
  }, refreshGroup);
  setInterval(() => store.table?.group && store.table.deadline && tick(), 1000);
}

export async function refreshGroup() {
  if (!store.table || !store.online) return;
  const mine = ++latestRequest;
  const answer = await fetchGroup(store.id, store.token, lastNumber()).catch(() => null);
  if (!answer || mine !== latestRequest) return;
  clockAhead = answer.now - Date.now() / 1000;
  if (answer.chat.length) group.chat = [...group.chat, ...answer.chat];
  Object.assign(group, { claims: answer.claims, notified: answer.notified, known: true });
  tick();
}

export function lastNumber() {
  return group.chat.at(-1)?.number ?? 0;
}

/** Null at a table with no time limit, or with nobody to wait for. */
export function secondsLeft() {
  const { table } = store;
  return table?.group && table.deadline && group.known ? table.deadline - group.now : null;
}

function tick() {
  group.now = Date.now() / 1000 + clockAhead;
}
