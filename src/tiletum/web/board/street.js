// On a tile's card: the player's buildings, in which to pick a room or a crest space.

import { amount, icon } from "../art/icons.js";
import { rewardIcons, tileFace } from "../art/tiles.js";
import { h } from "../lib/dom.js";
import { lodger } from "./player.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Offer } from "../lib/shapes.js" */
/** @import { Position } from "../lib/store.js" */

/** @param {Offer[]} offers */
export function needsStreet(offers) {
  return offers.length > 1 && offers.every(({ target }) => /^(room|crest):/.test(target ?? ""));
}

/**
 * @param {Position} position
 * @param {Offer[]} offers
 * @param {Offer} picked
 * @param {(offer: Offer) => void} pick
 */
export function street({ view, components, figures, me }, offers, picked, pick) {
  /** @type {(key: string, kind: string, face: Child) => HTMLElement} */
  const place = (key, kind, face) => {
    const offer = offers.find(({ target }) => target === key);
    if (!offer) return h("span", { class: kind }, face);
    return h("button", {
      class: `spot lit ${kind}`,
      "data-picks": offer.moves.join(";"),
      "aria-label": offer.label,
      "aria-pressed": offer === picked,
      onclick: () => pick(offer),
    }, face);
  };
  const buildings = view.players[me].buildings.map(({ rooms, crest }, index) => {
    const [number, action] = [index + 1, figures.players[me].building_actions[index]];
    const { food, reward } = components.buildings[index];
    return h(
      "div",
      { class: ["building", action && `action-${action}`] },
      h("span", { class: "roof" }, h("i", null, number)),
      rooms.map((id, floor) =>
        place(`room:${number}:${floor + 1}`, "room", id ? lodger(components, id) : amount("ap", floor + 1))
      ).reverse(),
      place(
        `crest:${number}`,
        "crest-space",
        crest ? tileFace(components, crest) : [amount("food", food), icon("next"), rewardIcons(reward)],
      ),
    );
  });
  return h("div", { class: "street" }, buildings);
}
