// Dice and the players' pieces. Neither relies on colour alone: a die carries its resource, a piece a shape.

import { h, s } from "../lib/dom.js";

/** The seat colours and their shapes. @type {Record<string, string>} */
export const SHAPES = { red: "circle", blue: "square", green: "triangle", yellow: "diamond" };

/** Where the shape is painted on each kind of piece: its centre and size. @type {Record<string, number[]>} */
const EMBLEMS = {
  house: [15.5, 20, 11],
  pillar: [16, 17, 9],
  merchant: [15, 12, 10],
  architect: [16, 22, 9],
};

/** The pips of each value, as cells of a 3 by 3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {string} colour a resource
 * @param {number} value
 */
export function die(colour, value) {
  return s(
    "svg",
    { class: `die die-${colour}`, viewBox: "0 0 40 40", "aria-hidden": true },
    s("rect", { class: "die-side", x: 1, y: 7, width: 32, height: 32, rx: 7 }),
    s("rect", { class: "die-face", x: 1, y: 4, width: 32, height: 32, rx: 7 }),
    s("path", {
      class: "die-pips",
      d: PIPS[value - 1].map((cell) => `M${9 + cell % 3 * 8} ${13 + Math.floor(cell / 3) * 7.7}h.01`).join(
        "",
      ),
    }),
    s("circle", { class: "die-medal", cx: 34, cy: 5, r: 8.5 }),
    s("use", { class: "die-icon", href: `#icon-${colour}`, x: 26.5, y: -2.5, width: 15, height: 15 }),
  );
}

/**
 * @param {string} kind house, pillar, merchant or architect
 * @param {string} colour a seat's
 */
export function piece(kind, colour) {
  const [x, y, size] = EMBLEMS[kind];
  return s(
    "svg",
    { class: `icon piece piece-${kind} colour-${colour}`, viewBox: "0 0 32 32", "aria-hidden": true },
    s("use", { href: `#piece-${kind}` }),
    s("use", {
      class: "emblem",
      href: `#shape-${SHAPES[colour]}`,
      x: x - size / 2,
      y: y - size / 2,
      width: size,
      height: size,
    }),
  );
}

/** @param {string} colour a seat's: its shape in its colour */
export function badge(colour) {
  return s(
    "svg",
    { class: `icon badge colour-${colour}`, "aria-hidden": true },
    s("use", { href: `#shape-${SHAPES[colour]}` }),
  );
}

/**
 * A player's badge and name. A long name is cut short, and its direction stays its own.
 * @param {string} name
 * @param {string} colour
 */
export function nameTag(name, colour) {
  return h("span", { class: "name-tag" }, badge(colour), h("bdi", null, name));
}
