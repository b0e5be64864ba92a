// Getting a table's review from the server, and going on from one of its turns.

import { visit } from "../lib/address.js";
import { fetchComponents, fetchReview, fetchRights, fetchScene } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { createTable, tokenFor } from "../lib/player.js";
import { ApiError, request } from "../lib/transport.js";
import { playerName } from "../widgets/names.js";

/** @import { LogEntry, Review } from "../lib/shapes.js" */
/** @import { Context } from "../lib/store.js" */
/** A review, with what it takes to show it. @typedef {Review & { context: Context, log: LogEntry[], canExport: boolean }} Study */

const POLL_MS = 400;
const RETRY_MS = 2000;

/**
 * Have the review worked out, if it is not kept yet.
 * @param {string} id
 * @param {(done: number, total: number) => void} onProgress
 * @returns {Promise<Study>}
 */
export async function loadStudy(id, onProgress) {
  const token = await tokenFor(id);
  const begin = () => request(`/ui/tables/${id}/review`, { method: "POST", token });
  await begin();
  for (;;) {
    try {
      const review = await fetchReview(id, token);
      if (review.status === "done") return { ...review, ...await setting(id, token) };
      if (review.status === "failed") throw new Error(t("The coach could not finish the review."));
      onProgress(review.done, review.total);
      if (review.status === "idle") await begin();
      await pause(POLL_MS);
    } catch (error) {
      // The work goes on, or is taken up again, once the server is back.
      if (!(error instanceof ApiError) || ![0, 502, 503].includes(error.status)) throw error;
      await pause(RETRY_MS);
    }
  }
}

/**
 * Go to a practice table that stands just before that turn, with the reader in its seat.
 * @param {string} id
 * @param {number} turn from 1
 */
export async function playFrom(id, turn) {
  const route = `/ui/tables/${id}/turns/${turn}/table`;
  visit(await createTable({ name: playerName() }, route, await tokenFor(id)));
}

/**
 * @param {string} id
 * @param {string | null} token
 */
async function setting(id, token) {
  const [{ table: { seats }, log }, components, me] = await Promise.all([
    fetchScene(id),
    fetchComponents(id),
    fetchRights(id, token),
  ]);
  return { context: { id, seats, components, mine: me.seats }, log, canExport: me.can_export };
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
