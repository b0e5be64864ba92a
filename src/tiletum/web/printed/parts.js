// Pictures of the board's parts, with no game on them.

import { amount, icon, seal } from "../art/icons.js";
import { fairFlag } from "../board/fairs.js";
import { signed } from "../board/part.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { CostTile, FairTile, KingSpace, Printed } from "../lib/shapes.js" */

/** @param {number} figure */
export function withMinus(figure) {
  return String(figure).replace("-", "−");
}

/** @param {KingSpace} space */
export function kingSpaceClasses({ space }) {
  return ["king-space", space < 0 && "disgrace", space === 0 && "start"];
}

/** @param {Printed} printed */
export function kingTrack({ components, corruption }) {
  const spaces = components.king.map((each) =>
    h(
      "span",
      { class: kingSpaceClasses(each) },
      h("i", null, withMinus(each.space)),
      h("b", null, withMinus(each.vp)),
    )
  );
  const tokens = corruption.map((value) => h("b", { class: "corruption-token" }, signed(-value)));
  return part(
    "court",
    h("span", { class: "printed-track" }, spaces),
    h("span", { class: "printed-row" }, tokens),
  );
}

/** @param {Printed} printed */
export function fairSpaces({ fair_bonus }) {
  const spaces = fair_bonus.map((bonus, round) =>
    stack(h("span", { class: "empty-tile" }, fairFlag(round + 1)), seal(`+${bonus}`))
  );
  return part("printed-row", spaces);
}

/** @param {Printed} printed */
export function offerPlaces({ components }) {
  const places = components.contract_costs.map((ap) =>
    stack(h("span", { class: "empty-tile" }, icon("contract")), amount("ap", ap, t("AP")))
  );
  return part("printed-row", places);
}

/** @param {Printed} printed */
export function contractSpaces({ components }) {
  const spaces = components.contract_spaces.map(({ vp, pillar }) =>
    stack(h("span", { class: "empty-tile" }, pillar && icon("pillar")), seal(vp))
  );
  return part("printed-row", spaces);
}

/** @param {Printed} printed */
export function costTiles({ cost_tiles }) {
  return part("printed-row", cost_tiles.map(costPlaque));
}

/** @param {Printed} printed */
export function cathedralTiles({ cathedrals, components }) {
  const stacks = Object.entries(cathedrals).map(([town, tiles]) =>
    stack(icon("cathedral"), h("bdi", null, components.towns[town].name), h("b", null, tiles.join("·")))
  );
  return part("printed-row cathedrals", stacks);
}

/** @param {CostTile} tile */
export function costPlaque({ stone, vp }) {
  if (stone === null) return h("span", { class: "plaque closed" }, icon("lock", { label: t("Closed") }));
  return h(
    "span",
    { class: "plaque" },
    amount("stone", stone, t("stone")),
    h("b", { class: "plaque-vp" }, vp),
  );
}

/** @param {Printed} printed */
export function fairTiles({ fair_tiles }) {
  return part("printed-row", fair_tiles.map(fairTile));
}

/** @param {FairTile} tile */
export function fairTile({ icons, vp }) {
  return h("span", { class: "fair-tile", "aria-hidden": true }, icons.map((name) => icon(name)), seal(vp));
}

/** @type {(look: string, ...inside: Child[]) => HTMLElement} */
function part(look, ...inside) {
  // Whatever shows one has its figures in words too.
  return h("div", { class: ["printed-part", look], "aria-hidden": true }, inside);
}

/** @param {Child[]} inside */
function stack(...inside) {
  return h("span", { class: "printed-space" }, inside);
}
