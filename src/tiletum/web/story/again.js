// What one does with a game that is over: play another like it, or keep its record.

import { fetchRecord } from "../lib/api.js";
import { datedName, download } from "../lib/files.js";
import { createTable, tokenFor } from "../lib/player.js";
import { store } from "../lib/store.js";

/**
 * Sit down to the table's one rematch, and give its address.
 * @param {string} id
 */
export function rematch(id) {
  return createTable({}, `/api/tables/${id}/rematch`, store.token);
}

/** @param {string} id */
export async function downloadRecord(id) {
  const record = await fetchRecord(id, store.token ?? await tokenFor(id));
  download(new Blob([JSON.stringify(record, null, 1)], { type: "application/json" }), datedName("json"));
}
