// The one icon family. The drawings are the symbols of icons.svg, which this module puts in the page.

import { find, h, s } from "../lib/dom.js";

/** @typedef {HTMLElement | SVGElement} Icon */

const drawn = await loadSprite(new URL("../art/icons.svg", import.meta.url)); // also from a bundle

const PLAIN_ARMS = 6;
// As the class .icon has it.
const PEN = 'fill="none" stroke="#2a1c10" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"';

// All at once, since each rule added later would restyle the whole page.
const pictures = new CSSStyleSheet();
pictures.replaceSync([...drawn].filter((id) => !id.startsWith("line-")).map(pictureRule).join("\n"));
document.adoptedStyleSheets = [...document.adoptedStyleSheets, pictures];
/** A board has hundreds of icons, and copying one is quicker than building it. @type {Map<string, Icon>} */
const models = new Map();

/**
 * An icon the size of the text around it. Without a label, screen readers skip it.
 * A name that has no drawing is taken for a crest of an edited pack.
 * @param {string} name
 * @param {{ label?: string, class?: string }} [options]
 */
export function icon(name, options = {}) {
  if (drawn.has(`line-${name}`)) return symbol(`line-${name}`, ["icon line", options.class], options.label);
  const id = drawn.has(`icon-${name}`) ? `icon-${name}` : crestSymbol(name);
  return symbol(id, ["icon", options.class], options.label);
}

/**
 * @param {string} id a crest's id in the pack
 * @param {number} [place] its place among the pack's crests, which keeps plain arms apart
 */
export function crestSymbol(id, place = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0)) {
  return drawn.has(`crest-${id}`) ? `crest-${id}` : `arms-${place % PLAIN_ARMS}`;
}

/**
 * @param {string} id of a symbol in icons.svg
 * @param {(string | undefined | false)[]} [classes]
 * @param {string} [label]
 */
export function symbol(id, classes = ["icon"], label) {
  const look = `${id} ${classes} ${label}`;
  let model = models.get(look);
  if (!model) {
    if (!drawn.has(id)) console.error(`icons.svg has no ${id}`); // which fails a browser test
    const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
    model = id.startsWith("line-")
      ? s("svg", { class: classes, ...meaning }, s("use", { href: `#${id}` }))
      : h(/** @type {"span"} */ ("art-icon"), { class: classes, ...meaning, "data-picture": id });
    models.set(look, model);
  }
  return /** @type {Icon} */ (model.cloneNode(true));
}

/**
 * Turn a symbol into a background image. The browser paints one as a whole, where a `<use>` has it
 * style and paint every stroke of every copy after each move. Even an empty `<svg>` costs more than a box.
 * @param {string} id
 */
function pictureRule(id) {
  const parts = [...withParts(id)].map((part) => new XMLSerializer().serializeToString(part)).join("");
  const image =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" ${PEN}>${parts}<use href="#${id}"/></svg>`;
  return `[data-picture="${id}"] { background-image: url("data:image/svg+xml,${
    encodeURIComponent(image)
  }") }`;
}

/**
 * @param {string} id
 * @param {Set<Element>} found the symbol, and those that it is made of
 */
function withParts(id, found = new Set()) {
  const drawing = find(`symbol#${id}`);
  found.add(drawing);
  for (const use of drawing.querySelectorAll("use")) withParts(use.href.baseVal.slice(1), found);
  return found;
}

/**
 * A figure with its icon, as in "3 gold".
 * @param {string} name
 * @param {number | string} figure
 * @param {string} [label] the icon in words, for screen readers
 */
export function amount(name, figure, label) {
  return h("span", { class: "amount" }, h("b", null, figure), icon(name, { label }));
}

/**
 * Victory points on their seal.
 * @param {number | string} figure
 */
export function seal(figure) {
  const text = String(figure).replace("-", "−");
  return h("span", { class: ["seal", text.length > 2 && "long"] }, icon("seal"), h("b", null, text));
}

/**
 * Put a file of symbols in the page, where `<use href="#id">` finds them with no further request.
 * @param {URL} url
 * @returns {Promise<Set<string>>} the symbols' ids
 */
export async function loadSprite(url) {
  const text = await (await fetch(url)).text();
  const sprite = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  sprite.setAttribute("class", "sprite");
  sprite.setAttribute("aria-hidden", "true");
  document.body.append(sprite);
  return new Set([...sprite.children].map((symbol) => symbol.id));
}
