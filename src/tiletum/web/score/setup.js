// The set-up: a checklist, the map for this many players, and the lots.

import { amount, icon } from "../art/icons.js";
import { nameTag } from "../art/pieces.js";
import { rose } from "../art/rose.js";
import { fairFlag } from "../board/fairs.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { PrintedMap } from "../printed/map.js";
import { costPlaque, fairTile } from "../printed/parts.js";
import { confirmDialog } from "../widgets/dialog.js";
import { change, colours, names, state } from "./state.js";
import { goButton } from "./steps.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Lots, PadSetup, Task } from "../lib/shapes.js" */

const map = new PrintedMap();

/** @param {PadSetup} setup */
export function setupStep(setup) {
  const { printed, lots, tasks, gold } = setup;
  /** By the task's icon. @type {Record<string, Child>} */
  const details = lots ? drawn(setup, lots) : {
    gold: h("p", { class: "lots" }, gold.map((n, place) => h("span", null, `${place + 1}. `, goldOf(n)))),
  };
  if (!map.sheet.isLaidOut) map.sheet.centreOn(printed.components.start);
  return [
    h("h1", { tabindex: -1 }, t("Set-up for {n} players", { n: printed.components.players })),
    h(
      "div",
      { class: "setup" },
      h(
        "figure",
        { class: "diagram" },
        map.show({ printed, lots }),
        h(
          "figcaption",
          { class: "muted" },
          t("Only the spaces in play are drawn. Each dashed square takes a bonus tile."),
        ),
      ),
      h(
        "div",
        { class: "stack" },
        h(
          "button",
          { class: ["button", !lots && "primary"], "data-action": "draw", onclick: draw },
          icon("die"),
          lots ? t("Draw again") : t("Draw the random parts for me"),
        ),
        h(
          "ol",
          { class: "plain-list tasks" },
          tasks.map((task) => h("li", null, tick(task), details[task.icon])),
        ),
        h("div", { class: "pad-actions" }, goButton("0", t("Round {n}", { n: 1 }))),
      ),
    ),
  ];
}

async function draw() {
  const body = h("p", null, t("The wheel, the fairs, the cost tiles and the first player will all change."));
  if (
    state.pad.seed !== null && !await confirmDialog({ title: t("Draw again?"), body, yes: t("Draw again") })
  ) return;
  change((pad) => [pad.seed] = crypto.getRandomValues(new Uint32Array(1)));
}

/** @param {Task} task */
function tick({ icon: id, text }) {
  const checked = state.pad.done.includes(id);
  const onchange = () =>
    change((pad) => pad.done = checked ? pad.done.filter((each) => each !== id) : [...pad.done, id]);
  return h(
    "label",
    { class: "check" },
    h("input", { type: "checkbox", "data-bound": true, checked, onchange }),
    icon(id),
    h("span", null, text),
  );
}

/** @param {number} n */
function goldOf(n) {
  return amount("gold", n, t("gold"));
}

/**
 * @param {PadSetup} setup
 * @param {Lots} lots
 */
function drawn({ printed: { components, fair_tiles }, gold }, { wheel, fairs, cost_tiles, turn_order }) {
  const town = (/** @type {string} */ id) => h("bdi", null, components.towns[id].name);
  const player = (/** @type {number} */ seat) => nameTag(names()[seat], colours()[seat]);
  /** @type {(look: string, items: Child[][]) => HTMLElement} */
  const list = (look, items) =>
    h("ol", { class: ["plain-list lots", look] }, items.map((item) => h("li", null, item)));
  return {
    joker: h(
      "div",
      { class: "lots" },
      h("div", { class: "rose" }, rose(wheel)),
      list(
        "column",
        wheel.map((action, at) => [h("b", null, at + 1), icon(action), components.names[action]]),
      ),
    ),
    cathedral: list("cells", Object.entries(cost_tiles).map(([id, tile]) => [costPlaque(tile), town(id)])),
    fair: list(
      "column",
      fairs.map(({ town: id, tile }, round) => [
        fairFlag(round + 1),
        fairTile(fair_tiles[tile]),
        h("span", null, h("b", null, town(id)), h("small", null, fair_tiles[tile].text)),
      ]),
    ),
    king: list("column", turn_order.map((seat, place) => [h("b", null, place + 1), player(seat)])),
    gold: list("column", turn_order.map((seat, place) => [goldOf(gold[place]), player(seat)])),
  };
}
