// Draws the server's sentences: amounts as figures with icons, players with their badges.

import { icon, seal } from "../art/icons.js";
import { die, nameTag } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { isolate } from "../lib/i18n.js";

/** @import { Amount, Components, Rich, Seat, Token } from "./scene.js" */
/** @typedef {{seats: Seat[], components: Components}} Setting */

/**
 * @param {Rich} parts
 * @param {Setting} setting
 */
export function rich(parts, setting) {
  const sentence = new DocumentFragment();
  sentence.append(...parts.map((part) => typeof part === "string" ? part : token(part, setting)));
  return sentence;
}

/** @param {Rich} parts */
export function plain(parts) {
  return parts.map((part) =>
    typeof part === "string" ? part : "seat" in part ? isolate(part.text) : part.text
  )
    .join("");
}

/**
 * An amount as a figure and its icon, with its words on hover and for screen readers.
 * @param {Amount} amount
 */
export function drawAmount({ icon: name, n, text }) {
  if (n === null) return h("span", { class: "word" }, icon(name), text);
  return picture(text, name === "vp" ? seal(n) : [h("b", null, n), icon(name)]);
}

/**
 * @param {Token} part
 * @param {Setting} setting
 */
function token(part, { seats, components }) {
  if ("seat" in part) return nameTag(part.text, seats[part.seat].colour);
  if ("town" in part) return h("bdi", { class: "town-word" }, part.text);
  if ("die" in part) return picture(part.text, die(part.die, part.value));
  if ("icon" in part) return drawAmount(part);
  const tile = components.tiles[part.tile];
  const emblem =
    { crest: part.tile, contract: "contract", character: "character", helper: "tile" }[tile.kind];
  return h("span", { class: "word", "data-tip": tile.text }, icon(emblem), part.text);
}

/**
 * @param {string} words
 * @param {import("../lib/dom.js").Child} drawing
 */
function picture(words, drawing) {
  return h(
    "span",
    { class: "amount pictured", role: "img", "aria-label": words, "data-tip": words },
    drawing,
  );
}
