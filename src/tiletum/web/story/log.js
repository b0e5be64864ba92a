// `<story-log>`: the game so far, an entry for each turn.

import { h, LiveElement, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { store } from "../lib/store.js";
import { rich } from "./rich.js";

/** @import { LogEntry } from "../lib/shapes.js" */
/** @import { Context } from "../lib/store.js" */

export class StoryLog extends LiveElement {
  #pages = h("div", { class: "log-pages" });
  // A reversed column keeps the newest line in sight, also after the log was hidden behind a tab.
  #scroller = h("div", { class: "log-scroller", role: "region", tabindex: 0 }, this.#pages);
  /** What the pages show. @type {{ log: LogEntry[], context: Context | null }} */
  #drawn = { log: [], context: null };

  /** @override */
  render() {
    const { log, context } = store;
    if (!context) return;
    patch(this, this.#scroller);
    this.#scroller.ariaLabel = t("Game log");
    const drawn = context === this.#drawn.context ? this.#drawn.log : [];
    const pages = [...this.#pages.children];
    patch(this.#pages, log.map((entry, at) => entry === drawn[at] ? pages[at] : drawEntry(entry, context)));
    this.#drawn = { log, context };
  }
}

/**
 * @param {LogEntry} entry
 * @param {Context} context
 */
export function drawEntry({ kind, seat, title, lines }, context) {
  return h(
    "div",
    { class: [`chapter chapter-${kind}`, seat !== null && `colour-${context.seats[seat].colour}`] },
    h("p", { class: "chapter-title" }, rich(title, context)),
    lines.length > 0 &&
      h("ul", { class: "plain-list" }, lines.map((line) => h("li", null, rich(line, context)))),
  );
}

customElements.define("story-log", StoryLog);
