// `<story-log>`: the game so far, a chapter for each turn.

import { h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { rich } from "./rich.js";

/** @import { Chapter, Context, Scene } from "./scene.js" */

export class StoryLog extends HTMLElement {
  #pages = h("div", { class: "log-pages" });
  // A reversed column keeps the newest line in sight, also after the log was hidden behind a tab.
  #scroller = h("div", { class: "log-scroller", role: "region", tabindex: 0 }, this.#pages);

  connectedCallback() {
    this.replaceChildren(this.#scroller);
  }

  /**
   * @param {Pick<Scene, "log">} scene its chapters replace all from the first of them on
   * @param {Context} context
   */
  update({ log }, context) {
    this.#scroller.setAttribute("aria-label", t("Game log"));
    if (!log.length) return;
    const told = [...this.#pages.children].slice(0, log[0].index);
    patch(this.#pages, told, log.map((chapter) => drawChapter(chapter, context)));
  }
}

/**
 * @param {Chapter} chapter
 * @param {Context} context
 */
function drawChapter({ kind, seat, title, lines }, context) {
  return h(
    "div",
    { class: [`chapter chapter-${kind}`, seat !== null && `colour-${context.seats[seat].colour}`] },
    h("p", { class: "chapter-title" }, rich(title, context)),
    lines.length > 0 &&
      h("ul", { class: "plain-list" }, lines.map((line) => h("li", null, rich(line, context)))),
  );
}

customElements.define("story-log", StoryLog);
