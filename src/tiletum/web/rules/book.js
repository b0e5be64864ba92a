// What the server sends of the rule book.

/** @typedef {{ id: string, part: string, icon: string, title: string, html: string }} Chapter */
/** @typedef {{ id: string, topic: string, title: string, text: string, notes: string[] }} Answer */
/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string[]} players
 * @property {string} pack in words
 * @property {boolean} earlier_rules
 * @property {number} wrap_gold
 * @property {boolean} even_start
 */
/**
 * @typedef {object} Book
 * @property {Chapter[]} chapters
 * @property {Answer[]} answers
 * @property {number} max_question
 * @property {Table | null} table the one whose figures it gives
 * @property {string} [noTable] why it is not the book of the table that was asked for
 */

import { store } from "../lib/store.js";
import { ApiError, request } from "../lib/transport.js";

const NO_TABLE = [404, 409]; // the statuses of a table that is unknown, or damaged

/**
 * A table that is gone or damaged is no reason to have no rules.
 * @param {string | null} table
 * @returns {Promise<Book>}
 */
export async function fetchBook(table) {
  const path = `/ui/rules/${store.language}`;
  try {
    return await request(path, { query: { table } });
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
 * @returns {Promise<Answer[]>} best first
 */
export function fetchAnswers(question, table) {
  return request(`/ui/rules/${store.language}/search`, { query: { q: question, table } });
}

/** @param {Book} book */
export function parts(book) {
  return [...Map.groupBy(book.chapters, (chapter) => chapter.part)];
}
