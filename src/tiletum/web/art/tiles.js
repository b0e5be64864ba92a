// The faces of tiles, drawn from a table's components. Their size is the CSS property --tile.

import { h } from "../lib/dom.js";
import { amount, crestSymbol, icon, seal, symbol } from "./icons.js";

/** @import { Amount, Components } from "../story/scene.js" */

/**
 * A picture only: whatever holds it says what it is in words.
 * @param {Pick<Components, "tiles">} components
 * @param {string} id
 */
export function tileFace(components, id) {
  const { kind, action, cost, reward, crest } = components.tiles[id];
  const face = {
    crest: () => symbol(crestSymbol(id, crest ?? 0)),
    helper: () => rewardIcons(reward),
    contract: () => [rewardIcons(cost), reward.map(amountIcon)],
    character: () => [
      symbol(`portrait-${action}`, ["icon portrait"]),
      icon(action ?? "character", { class: "guild" }),
      rewardIcons(reward),
    ],
  }[kind]();
  const classes = [`tile tile-${kind}`, action && `action-${action}`];
  return h("span", { class: classes, key: id, "aria-hidden": true }, face);
}

/** @param {Amount[]} reward */
export function rewardIcons(reward) {
  return h("span", { class: "reward", "data-effects": reward.length }, reward.map(amountIcon));
}

/** @param {Amount} effect */
export function amountIcon({ icon: name, n }) {
  if (n === null) return h("span", { class: "amount" }, icon(name));
  if (name === "vp") return seal(n);
  return amount(name, name === "boost" ? `+${n}` : String(n).replace("-", "−"));
}
