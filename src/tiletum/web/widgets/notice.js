// Passing messages: toasts for everyone, announcements for screen readers, links to the rule book.

import { icon } from "../art/icons.js";
import { here } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

const TOAST_MS = 7000;
const KEPT_ANNOUNCEMENTS = 20;

const toasts = h("div", { class: "toasts", role: "status", popover: "manual" });
const announcer = h("div", { id: "announcer", class: "visually-hidden", role: "log", "aria-live": "polite" });
document.body.append(toasts, announcer);
toasts.showPopover();

/**
 * Show a message for a few seconds, in place of the one before.
 * @param {string} text
 * @param {{ error?: boolean, rule?: string | null, picture?: string }} [options]
 */
export function toast(text, { error = false, rule, picture = error ? "warning" : "check" } = {}) {
  const close = h(
    "button",
    { class: "button quiet square", "aria-label": t("Close"), onclick: () => note.remove() },
    icon("close"),
  );
  const note = h(
    "div",
    { class: ["toast panel", error && "error"], "data-picture": picture },
    icon(picture),
    h("p", null, text, " ", rule && ruleLink(rule)),
    close,
  );
  toasts.replaceChildren(note);
  toasts.hidePopover();
  toasts.showPopover(); // above a dialog that opened since
  const expire = () => note.matches(":hover, :focus-within") ? setTimeout(expire, TOAST_MS) : note.remove();
  setTimeout(expire, TOAST_MS);
}

/** @param {string} picture take away the message now shown, if it has this one */
export function dismissToast(picture) {
  toasts.querySelector(`[data-picture="${picture}"]`)?.remove();
}

/** @param {unknown} error anything caught; an ApiError also links to its rule */
export function toastError(error) {
  const { message, rule } = /** @type {import("../lib/transport.js").ApiError} */ (error);
  toast(message, { error: true, rule });
}

/** @param {string} text read out by screen readers, after what they are reading now */
export function announce(text) {
  announcer.append(h("p", null, text));
  if (announcer.childElementCount > KEPT_ANNOUNCEMENTS) announcer.firstElementChild?.remove();
}

/** @param {string} [topic] the rule book's address, with the table whose page this is, if any */
export function rulesUrl(topic) {
  const { table } = here();
  return `/rules${table ? `?${new URLSearchParams({ table })}` : ""}${topic ? `#${topic}` : ""}`;
}

/**
 * @param {string} topic
 * @param {string} [text]
 */
export function ruleLink(topic, text = t("See the rule")) {
  return h("a", { class: "rule-link", href: rulesUrl(topic), target: "tiletum-rules" }, icon("book"), text);
}
