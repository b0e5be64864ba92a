// The coach's panel: in the log's column on a wide screen, above the prompt on a small one.

import { icon } from "../art/icons.js";
import { find, h, patch } from "../lib/dom.js";
import { flush } from "../lib/reactive.js";
import { point } from "./pointer.js";

/** @import { TableBoard } from "../board/board.js" */
/** @import { Child } from "../lib/dom.js" */
/** @typedef {{ kind: string, label: string, body: Child, pointing: import("./pointer.js").Pointing }} Panel */

export class Dock {
  #board;
  #element = h("section", { hidden: true, tabindex: -1 });
  /** @type {Panel["pointing"]} */
  #pointing = {};

  /** @param {TableBoard} board */
  constructor(board) {
    this.#board = board;
    board.bar.prepend(this.#element);
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
    sizes.observe(this.#element);
    sizes.observe(board.logBox.parentElement ?? board);
  }

  #measure() {
    // Set on the board itself, these would restyle all that is on it.
    const { logBox } = this.#board;
    this.#element.style.setProperty("--dock-room", `${logBox.parentElement?.offsetHeight}px`);
    logBox.style.setProperty("--dock-height", `${this.#element.offsetHeight}px`);
  }

  /**
   * @param {Panel | null} panel
   * @param {boolean} [again] bring what it points at back into view
   */
  show(panel, again) {
    const element = this.#element;
    if (!panel && element.hidden) return;
    const hadFocus = element.contains(document.activeElement);
    element.hidden = !panel;
    element.className = `dock panel ${panel?.kind ?? ""}`;
    this.#board.logBox.parentElement?.classList.toggle("under-hint", element.matches(".hint"));
    element.ariaLabel = panel?.label ?? null;
    patch(element, panel?.body);
    if (hadFocus && !element.contains(document.activeElement)) {
      (panel ? element : find("turn-prompt")).focus();
    }
    point(this.#board, this.#pointing = panel?.pointing ?? {}, again);
    element.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Bring what it points at back into view. */
  pointAgain() {
    flush();
    point(this.#board, this.#pointing, true);
  }

  focus() {
    flush();
    this.#element.focus({ preventScroll: true });
  }
}

/**
 * @param {string} name what it does, for tests and for keeping the focus
 * @param {string} picture
 * @param {string} label
 * @param {() => void} onclick
 */
export function iconButton(name, picture, label, onclick) {
  const props = { key: name, "data-coach": name, "aria-label": label, "data-tip": label, onclick };
  return h("button", { ...props, class: "button quiet square" }, icon(picture));
}
