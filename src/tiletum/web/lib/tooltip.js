// One tooltip for the page, on hover and on keyboard focus. Any element with `data-tip="text"` has one.

import { h } from "./dom.js";
import { placeBeside } from "./float.js";

/** @typedef {{ content: import("./dom.js").Child, keepClear?: DOMRect }} Tip */

const SHOW_MS = 280;
const HIDE_MS = 140;
// Until the pointer has rested, the tooltip must not stand in the way of the things under it.
const SETTLE_MS = 700;

const box = h("div", { id: "tooltip", class: "tooltip", role: "tooltip", popover: "manual" });
/** @type {Map<string, (anchor: HTMLElement) => Tip | null>} */
const sources = new Map([["[data-tip]", (anchor) => ({ content: anchor.dataset.tip })]]);
/** @type {HTMLElement | null} */
let current = null;
let timer = 0;

/**
 * Give every element that matches `selector`, now or later, a tooltip made when it is wanted.
 * @param {string} selector
 * @param {(anchor: HTMLElement) => Tip | null} source
 */
export function addTooltips(selector, source) {
  sources.set(selector, source);
}

export function hideTooltip() {
  clearTimeout(timer);
  current?.removeAttribute("aria-describedby");
  current = null;
  box.remove();
}

/** Say it afresh, after what it is about may have changed or gone. */
export function refreshTooltip() {
  if (current) show(current);
}

/** @param {HTMLElement} anchor */
function show(anchor) {
  hideTooltip();
  const tip = anchor.isConnected &&
    [...sources].findLast(([selector]) => anchor.matches(selector))?.[1](anchor);
  if (!tip) return;
  current = anchor;
  anchor.setAttribute("aria-describedby", box.id);
  box.classList.remove("settled");
  box.replaceChildren(h("div", null, tip.content));
  (anchor.closest("dialog, main") ?? document.body).append(box);
  box.showPopover();
  placeBeside(box, anchor, tip.keepClear);
  timer = setTimeout(() => box.classList.toggle("settled", !!box.querySelector("a")), SETTLE_MS);
}

/** @param {Event} event */
function anchorOf({ target }) {
  const anchor = target instanceof Element && target.closest([...sources.keys()].join());
  return /** @type {HTMLElement | null} */ (anchor || null);
}

/** @type {HTMLElement | null} */
let hovered = null;
// Only a pointer that moves asks for a tooltip, not one that a redrawn board happens to slide under.
document.addEventListener("pointermove", (event) => {
  if (event.pointerType === "touch") return;
  const anchor = box.contains(/** @type {Node} */ (event.target)) ? current : anchorOf(event);
  if (anchor === hovered) return;
  hovered = anchor;
  clearTimeout(timer);
  if (!anchor) timer = setTimeout(hideTooltip, HIDE_MS);
  else if (anchor !== current) timer = setTimeout(() => show(anchor), current ? HIDE_MS : SHOW_MS);
});
document.addEventListener("focusin", (event) => {
  if (box.contains(/** @type {Node} */ (event.target))) return;
  const anchor = anchorOf(event);
  hideTooltip();
  if (anchor?.matches(":focus-visible")) timer = setTimeout(() => show(anchor), SHOW_MS);
});
document.addEventListener("pointerdown", (event) => {
  if (!box.contains(/** @type {Node} */ (event.target))) hideTooltip();
});
document.addEventListener("keydown", (event) => event.key === "Escape" && hideTooltip());
