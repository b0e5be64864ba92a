// Modal dialogs on parchment. The browser traps focus, closes on Escape and gives focus back.

import { icon } from "../art/icons.js";
import { h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { watch } from "../lib/reactive.js";

/** @typedef {import("../lib/dom.js").Child} Child */

const TYPING_CHECK_MS = 300;

let opened = 0;

/**
 * Show a dialog. It is drawn again, in place, when observed state that it read changes, or by `redraw`.
 * `closed` resolves to the value passed to `close`, or to undefined if the dialog was dismissed.
 * One that is `unasked` waits while a chat message is being typed, since it would take the keys.
 * @param {{ title: string | (() => string), class?: string, unasked?: boolean }} options
 * @param {(close: (value?: boolean) => void) => Child} draw
 */
export function openDialog(options, draw) {
  const id = `dialog-title-${++opened}`;
  const element = h("dialog", { class: ["dialog panel", options.class], "aria-labelledby": id });
  /** @type {PromiseWithResolvers<boolean | undefined>} */
  const { promise: closed, resolve } = Promise.withResolvers();
  /** @param {boolean} [value] */
  const close = (value) => {
    stop();
    clearTimeout(waiting);
    element.close();
    element.remove();
    resolve(value);
  };
  const redraw = () =>
    patch(
      element,
      h("h2", { id }, typeof options.title === "string" ? options.title : options.title()),
      h("div", { class: "dialog-body" }, draw(close)),
      h(
        "button",
        { class: "button quiet square dialog-close", "aria-label": t("Close"), onclick: () => close() },
        icon("close"),
      ),
    );
  element.addEventListener("close", () => close());
  // The second half of the double click that opened the dialog must not answer it.
  let clicked = false;
  element.addEventListener("click", (event) => {
    if (event.detail > 1 && !clicked) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      clicked = true;
      // A stray click must not throw away what has been filled in.
      if (event.target === element && isOutside(element, event) && !element.querySelector("form")) close();
    }
  }, { capture: true });
  const stop = watch(redraw);
  let waiting = 0;
  const show = () => {
    if (options.unasked && isTyping()) waiting = setTimeout(show, TYPING_CHECK_MS);
    else document.body.appendChild(element).showModal();
  };
  show();
  return { element, close, redraw, closed };
}

function isTyping() {
  return !!document.activeElement?.matches('input[name="message"]:not(:placeholder-shown)');
}

/**
 * Ask a question whose safe answer is no.
 * @param {{ title: string, body: Child, yes: string, no?: string }} question
 * @returns {Promise<boolean>}
 */
export async function confirmDialog({ title, body, yes, no = t("Cancel") }) {
  const dialog = openDialog({ title, class: "confirm" }, (close) => [
    body,
    h(
      "div",
      { class: "dialog-actions" },
      h("button", { class: "button", autofocus: true, "data-answer": "no", onclick: () => close() }, no),
      h("button", { class: "button primary", "data-answer": "yes", onclick: () => close(true) }, yes),
    ),
  ]);
  return await dialog.closed === true;
}

/**
 * @param {Element} element
 * @param {MouseEvent} event
 */
function isOutside(element, { clientX: x, clientY: y }) {
  const box = element.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}
