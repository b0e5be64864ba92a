// A player's board in full: score, resources, warehouse, buildings, contract spaces and supply.

import { amount, icon, seal } from "../art/icons.js";
import { nameTag, piece } from "../art/pieces.js";
import { portrait, rewardIcons } from "../art/tiles.js";
import { h, range } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { layout } from "./layout.js";
import { capital, movable, Part, RESOURCES, spot, tileAt, tileSpace } from "./part.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Position } from "../lib/store.js" */

export class PlayerBoard extends Part {
  /** @override @param {Position} position */
  heading({ names, me }) {
    return t("Board of {name}", { name: isolate(names[me]) });
  }

  /** @override @param {Position} position */
  draw(position) {
    this.className = `panel colour-${position.colours[position.me]}`;
    const inPurse = layout.compact && !this.closest("dialog") ? ["holdings", "warehouse"] : [];
    return Object.entries(SECTIONS).filter(([name]) => !inPurse.includes(name)).map(([name, draw]) =>
      this.section(name, draw, position)
    );
  }
}

/** @type {Record<string, (position: Position) => HTMLElement>} */
const SECTIONS = {
  holdings: (position) => h("div", { class: "holdings" }, score(position), resources(position)),
  warehouse: (position) => titled("warehouse", t("Warehouse"), warehouse(position)),
  buildings: (position) =>
    titled("buildings", t("Buildings"), h("div", { class: "street" }, buildings(position))),
  fulfilled: (position) => titled("fulfilled", t("Contracts fulfilled"), contracts(position)),
  supply: (position) => titled("supply", t("Supply"), supply(position)),
};

/** @param {Position} position */
export function warehouse(position) {
  const { view, components, me } = position;
  const slots = range(components.warehouse).map((slot) =>
    tileSpace(position, `warehouse:${slot}`, view.players[me].warehouse[slot] ?? null, `warehouse:${me}`)
  );
  return h("div", { class: ["warehouse-slots", slots.length > 4 && "large small-tiles"] }, slots);
}

/**
 * @param {string} name
 * @param {string} title
 * @param {Child} content
 */
function titled(name, title, content) {
  return h("div", { class: `board-section ${name}` }, h("h2", { class: "part-title" }, title), content);
}

/** @param {Position} position */
export function score(position) {
  const { view, figures, names, colours, me } = position;
  const { vp } = view.players[me];
  const ending = t("{n} if the game ended now", { n: figures.players[me].final_vp });
  return spot(
    position,
    `score:${me}`,
    {
      label: t("{name}: {n} VP", { name: isolate(names[me]), n: vp }),
      class: "score",
      "data-owner": colours[me],
    },
    counter(seal(vp), me, "vp"),
    nameTag(names[me], colours[me]),
    view.phase !== "over" && h("span", { class: "score-ending" }, ending),
  );
}

/**
 * Mark a figure as the place where a player's gains and losses of one kind are shown.
 * @param {HTMLElement} element
 * @param {number} seat
 * @param {string} kind
 */
export function counter(element, seat, kind) {
  element.dataset.counter = `${seat}:${kind}`;
  return element;
}

/** @param {Position} position */
export function resources(position) {
  const { view, components, me } = position;
  const chips = RESOURCES.map((name) => {
    const held = view.players[me].resources[name];
    const label = `${capital(components.names[name])}: ${held}`;
    const chip = spot(
      position,
      `resource:${name}`,
      { label, class: "resource" },
      icon(name),
      h("b", null, held),
    );
    return counter(chip, me, name);
  });
  return h("div", { class: "resources" }, chips);
}

