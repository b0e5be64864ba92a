// The faces of tiles, drawn from a table's components. Their size is the CSS property --tile.

import { h } from "../lib/dom.js";
import { amount, crestSymbol, icon, seal, symbol } from "./icons.js";

/** @import { Amount, Components, PrintedTile } from "../lib/shapes.js" */

/** The portraits of each action. */
const FACES = 3;

/**
 * A picture only: whatever holds it says what it is in words.
 * @param {Pick<Components, "tiles">} components
 * @param {string} id
 */
export function tileFace(components, id) {
  const { kind, action, cost, reward, crest } = components.tiles[id];
  /** @type {Record<string, () => import("../lib/dom.js").Child>} */
  const faces = {
    crest: () => symbol(crestSymbol(id, crest ?? 0)),
    helper: () => rewardIcons(reward),
    contract: () => [
      h("span", { class: "reward" }, cost.map(amountIcon)),
      h("span", { class: "prize" }, reward.filter((each) => each.icon !== "vp").map(briefIcon)),
      reward.filter((each) => each.icon === "vp").map(amountIcon),
    ],
    character: () => [
      portrait(components.tiles[id]),
      icon(action ?? "character", { class: "guild" }),
      rewardIcons(reward),
    ],
  };
  const classes = [`tile tile-${kind}`, action && `action-${action}`];
  return h("span", { class: classes, key: id, "aria-hidden": true }, faces[kind]());
}

/** @param {PrintedTile} character */
export function portrait({ action, face }) {
  return symbol(`portrait-${action}-${(face ?? 0) % FACES}`, ["icon portrait"]);
}

/** @param {Amount[]} reward */
export function rewardIcons(reward) {
  // Figures come first, so that none stands between two icons.
  const icons = reward.length > 1
    ? reward.toSorted((one, other) => Number(isSingle(one)) - Number(isSingle(other))).map(briefIcon)
    : reward.map(amountIcon);
  return h("span", { class: "reward", "data-effects": reward.length }, icons);
}

/**
 * Where room is short, one of a thing is its icon alone.
 * @param {Amount} effect
 */
function briefIcon(effect) {
  return amountIcon(isSingle(effect) ? { ...effect, n: null } : effect);
}

/** @param {Amount} effect */
function isSingle({ icon: name, n }) {
  return n === 1 && name !== "vp" && name !== "boost";
}

/** @param {Amount} effect */
export function amountIcon({ icon: name, n }) {
  if (n === null) return h("span", { class: "amount" }, icon(name));
  if (name === "vp") return seal(n);
  return amount(name, name === "boost" ? `+${n}` : String(n).replace("-", "−"));
}
