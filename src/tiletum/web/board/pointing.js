// Pointing at the board: hover explains, a click plays or opens the card, arrow keys move about.
// A chosen offer leaves as an "offer" event, so a board that nobody listens to is read-only.

import { h } from "../lib/dom.js";
import { isolate, t, tn } from "../lib/i18n.js";
import { settings } from "../lib/settings.js";
import { addTooltips, hideTooltip } from "../lib/tooltip.js";
import { openDialog } from "../widgets/dialog.js";
import { ruleLink } from "../widgets/notice.js";
import { card, closeCard, keepClear, openCard } from "./card.js";
import { describe } from "./describe.js";
import { layout } from "./layout.js";
import { offersAt } from "./part.js";
import { PlayerBoard } from "./player.js";
import { byTouch, guardPresses } from "./presses.js";
import { heading, mainOffers, preview, refusal } from "./preview.js";

/** @import { Offer } from "../lib/shapes.js" */
/** @import { Position } from "../lib/store.js" */
/** @import { TownMap } from "./map.js" */
/** @import { Part } from "./part.js" */

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {EventTarget | null} target */
function spotAt(target) {
  const anchor =
    /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest("[data-spot]") : null);
  const position = /** @type {Part | null | undefined} */ (anchor?.closest("[data-part]"))?.position;
  return anchor && position ? { anchor, position, key: anchor.dataset.spot ?? "" } : null;
}

/** @param {Offer | null | undefined} offer show on the board where it leads */
function consider(offer) {
  /** @type {TownMap | null} */ (document.querySelector("town-map"))?.showPath(offer?.path ?? []);
  document.querySelector(".spot.considered")?.classList.remove("considered");
  if (offer?.target) document.querySelector(`[data-spot="${offer.target}"]`)?.classList.add("considered");
}

/** @param {Offer} offer */
function choose(offer) {
  // A question's dialog must find the focus back on the board. Otherwise the server should start first.
  if (offer.warning) closeCard();
  document.dispatchEvent(new CustomEvent("offer", { detail: offer }));
  closeCard();
  consider(null);
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (card && event.composedPath().includes(card.element)) return;
  let found = spotAt(event.target);
  const open = card;
  const aimed = open?.offers.find(({ target }) => target && target === found?.key);
  if (aimed) return choose(aimed);
  closeCard();
  // On a small screen the card dims the board, and a tap there only puts it away.
  if (!found || open && layout.compact) return;
  // A finger cannot tell the small things in a town or on a rival's board apart.
  if (byTouch || found.key.startsWith("held:")) found = spotAt(found.anchor.closest("button")) ?? found;
  const { anchor, position, key } = found;
  if (open?.anchor === anchor) return;
  hideTooltip();
  if (key.startsWith("player:")) return showBoard(position, Number(key.split(":")[1]));
  const offers = offersAt(position, key);
  if (offers.length === 1 && needsNoCard(offers[0])) return choose(offers[0]);
  const around = spotAt(anchor.closest(".town"))?.key ?? key;
  openCard({ ...found, offers: offers.length ? offers : offersAt(position, around), choose, consider });
}

/** @param {Offer} offer a spot's only one */
function needsNoCard(offer) {
  // Without hover, the card is the only preview.
  return !settings.confirm || !(byTouch || offer.value || offer.final);
}

/**
 * @param {Position} position
 * @param {number} seat
 */
function showBoard(position, seat) {
  const board = new PlayerBoard();
  board.viewpoint = (position) => ({ ...position, me: seat, play: null });
  const title = t("Board of {name}", { name: isolate(position.names[seat]) });
  openDialog({ title, class: "board-dialog" }, () => board).closed.then(closeCard);
}

/** @param {HTMLElement} element */
function tooltip(element) {
  const found = spotAt(element);
  if (!found || card) return null;
  const { position, key } = found;
  const about = describe(position, key);
  const offers = offersAt(position, key);
  const [first, ...others] = mainOffers(offers);
  const content = h(
    "div",
    { class: "about" },
    heading(about),
    refusal(position, key),
    first && h("div", { class: "offer" }, preview(position, key, first)),
    others.length > 0 &&
      h(
        "small",
        { class: "muted" },
        tn("Click for {n} more option.", "Click for {n} more options.", others.length),
      ),
    ruleLink(position.play?.spots[key]?.reason?.rule ?? about.rule),
  );
  return { content, keepClear: keepClear(element, offers) };
}

/** @param {Event} event */
function onArrival(event) {
  if (card) return;
  const found = spotAt(event.target);
  consider(found && offersAt(found.position, found.key).find(({ path }) => path));
}

/** @param {KeyboardEvent} event */
function onArrow(event) {
  const direction = ARROWS[event.key];
  const from = spotAt(event.target)?.anchor;
  if (!direction || !from || event.altKey) return;
  event.preventDefault();
  const start = centre(from);
  const ahead = [...from.closest("dialog, main")?.querySelectorAll("button[data-spot]") ?? []]
    .filter((spot) => spot.checkVisibility())
    .map((spot) => {
      const [dx, dy] = centre(spot).map((part, axis) => part - start[axis]);
      const [along, across] = [dx * direction[0] + dy * direction[1], dx * direction[1] + dy * direction[0]];
      return { spot, along, distance: along + 2 * Math.abs(across) };
    })
    .filter(({ along }) => along > 4)
    .sort((one, other) => one.distance - other.distance);
  /** @type {HTMLElement | undefined} */ (ahead[0]?.spot)?.focus();
}

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** @param {Element} target what a click on it would do */
function meaningOf(target) {
  const found = spotAt(target);
  if (found) return `${found.key} ${offersAt(found.position, found.key).map(({ moves }) => moves)}`;
  const button = target.closest("button");
  const { control, moves, move } = button?.dataset ?? {};
  return control ?? moves ?? move ?? button?.textContent ?? "";
}

addTooltips("[data-spot]", tooltip);
guardPresses(meaningOf);
document.addEventListener("click", onClick);
document.addEventListener("pointerover", onArrival);
document.addEventListener("focusin", onArrival);
document.addEventListener("keydown", onArrow);
