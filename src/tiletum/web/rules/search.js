// `<rules-search>`: answers a question as it is typed, and keeps it in the address as `?q=`.

/** @import { BookAnswer, Book } from "../lib/shapes.js" */

import { icon } from "../art/icons.js";
import { h, patch } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { fetchAnswers } from "./book.js";
import { answerText } from "./faq.js";

const PAUSE_MS = 350;

export class RulesSearch extends HTMLElement {
  /** @type {Book | undefined} */
  #book;
  #timer = 0;
  #latest = 0;
  #status = h("p", { class: "search-status", role: "status" });
  #results = h("ol", { class: "results plain-list" });
  #field = h("input", {
    id: "question",
    class: "field",
    type: "search",
    autocomplete: "off",
    value: new URLSearchParams(location.search).get("q"),
    oninput: () => this.#askSoon(),
  });

  /** @param {Book} book */
  update(book) {
    this.#book = book;
    this.#field.placeholder = t("Can I turn a 6 into a 1?");
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.#ask();
    };
    const form = h(
      "form",
      { onsubmit },
      h("label", { for: "question" }, t("Ask a question")),
      this.#field,
      h("button", { class: "button primary" }, icon("search"), h("span", null, t("Search"))),
    );
    this.replaceChildren(form, this.#status, this.#results);
    if (this.#field.value) this.#ask();
    else this.#show("", []);
  }

  #askSoon() {
    clearTimeout(this.#timer);
    this.#latest++;
    if (this.#field.value.trim()) this.#timer = setTimeout(() => this.#ask(), PAUSE_MS);
    else {
      this.#keep("");
      this.#show("", []);
    }
  }

  async #ask() {
    clearTimeout(this.#timer);
    const request = ++this.#latest;
    // One character over the limit is enough for the server to say so, and still fits in an address.
    const question = [...this.#field.value].slice(0, (this.#book?.max_question ?? 0) + 1).join("");
    this.#keep(question);
    this.#status.textContent = t("Searching…");
    try {
      const answers = await fetchAnswers(question, this.#book?.table?.id);
      const none = t("The rule book has no answer to that. Try other words, or look through the contents.");
      const status = answers.length ? tn("{n} answer", "{n} answers", answers.length) : none;
      if (request === this.#latest) this.#show(status, answers);
    } catch (error) {
      if (request === this.#latest) this.#show(/** @type {Error} */ (error).message, []);
    }
  }

  /** @param {string} question */
  #keep(question) {
    const address = new URL(location.href);
    if (question) address.searchParams.set("q", question);
    else address.searchParams.delete("q");
    history.replaceState(null, "", address);
  }

  /**
   * @param {string} status
   * @param {BookAnswer[]} answers
   */
  #show(status, answers) {
    this.#status.textContent = status;
    patch(
      this.#results,
      answers.map((answer) => {
        const chapter = this.#book?.chapters.find((each) => each.id === answer.topic);
        return h("li", { key: answer.id }, h("h2", null, answer.title), answerText(answer, chapter));
      }),
    );
  }
}
