// What one does with a game that is over: play another like it, or keep its record.

import { fetchRecord } from "../lib/api.js";
import { createTable, tokenFor } from "../lib/tokens.js";
import { request } from "../lib/transport.js";

/** @import { Context } from "../lib/store.js" */

/**
 * Go to a new table with the same seats, options and pack, and new dice. Whoever played from another
 * browser gets an open seat, and so needs a new invitation.
 * @param {Context} context
 */
export async function rematch({ id, seats, mine }) {
  /** @type {object} */
  const like = await request(`/ui/tables/${id}/again`);
  const again = seats.map(({ name, bot, colour }, seat) =>
    bot ? { bot, colour } : mine.includes(seat) ? { name, colour } : { open: true, colour }
  );
  const created = await createTable({ ...like, seats: again });
  location.assign(`/t/${created.id}`);
}

/** @param {string} id */
export async function downloadRecord(id) {
  const record = await fetchRecord(id, tokenFor(id));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(record, null, 1)], { type: "application/json" }));
  link.download = `tiletum-${new Date().toLocaleDateString("sv")}.json`; // Swedish dates are ISO 8601
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