/** @param {Position} position */
function buildings(position) {
  const { view, figures, components, colours, me } = position;
  const { locked_houses: locked, complete, building_actions: actions } = figures.players[me];
  return view.players[me].buildings.map(({ rooms }, index) => {
    const number = index + 1;
    const { marker } = components.buildings[index];
    const roof = spot(
      position,
      `building:${number}`,
      // Until it can be chosen, the roof is too thin a target; the rooms say the same.
      {
        label: position.play?.choice?.kind === "building" ? t("Building {n}", { n: number }) : null,
        class: "roof",
      },
      h("i", null, number),
      locked[index] && movable(piece("house", colours[me]), `house:${me}`, `building:${number}`),
      marker > 0 && h("b", null, `+${marker}`),
    );
    return h(
      "div",
      { class: ["building", complete[index] && "complete", actions[index] && `action-${actions[index]}`] },
      roof,
      rooms.map((tile, floor) => room(position, number, floor + 1, tile)).reverse(),
      crestSpace(position, number),
    );
  });
}

/**
 * @param {Position} position
 * @param {number} building
 * @param {number} floor
 * @param {string | null} id
 */
function room(position, building, floor, id) {
  const key = `room:${building}:${floor}`;
  const where = t("Building {building}, floor {floor}", { building, floor });
  if (!id) return spot(position, key, { label: where, class: "room" }, amount("ap", floor));
  const { name } = position.components.tiles[id];
  return spot(
    position,
    key,
    { label: `${where}: ${name}`, class: "room" },
    movable(lodger(position.components, id), `tile:${id}`, key),
  );
}

/**
 * A character as seen in a room.
 * @param {Position["components"]} components
 * @param {string} id
 */
export function lodger({ tiles }, id) {
  const { action, reward } = tiles[id];
  return h("span", { class: `lodger action-${action}` }, portrait(tiles[id]), rewardIcons(reward));
}

/**
 * @param {Position} position
 * @param {number} building
 */
function crestSpace(position, building) {
  const { view, components, me } = position;
  const { crest } = view.players[me].buildings[building - 1];
  const { food, reward } = components.buildings[building - 1];
  const key = `crest:${building}`;
  const where = t("Crest space of building {n}", { n: building });
  return spot(
    position,
    key,
    { label: crest ? `${where}: ${components.tiles[crest].name}` : where, class: "crest-space" },
    crest ? tileAt(position, crest, key) : [amount("food", food), icon("next"), rewardIcons(reward)],
  );
}

/** @param {Position} position */
function contracts(position) {
  const { view, components, colours, me } = position;
  const done = view.players[me].contracts;
  const spaces = range(Math.max(done.length, components.contract_spaces.length)).map((index) => {
    if (index < done.length) return tileAt(position, done[index], `fulfilled:${me}`);
    const { vp, pillar } = components.contract_spaces[index];
    return h(
      "span",
      { class: "tile-space" },
      pillar && movable(piece("pillar", colours[me]), `pillar:${me}`, `contract:${index}`),
      vp > 0 && seal(`+${vp}`),
    );
  });
  const label = `${t("Contracts fulfilled")}: ${done.length}`;
  return spot(position, "fulfilled", { label, class: "contract-spaces small-tiles" }, spaces);
}

/** @param {Position} position */
function supply(position) {
  const { view, colours, me } = position;
  const { houses, pillars, cathedrals } = view.players[me];
  const label = t("Houses in supply: {houses}. Pillars in supply: {pillars}. Cathedrals: {cathedrals}.", {
    houses,
    pillars,
    cathedrals: cathedrals.length,
  });
  return spot(
    position,
    "supply",
    { label, class: "stock" },
    stock("house", houses, me, colours[me]),
    stock("pillar", pillars, me, colours[me]),
    h("span", { class: "amount" }, icon("cathedral"), h("b", null, cathedrals.length)),
  );
}

/**
 * A pile of pieces, drawn one upon another so that each can leave for the map.
 * @param {string} kind
 * @param {number} count
 * @param {number} seat
 * @param {string} colour
 */
export function stock(kind, count, seat, colour) {
  const pieces = range(count).map(() => movable(piece(kind, colour), `${kind}:${seat}`, "supply"));
  return h(
    "span",
    { class: "amount" },
    h("span", { class: "pile" }, count ? pieces : icon(kind)),
    h("b", null, count),
  );
}

customElements.define("player-board", PlayerBoard);
