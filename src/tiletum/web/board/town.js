// A town on the map: its skyline and ribbon, what is built there, its tile and the pieces that visit it.
// A road space is a town with nothing but visitors.

import { amount, icon } from "../art/icons.js";
import { piece } from "../art/pieces.js";
import { rewardIcons } from "../art/tiles.js";
import { h, range, s } from "../lib/dom.js";
import { fairFlag } from "./fairs.js";
import { movable, spot, tileAt } from "./part.js";

/** @import { Point } from "../art/landscapes.js" */
/** @import { Position } from "../lib/store.js" */

export const SKYLINES = 3;
const CROWD = 2;
/** The most visitors in one row, by how many sides are taken. */
const ABREAST = [4, 3, 2];

/**
 * @param {Position} position
 * @param {string} id
 * @param {Point} place
 * @param {number} index among the towns, which varies the skyline
 */
export function town(position, id, [x, y], index) {
  const { view, figures, components } = position;
  const { name } = components.towns[id];
  const { tile, cathedral, closed } = view.towns[id];
  const plain = id === components.start ? "start" : index % SKYLINES;
  const built = view.players.flatMap(({ cathedrals }) => cathedrals).filter((town) => town === id).length;
  const skyline = closed ? "closed" : cathedral ? `cathedral-${stage(built, cathedral.tiles.length)}` : plain;
  const fairs = figures.fairs.flatMap((fair, round) => fair.town === id && !fair.held ? [round + 1] : []);
  const here = visitors(position, id, Number(!!tile) + Number(!!cathedral || closed));
  const classes = [
    "town",
    ...crowdClasses(here),
    tile && "with-tile",
    (cathedral || closed) && "with-plaque",
  ];
  return spot(
    position,
    `town:${id}`,
    { label: `${name}. ${figures.towns[id].text}`, class: classes, css: { left: `${x}%`, top: `${y}%` } },
    skylineOf(skyline, !!cathedral),
    h("span", { class: "ribbon" }, h("bdi", null, name), walkCost(position, id)),
    h(
      "span",
      { class: "plots" },
      fairs.map(fairFlag),
      houses(position, id),
      !closed && pillars(position, id),
    ),
    cathedral && plaque(position, id),
    closed && spot(position, `cathedral:${id}`, { label: null, class: "padlock" }, icon("lock")),
    tile &&
      spot(position, `tile:${id}`, { label: null, class: "town-tile tile-spot" }, tileAt(position, tile, id)),
    here,
  );
}

/**
 * @param {string | number} name of the drawing
 * @param {boolean} isCathedral
 */
export function skylineOf(name, isCathedral) {
  return s(
    "svg",
    { key: name, class: ["icon skyline", isCathedral && "cathedral"], "aria-hidden": true },
    s("use", { href: `#skyline-${name}` }),
  );
}

export function waypoint() {
  const signpost = s("svg", { class: "icon", "aria-hidden": true }, s("use", { href: "#signpost" }));
  return h("span", { class: "waypoint" }, signpost);
}

/**
 * How far a cathedral has risen: 0 until it is begun, 3 once no tile is left.
 * @param {number} built
 * @param {number} left
 */
function stage(built, left) {
  return !left ? 3 : !built ? 0 : built < left || built === 1 ? 1 : 2;
}

/**
 * @param {Position} position
 * @param {string} id
 * @param {Point} place
 */
export function roadSpace(position, id, [x, y]) {
  const label = `${position.components.towns[id].name}. ${position.figures.towns[id].text}`.trim();
  const here = visitors(position, id, 2);
  return spot(
    position,
    `town:${id}`,
    { label, class: ["town", "road-space", ...crowdClasses(here)], css: { left: `${x}%`, top: `${y}%` } },
    waypoint(),
    here,
    walkCost(position, id),
  );
}

/**
 * @param {Position} position
 * @param {string} id
 */
function walkCost({ play }, id) {
  const walks = play?.spots[`town:${id}`]?.offers.filter((offer) => offer.path) ?? [];
  // An extra action can pay for one walk with both steps and AP.
  const costs = walks.map(({ piece, cost }) =>
    amount(piece ?? "ap", cost.reduce((sum, { n }) => sum + (n ?? 0), 0))
  );
  return costs.length > 0 && h("span", { class: "walk-cost" }, costs);
}

/**
 * @param {Position} position
 * @param {string} id
 */
function houses(position, id) {
  const built = position.view.towns[id].houses;
  const spaces = position.components.towns[id].houses;
  return range(Math.max(spaces.length, built.length)).map((index) => {
    if (index < built.length) return placedPiece(position, "house", built[index], id);
    const { reward } = spaces[index];
    const props = { class: ["plot house-plot", reward.length && "rewarding"] };
    const inside = [icon("house"), reward.length > 0 && rewardIcons(reward)];
    return index === built.length
      ? spot(position, `house:${id}`, { label: null, ...props }, inside)
      : h("span", props, inside);
  });
}

/**
 * @param {Position} position
 * @param {string} id
 */
function pillars(position, id) {
  const built = position.view.towns[id].pillars;
  return range(position.components.towns[id].pillars).map((index) => {
    if (index < built.length) return placedPiece(position, "pillar", built[index], id);
    return index === built.length
      ? spot(position, `pillar:${id}`, { label: null, class: "plot pillar-plot" }, icon("pillar"))
      : h("span", { class: "plot pillar-plot" }, icon("pillar"));
  });
}

/**
 * What the cathedral costs and scores now.
 * @param {Position} position
 * @param {string} id
 */
function plaque(position, id) {
  const { stone, vp } = position.figures.cathedrals[id];
  return spot(
    position,
    `cathedral:${id}`,
    { label: null, class: ["plaque", vp === null && "finished"] },
    vp === null ? icon("check") : [amount("stone", stone), h("b", { class: "plaque-vp" }, vp)],
  );
}

/**
 * @param {Position} position
 * @param {string} id
 * @param {number} flanked on how many sides they have no room to spread
 */
function visitors(position, id, flanked) {
  const here = /** @type {const} */ (["architect", "merchant"]).flatMap((kind) =>
    position.view.players.flatMap((player, seat) =>
      player[kind] === id ? [placedPiece(position, kind, seat, id)] : []
    )
  );
  const rows = here.length > ABREAST[flanked] ? 2 : 1;
  const css = { "--abreast": Math.max(1, Math.ceil(here.length / rows)) };
  return h("span", { class: ["visitors", rows > 1 && "two-rows"], "data-crowd": here.length, css }, here);
}

/**
 * The classes of a place with these visitors.
 * @param {HTMLElement} visitors
 */
function crowdClasses({ childElementCount: count }) {
  return [count > 0 && "visited", count >= CROWD && "crowded"];
}

/**
 * @param {Position} position
 * @param {string} kind
 * @param {number} seat
 * @param {string} id
 */
function placedPiece({ colours }, kind, seat, id) {
  const drawing = movable(piece(kind, colours[seat]), `${kind}:${seat}`, id);
  drawing.dataset.key = `${kind}:${seat}`;
  return drawing;
}
