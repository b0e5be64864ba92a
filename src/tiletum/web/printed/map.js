// <printed-map>: the map with no game on it. Its towns can be chosen, and dragged.

import { icon } from "../art/icons.js";
import { rewardIcons } from "../art/tiles.js";
import { fairFlag } from "../board/fairs.js";
import { Sheet } from "../board/sheet.js";
import { skylineOf, SKYLINES, waypoint } from "../board/town.js";
import { h, LiveElement, patch, range } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { observed } from "../lib/reactive.js";
import { costPlaque } from "./parts.js";

/** @import { Lots, Printed } from "../lib/shapes.js" */
/**
 * @typedef {object} MapView
 * @property {Printed} printed
 * @property {Lots | null} [lots] the fairs and cost tiles that were drawn
 * @property {string} [chosen] a town
 * @property {string[]} [faulty] towns
 * @property {(town: string) => void} [choose]
 * @property {(town: string, at: number[]) => void} [move] to that point, in hundredths of the map
 */

const DRAG_THRESHOLD = 8;
const COARSE = matchMedia("(pointer: coarse)");

export class PrintedMap extends LiveElement {
  sheet = new Sheet();
  #state = observed({ view: /** @type {MapView | null} */ (null), width: 0, height: 0 });
  #wasDragged = false;

  constructor() {
    super();
    new ResizeObserver(() =>
      Object.assign(this.#state, { width: this.clientWidth, height: this.clientHeight })
    )
      .observe(this);
  }

  /** @param {MapView} view */
  show(view) {
    this.#state.view = view;
    return this;
  }

  /** @override */
  render() {
    const [{ view, width, height }, { sheet }] = [this.#state, this];
    Object.assign(sheet.window, { role: "group", ariaLabel: t("Map"), tabIndex: 0 });
    patch(this, sheet.window, sheet.zoomButtons(COARSE.matches));
    if (!view || !width || !height || !sheet.window.clientWidth) return;
    const { components } = view.printed;
    sheet.layOut(components, { pans: true, forFingers: COARSE.matches });
    const towns = [...sheet.places].filter(([id]) => id in components.towns);
    patch(sheet.towns, towns.map(([id, place]) => this.#town(view, id, place)));
    for (const road of sheet.scenery.querySelectorAll(".road")) {
      const ends = [road.getAttribute("data-from"), road.getAttribute("data-to")];
      road.classList.toggle("on-path", ends.includes(view.chosen ?? ""));
    }
  }

  /**
   * @param {MapView} view
   * @param {string} id
   * @param {number[]} place
   */
  #town(view, id, [x, y]) {
    const { printed, lots, chosen, faulty, choose, move } = view;
    const { name, road } = printed.components.towns[id];
    const props = {
      key: id,
      "data-town": id,
      class: ["town", road && "road-space", id === chosen && "lit", faulty?.includes(id) && "faulty"],
      css: { left: `${x}%`, top: `${y}%` },
    };
    const face = road ? waypoint() : townFace(printed, id, lots);
    if (!choose) return h("span", props, face);
    return h("button", {
      ...props,
      "aria-label": name,
      "aria-pressed": id === chosen,
      "data-movable": !!move,
      onclick: () => this.#wasDragged || choose(id),
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        this.#wasDragged = false;
        if (move) this.#drag(event, (at) => move(id, at));
      },
      onkeydown: () => void (this.#wasDragged = false),
    }, face);
  }

  /**
   * @param {PointerEvent} start
   * @param {(at: number[]) => void} drop
   */
  #drag(start, drop) {
    start.stopPropagation(); // or the map would pan
    const town = /** @type {HTMLElement} */ (start.currentTarget);
    const dragging = new AbortController();
    const { signal } = dragging;
    /** @param {PointerEvent} event */
    const pointOf = ({ clientX, clientY }) => {
      const { left, top, width, height } = this.sheet.scenery.getBoundingClientRect();
      const shares = [(clientX - left) / width, (clientY - top) / height];
      return shares.map((share) => Math.round(Math.max(0, Math.min(1, share)) * 100));
    };
    town.setPointerCapture(start.pointerId);
    town.addEventListener("pointermove", (event) => {
      this.#wasDragged ||=
        Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > DRAG_THRESHOLD;
      if (this.#wasDragged) [town.style.left, town.style.top] = pointOf(event).map((part) => `${part}%`);
    }, { signal });
    town.addEventListener("pointerup", (event) => this.#wasDragged && drop(pointOf(event)), { signal });
    town.addEventListener("lostpointercapture", () => dragging.abort(), { signal });
  }
}

/**
 * With `lots`, only the towns that were drawn have a fair.
 * @param {Printed} printed
 * @param {string} id
 * @param {Lots | null} [lots]
 */
export function townFace({ components, cathedrals, fair_towns }, id, lots) {
  const { name, tile, houses, pillars, cathedral } = components.towns[id];
  const cost = lots?.cost_tiles[id];
  const plain = id === components.start ? "start" : Object.keys(components.towns).indexOf(id) % SKYLINES;
  const fairs = lots
    ? lots.fairs.map(({ town }, round) => town === id && fairFlag(round + 1))
    : fair_towns.includes(id) && h("span", { class: "fair-flag" }, icon("fair"));
  const housePlots = houses.map(({ reward }) =>
    h("span", { class: "plot house-plot" }, icon("house"), reward.length > 0 && rewardIcons(reward))
  );
  const pillarPlots = range(pillars).map(() => h("span", { class: "plot pillar-plot" }, icon("pillar")));
  const [top] = cathedrals[id] ?? [];
  return [
    skylineOf(cost?.stone === null ? "closed" : cathedral ? "cathedral-0" : plain, cathedral),
    h("span", { class: "ribbon" }, h("bdi", null, name)),
    h("span", { class: "plots" }, fairs, housePlots, pillarPlots),
    cost
      ? costPlaque(cost)
      : top !== undefined && h("span", { class: "plaque" }, h("b", { class: "plaque-vp" }, top)),
    tile && h("span", { class: "town-tile empty-tile" }, icon("tile")),
  ];
}

customElements.define("printed-map", PrintedMap);
