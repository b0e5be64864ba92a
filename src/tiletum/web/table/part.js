// What the parts of the board share: the position that they draw, and the spots that can be clicked.

import { tileFace } from "../art/tiles.js";
import { h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Components, Figures, Offer, Play } from "../story/scene.js" */
/** @import { Child, Props } from "../lib/dom.js" */

/**
 * @typedef {object} PlayerView
 * @property {number} vp
 * @property {number} king
 * @property {Record<string, number>} resources
 * @property {string} architect
 * @property {string} merchant
 * @property {number} houses
 * @property {number} pillars
 * @property {(string | null)[]} warehouse
 * @property {string[]} contracts
 * @property {string[]} cathedrals
 * @property {{ rooms: (string | null)[], crest: string | null }[]} buildings
 * @property {Record<string, number>} markers
 */

/** @typedef {{ action: string, ap: number, steps: number, placements: number }} Extra an open extra action */

/**
 * @typedef {object} View the engine's public state
 * @property {number} round
 * @property {number} pass
 * @property {string} phase
 * @property {number | null} to_move
 * @property {number | null} winner
 * @property {number[]} turn_order
 * @property {number[]} king_ranking
 * @property {{ die: { colour: string, value: number } | null, ap: Record<string, number>,
 *   action: string | null, recolour: string | null, choice: string | null, extras: Extra[] }} turn
 * @property {{ value: number, action: string, tile: string | null, dice: string[] }[]} wheel
 * @property {number[]} corruption
 * @property {string | null} king_tile
 * @property {(string | null)[]} contract_offer
 * @property {(string | null)[]} character_offer
 * @property {Record<string, { tile: string | null, houses: number[], pillars: number[], closed: boolean,
 *   cathedral: { stone: number, vp: number, tiles: number[] } | null }>} towns
 * @property {PlayerView[]} players
 */

/**
 * @typedef {object} Position all that a part needs to draw itself
 * @property {View} view
 * @property {Figures} figures
 * @property {Components} components
 * @property {string[]} names by seat
 * @property {string[]} colours by seat
 * @property {Play | null} play what can be done, if the decision is this browser's
 * @property {number} me the seat whose board is shown in full
 * @property {boolean} compact the tabbed layout of small screens
 */

export const RESOURCES = ["gold", "food", "wool", "stone", "iron"];

// A town is one button, which also answers for the small things that stand in it.
export const IN_TOWN = ["town", "tile", "house", "pillar", "cathedral"];

export class Part extends HTMLElement {
  /** What it shows now. @type {Position | undefined} */
  position;

  /** @param {Position} position */
  update(position) {
    this.position = position;
    this.toggleAttribute("data-part", true);
    this.setAttribute("role", "region");
    this.setAttribute("aria-label", this.heading(position));
    this.tabIndex = -1;
    patch(this, this.draw(position));
    // Tab visits what is lit, and one spot of every part; the arrow keys reach the rest.
    if (!this.querySelector("[tabindex='0']")) {
      this.querySelector("button[data-spot]")?.setAttribute("tabindex", "0");
    }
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

/** Spares drawing afresh the children of a part that a move has left as they were. */
export class Keeper {
  #parent;
  /** @type {Components | undefined} */
  #components;
  /** What each child was last drawn from. @type {Map<string, string>} */
  #sources = new Map();

  /** @param {Element} parent */
  constructor(parent) {
    this.#parent = parent;
  }

  /**
   * @param {Position} position
   * @param {string} key of the child
   * @param {unknown} source all that it is drawn from, beside the components and the colours
   * @param {() => Element} draw
   */
  child({ components, colours }, key, source, draw) {
    if (components !== this.#components) this.#sources.clear();
    this.#components = components;
    const text = JSON.stringify([source, colours]);
    const same = this.#sources.get(key) === text;
    this.#sources.set(key, text);
    return same && [...this.#parent.children].find((child) => child.getAttribute("data-key") === key) ||
      draw();
  }
}

/**
 * @param {Position} position
 * @param {string} key
 * @returns {Offer[]}
 */
export function offersAt({ play }, key) {
  const [kind, id] = key.split(":");
  const keys = kind === "town" ? IN_TOWN.map((part) => `${part}:${id}`) : [key];
  const offers = keys.flatMap((each) => play?.spots[each]?.offers ?? []);
  // A free house or pillar is offered both by the town and by its space.
  return [...new Map(offers.map((offer) => [String(offer.moves), offer])).values()];
}

/**
 * Something on the board that explains itself, and is lit when it can be used.
 * @param {Position} position
 * @param {string} key
 * @param {Props & { label: string | null }} props with no label it is for pointers only, not a button
 * @param {Child[]} children
 */
export function spot(position, key, { label, class: classes, ...props }, ...children) {
  const lit = offersAt(position, key).length > 0;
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
