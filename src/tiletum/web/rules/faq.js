// The FAQ, in the order of the chapters.

/** @import { BookAnswer, Book, BookChapter } from "../lib/shapes.js" */

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { partTitle, picture } from "./chapters.js";

/** @param {Book} book */
export function faqPages(book) {
  const byTopic = Map.groupBy(book.answers, (answer) => answer.topic);
  const groups = book.chapters.map((chapter) => {
    const answers = byTopic.get(chapter.id);
    return answers && [
      h("h3", null, picture(chapter.icon), chapter.title),
      answers.map((answer) =>
        h(
          "details",
          { id: `faq-${answer.id}` },
          h("summary", null, answer.title),
          answerText(answer, chapter),
        )
      ),
    ];
  });
  return h("section", { id: "faq", class: "part faq" }, partTitle(t("Questions and answers")), groups);
}

/**
 * @param {BookAnswer} answer
 * @param {BookChapter} [chapter] the one that gives the whole rule
 */
export function answerText(answer, chapter) {
  const link = chapter && h("a", { class: "rule-link", href: `#${chapter.id}` }, icon("book"), chapter.title);
  const notes = answer.notes.map((note) => h("p", { class: "note" }, note));
  return h("div", { class: "answer" }, h("p", null, answer.text), notes, link);
}
