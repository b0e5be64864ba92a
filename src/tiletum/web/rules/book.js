// What the server sends of the rule book.

/** @typedef {{ id: string, part: string, icon: string, title: string, html: string }} Chapter */
/** @typedef {{ id: string, topic: string, title: string, text: string }} Answer */
/** @typedef {{ chapters: Chapter[], answers: Answer[], max_question: number }} Book */

import { api } from "../lib/api.js";
import { language } from "../lib/i18n.js";

/** @returns {Promise<Book>} */
export function fetchBook() {
  return api(`/ui/rules/${language()}`);
}

/**
 * @param {string} question
 * @returns {Promise<Answer[]>} best first
 */
export function fetchAnswers(question) {
  return api(`/ui/rules/${language()}/search?${new URLSearchParams({ q: question })}`);
}

/** @param {Book} book */
export function parts(book) {
  return [...Map.groupBy(book.chapters, (chapter) => chapter.part)];
}
