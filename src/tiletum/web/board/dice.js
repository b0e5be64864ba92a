// The dice and markers of one action, on the wheel or, where that has no room, in a row of their own.

import { icon } from "../art/icons.js";
import { badge, die } from "../art/pieces.js";
import { h, range } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { capital, movable, RESOURCES, spot, tileSpace } from "./part.js";

/** @import { SectorView } from "../lib/shapes.js" */
/** @import { Position } from "../lib/store.js" */

/**
 * @param {Position} position
 * @param {number} place on the wheel
 */
export function diceRow(position, place) {
  const { view, components } = position;
  const sector = view.wheel[place];
  const { action, value, tile } = sector;
  return h(
    "div",
    { class: [`dice-row action-${action}`, view.turn.die?.value === value && "in-use"] },
    spot(
      position,
      `action:${action}`,
      { label: actionLabel(position, action, value), class: "row-action" },
      icon(action),
      h("b", null, capital(components.names[action])),
      h("span", null, t("{n} AP", { n: components.die_ap[place] }), bonusMarkers(position, action)),
    ),
    tileSpace(position, `wheel:${value}`, tile, `wheel:${action}`),
    h(
      "div",
      { class: "row-dice" },
      coloursOf(sector).map((colour) => diceOf(position, sector, colour)),
      !sector.dice.length && h("span", { class: "row-value", "aria-hidden": true }, value),
    ),
  );
}

/**
 * @param {Position} position
 * @param {string} action
 * @param {number} value
 */
export function actionLabel({ components }, action, value) {
  return t("{action}, at value {n}", { action: capital(components.names[action]), n: value });
}

/**
 * @param {Position} position
 * @param {string} action
 */
export function bonusMarkers({ view, colours }, action) {
  return view.players.flatMap(({ markers }, seat) => {
    if (!markers[action]) return [];
    const props = { key: seat, class: `bonus-marker colour-${colours[seat]}`, "aria-hidden": true };
    return movable(
      h("span", props, badge(colours[seat]), h("b", null, `+${markers[action]}`)),
      `marker:${seat}`,
      action,
    );
  });
}

/**
 * All the dice of one colour and value, as one spot.
 * @param {Position} position
 * @param {SectorView} sector
 * @param {string} colour
 */
export function diceOf(position, sector, colour) {
  const { dice, value, action } = sector;
  const { names } = position.components;
  const [key, count] = [`die:${value}:${colour}`, dice.filter((each) => each === colour).length];
  const values = { resource: names[colour], value, action: names[action] };
  const label = tn(
    "Die: {resource} {value}, {action}",
    "{n} dice: {resource} {value}, {action}",
    count,
    values,
  );
  return spot(
    position,
    key,
    { label, class: "die-spot", "data-crowd": coloursOf(sector).length, "data-value": value },
    range(count).map(() => movable(die(colour, value), `die:${colour}`, key)),
    count > 1 && h("b", { class: "die-count", "aria-hidden": true }, `×${count}`),
  );
}

/** @param {SectorView} sector */
export function coloursOf({ dice }) {
  return RESOURCES.filter((colour) => dice.includes(colour));
}
