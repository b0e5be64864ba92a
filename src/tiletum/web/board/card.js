// The card that a click on a spot opens: what the thing is, and a button for each way to use it.

import { icon } from "../art/icons.js";
import { h, patch } from "../lib/dom.js";
import { placeBeside } from "../lib/float.js";
import { t } from "../lib/i18n.js";
import { ruleLink } from "../widgets/notice.js";
import { describe } from "./describe.js";
import { layout } from "./layout.js";
import { heading, mainOffers, preview, refusal, tooDear, withoutTile } from "./preview.js";
import { needsStreet, street } from "./street.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Offer } from "../lib/shapes.js" */
/** @import { Position } from "../lib/store.js" */
/** @import { Part } from "./part.js" */

/**
 * @typedef {object} Opening
 * @property {HTMLElement} anchor
 * @property {string} key
 * @property {Position} position
 * @property {Offer[]} offers
 * @property {(offer: Offer) => void} choose
 * @property {(offer: Offer | null) => void} consider an offer has the pointer or the focus, or none has
 */

const GAP = 4;

/** @type {(Opening & { element: HTMLElement }) | null} */
export let card = null;

/** @param {Opening} opening */
export function openCard(opening) {
  closeCard();
  const { anchor, offers } = opening;
  const element = h("div", { class: "card about panel", role: "dialog", popover: "manual", tabindex: -1 });
  fill(element, opening);
  element.addEventListener("keydown", onKey);
  (anchor.closest("dialog, main") ?? document.body).append(element);
  element.showPopover();
  place(element, anchor, offers);
  card = { ...opening, element };
  for (const { target } of offers) document.querySelector(`[data-spot="${target}"]`)?.classList.add("target");
  /** @type {HTMLElement} */ (element.querySelector("[aria-pressed=true]") ?? element.querySelector("button"))
    .focus({ preventScroll: true });
}

/**
 * It never covers the turn's controls, or a press meant for Undo would play a move.
 * @param {HTMLElement} element
 * @param {HTMLElement} anchor
 * @param {Offer[]} offers
 */
function place(element, anchor, offers) {
  const controls = anchor.closest("table-board")?.querySelector(".controls")?.getBoundingClientRect();
  if (layout.compact) {
    element.classList.add(`on-${layout.name}`);
    element.style.setProperty("--floor", `${controls?.height ? innerHeight - controls.top + GAP : 0}px`);
    return;
  }
  placeBeside(element, anchor, keepClear(anchor, offers));
  const box = element.getBoundingClientRect();
  if (controls && box.right > controls.left && box.bottom > controls.top && box.top < controls.bottom) {
    if (box.height + GAP < controls.top) element.style.top = `${controls.top - box.height - GAP}px`;
    else element.style.left = `${controls.left - box.width - GAP}px`;
  }
}

/** After a redraw. A card that only explains stays open, so that one can read while the others play. */
export function refreshCard() {
  if (!card) return;
  const position = /** @type {Part | null} */ (card.anchor.closest("[data-part]"))?.position;
  const onlyExplains = position && !position.play && !card.offers.length && position.me === card.position.me;
  if (onlyExplains && card.anchor.isConnected) fill(card.element, { ...card, position });
  else closeCard();
}

/**
 * @param {HTMLElement} element
 * @param {Opening} opening
 * @param {Offer} [picked] among those that differ only in their place in the buildings
 */
function fill(element, opening, picked = opening.offers[0]) {
  const { key, position, offers, choose, consider } = opening;
  const about = describe(position, key);
  /** @type {(offer: Offer, props: import("../lib/dom.js").Props, ...face: Child[]) => HTMLElement} */
  const button = (offer, props, ...face) =>
    h("button", {
      ...props,
      "data-moves": offer.moves.join(";"),
      onclick: () => choose(offer),
      onpointerenter: () => consider(offer),
      onfocus: () => consider(offer),
    }, face);
  const rows = needsStreet(offers) ? [picked] : mainOffers(offers);
  const buttons = rows.map((offer, index) => {
    const leading = rows.length === 1 || offer.value && index === 0;
    const main = button(
      offer,
      { class: ["offer", leading && "leading"] },
      preview(position, key, offer),
      icon("next"),
    );
    const without = offers.find(({ value, takes_tile }) => value === offer.value && takes_tile === false);
    return [
      !!offer.value && index === 1 && h("p", { class: "offer-heading" }, t("Or pay to change its value:")),
      without
        ? h(
          "div",
          { class: "offer-pair" },
          main,
          button(without, { class: "offer without-tile" }, withoutTile(without)),
        )
        : main,
    ];
  });
  const close = { class: "button quiet square card-close", "aria-label": t("Close"), onclick: closeCard };
  element.ariaLabel = about.title;
  patch(
    element,
    heading(about),
    refusal(position, key),
    needsStreet(offers) && street(position, offers, picked, (offer) => {
      fill(element, opening, offer);
      consider(offer);
    }),
    offers.length > 0 && h("div", { class: "offers" }, buttons),
    tooDear(position, key),
    ruleLink(position.play?.spots[key]?.reason?.rule ?? about.rule),
    h("button", close, icon("close")),
  );
}

export function closeCard() {
  if (!card) return;
  const { element, anchor, consider } = card;
  card = null;
  if (element.contains(document.activeElement)) anchor.closest("button")?.focus({ preventScroll: true });
  element.remove();
  consider(null);
  document.querySelectorAll(".spot.target").forEach((target) => target.classList.remove("target"));
}

/**
 * What words about a spot must not cover: the things that it is compared with, or the way there.
 * @param {Element} anchor
 * @param {Offer[]} offers
 */
export function keepClear(anchor, offers) {
  const way = offers.flatMap(({ path }) => path ?? []).map((id) =>
    document.querySelector(`[data-spot="town:${id}"]`)
  );
  const column = anchor.closest("table-board :is(.left, .right)")?.getBoundingClientRect();
  if (column?.width) return new DOMRect(column.x, 0, column.width, innerHeight);
  const whole = anchor.closest(".town, table-board player-board");
  const boxes = [whole, ...way].flatMap((element) => element?.getBoundingClientRect() ?? []);
  if (!boxes.length) return undefined;
  const [left, top] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
  const [right, bottom] = [
    Math.max(...boxes.map((box) => box.right)),
    Math.max(...boxes.map((box) => box.bottom)),
  ];
  return new DOMRect(left, top, right - left, bottom - top);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const stops = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button, a")];
  const step = { ArrowDown: 1, ArrowUp: -1, Tab: event.shiftKey ? -1 : 1 }[event.key];
  if (event.key === "Escape") closeCard();
  else if (step) {
    const next = stops.at((stops.indexOf(/** @type {Element} */ (event.target)) + step) % stops.length);
    /** @type {HTMLElement} */ (next).focus();
  } else return;
  event.preventDefault();
}
