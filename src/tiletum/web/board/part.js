// What the parts of the board share: the position that they draw, and the spots that can be clicked.

import { tileFace } from "../art/tiles.js";
import { h, LiveElement, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { memo } from "../lib/reactive.js";
import { store } from "../lib/store.js";

/** @import { Child, Props } from "../lib/dom.js" */
/** @import { Offer } from "../lib/shapes.js" */
/** @import { Position } from "../lib/store.js" */

export const RESOURCES = ["gold", "food", "wool", "stone", "iron"];

// A town is one button, which also answers for the small things that stand in it.
const IN_TOWN = ["town", "tile", "house", "pillar", "cathedral"];

/** It follows `store.position`, and is drawn again only when something that it read of that has changed. */
export class Part extends LiveElement {
  /** What it shows now. @type {Position | undefined} */
  position;

  #paint = memo((/** @type {Position} */ position) => {
    this.toggleAttribute("data-part", true);
    this.role = "region";
    this.ariaLabel = this.heading(position);
    this.tabIndex = -1;
    patch(this, this.draw(position));
    // Tab visits what is lit, and one spot of every part; the arrow keys reach the rest.
    if (!this.querySelector("[tabindex='0']")) {
      this.querySelector("button[data-spot]")?.setAttribute("tabindex", "0");
    }
  });
  /** @type {Map<string, (...given: never) => Element>} */
  #sections = new Map();

  /** @override */
  render() {
    if (store.position) this.#paint(this.position = this.viewpoint(store.position));
  }

  /** @param {Position} position */
  viewpoint(position) {
    return position;
  }

  /**
   * A child that is likewise drawn again only when it must be. Give it straight to `patch`, or return it.
   * @template {unknown[]} Given
   * @param {string} key
   * @param {(...given: Given) => HTMLElement | SVGElement} draw always the same for one key
   * @param {Given} given
   */
  section(key, draw, ...given) {
    if (!this.#sections.has(key)) {
      this.#sections.set(
        key,
        memo((/** @type {Given} */ ...given) => {
          const drawn = draw(...given);
          drawn.dataset.key = key;
          return drawn;
        }),
      );
    }
    return /** @type {typeof draw} */ (this.#sections.get(key))(...given);
  }

  /** @param {Position} _position */
  heading(_position) {
    return "";
  }

  /**
   * @param {Position} _position
   * @returns {Child}
   */
  draw(_position) {
    return null;
  }
}

/**
 * @param {Position} position
 * @param {string} key
 * @returns {Offer[]}
 */
export function offersAt({ play }, key) {
  const offers = keysWithin(key).flatMap((each) => play?.spots[each]?.offers ?? []);
  // A free house or pillar is offered both by the town and by its space.
  return [...new Map(offers.map((offer) => [String(offer.moves), offer])).values()];
}

/** @param {string} key */
function keysWithin(key) {
  const [kind, id] = key.split(":");
  return kind === "town" ? IN_TOWN.map((part) => `${part}:${id}`) : [key];
}

/**
 * Something on the board that explains itself, and is lit when it can be used.
 * @param {Position} position
 * @param {string} key
 * @param {Props & { label: string | null }} props with no label it is for pointers only, not a button
 * @param {Child[]} children
 */
export function spot(position, key, { label, class: classes, ...props }, ...children) {
  const lit = keysWithin(key).some((each) => position.play?.spots[each]?.offers.length);
  const common = { key, ...props, class: ["spot", lit && "lit", classes].flat(), "data-spot": key };
  if (label === null) return h("span", common, children);
  return h("button", {
    ...common,
    tabindex: lit ? 0 : -1,
    "aria-label": lit ? t("{thing} (available)", { thing: label }) : label,
  }, children);
}

/**
 * Mark a drawing as a thing that travels: when it turns up in another place, it flies there.
 * @template {HTMLElement | SVGElement} E
 * @param {E} drawing
 * @param {string} thing
 * @param {string} place
 */
export function movable(drawing, thing, place) {
  Object.assign(drawing.dataset, { thing, place });
  return drawing;
}

/**
 * @param {Position} position
 * @param {string} id
 * @param {string} place
 */
export function tileAt({ components }, id, place) {
  return movable(tileFace(components, id), `tile:${id}`, place);
}

/**
 * A space for a tile, with the tile if there is one.
 * @param {Position} position
 * @param {string} key
 * @param {string | null} id
 * @param {string} [place] where it lies, if that outlasts the key
 */
export function tileSpace(position, key, id, place = key) {
  if (!id) return h("span", { class: "tile-space" });
  const label = position.components.tiles[id].name;
  return spot(position, key, { label, class: "tile-spot" }, tileAt(position, id, place));
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toLocaleUpperCase() + text.slice(1);
}

/** @param {number} figure */
export function signed(figure) {
  return figure > 0 ? `+${figure}` : String(figure).replace("-", "−");
}
