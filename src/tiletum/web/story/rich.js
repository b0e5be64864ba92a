// Draws the server's sentences: amounts as figures with icons, players with their badges.

import { icon, seal } from "../art/icons.js";
import { die, nameTag } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";

/** @import { Amount, Components, Rich, PublicSeat } from "../lib/shapes.js" */
/** @typedef {{seats: PublicSeat[], components: Components}} Setting */

// Without "AP", two of the contract icon would read as two contracts.
const ACTION_POINTS = ["architect", "merchant", "character", "contract", "joker"];

/**
 * @param {Rich} parts
 * @param {Setting} setting
 */
export function rich(parts, setting) {
  const sentence = new DocumentFragment();
  for (const part of parts) {
    const last = sentence.lastChild;
    if (typeof part !== "string") sentence.append(token(part, setting));
    else if (last instanceof Element) sentence.append(glued(last, part));
    else sentence.append(part);
  }
  return sentence;
}

/**
 * A line may break after any drawing, so the punctuation that follows one is tied to it.
 * @param {Element} drawn
 * @param {string} text
 * @returns {string} the rest of the text
 */
function glued(drawn, text) {
  const [stops] = text.match(/^[.,:;)]*/) ?? [""];
  if (stops) {
    const end = drawn.matches(".word") ? drawn.lastChild ?? drawn : drawn;
    const tie = h("span", { class: [end instanceof Element && "tied"] });
    end.replaceWith(tie);
    tie.append(end, stops);
  }
  return text.slice(stops.length);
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
function drawAmount({ icon: name, n, text }) {
  if (n === null) return h("span", { class: "word" }, icon(name), text);
  if (name === "vp") return picture(text, seal(n), n > 99);
  const figure = ACTION_POINTS.includes(name) ? t("{n} AP", { n }) : name === "boost" ? `+${n}` : n;
  return picture(text, [h("b", null, figure), icon(name)]);
}

/**
 * @param {Exclude<Rich[number], string>} part
 * @param {Setting} setting
 * @returns {Node}
 */
function token(part, { seats, components }) {
  if ("seat" in part) return nameTag(part.text, seats[part.seat].colour);
  if ("town" in part) return h("bdi", { class: "town-word" }, part.text);
  if ("die" in part) return picture(part.text, die(part.die, part.value));
  if ("icon" in part) return drawAmount(part);
  const tile = components.tiles[part.tile];
  const emblem = { crest: part.tile, contract: "contract", character: "character" }[tile.kind];
  return h(
    "span",
    { class: "word", "data-tip": tile.text },
    icon(emblem ?? "tile"),
    rich(part.parts, { seats, components }),
  );
}

/**
 * @param {string} words
 * @param {import("../lib/dom.js").Child} drawing
 * @param {boolean} [wide]
 */
function picture(words, drawing, wide) {
  return h(
    "span",
    { class: ["pictured", wide && "wide"], role: "img", "aria-label": words, "data-tip": words },
    drawing,
  );
}
