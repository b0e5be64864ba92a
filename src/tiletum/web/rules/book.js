// What the server sends of the rule book.

import { packInUse } from "../lib/own-box.js";
import { store } from "../lib/store.js";
import { ApiError, request } from "../lib/transport.js";

/** @import { Book, BookAnswer } from "../lib/shapes.js" */

const NO_TABLE = [404, 409]; // the statuses of a table that is unknown, or damaged

/** The body that asks for the rules of the player's own box, while the book is of that. */
let ofOwnBox = /** @type {{ pack: object } | undefined} */ (undefined);

/**
 * A table that is gone or damaged is no reason to have no rules.
 * @param {string | null} table
 * @returns {Promise<Book & { noTable?: string }>} with the reason, if it is not that table's book
 */
export async function fetchBook(table) {
  const path = `/ui/rules/${store.language}`;
  const pack = !table && await packInUse();
  ofOwnBox = pack ? { pack } : undefined;
  try {
    return await request(path, { query: { table }, body: ofOwnBox });
  } catch (error) {
    if (!(error instanceof ApiError && table && NO_TABLE.includes(error.status))) throw error;
    /** @type {Book} */
    const book = await request(path);
    return { ...book, noTable: error.message };
  }
}

/**
 * @param {string} question
 * @param {string} [table]
 * @returns {Promise<BookAnswer[]>} best first
 */
export function fetchAnswers(question, table) {
  return request(`/ui/rules/${store.language}/search`, { query: { q: question, table }, body: ofOwnBox });
}

/** @param {Book} book */
export function parts(book) {
  return [...Map.groupBy(book.chapters, (chapter) => chapter.part)];
}
