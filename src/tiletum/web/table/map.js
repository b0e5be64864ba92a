// The map: a sheet of scenery and towns that fills its window, and pans and zooms where that is small.

import { icon } from "../art/icons.js";
import { h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Keeper, Part } from "./part.js";
import { placeTowns, smallestSheet } from "./places.js";
import { scenery } from "./scenery.js";
import { roadSpace, town, townSource } from "./town.js";
import { Zoom } from "./zoom.js";

/** @import { Position } from "./part.js" */

const ZOOM_STEP = 1.35;
/** The scenery is drawn in sixteenths of a rem. */
const UNITS = 16;

export class TownMap extends Part {
  #scenery = h("div");
  #towns = h("div", { class: "small-tiles" });
  #keeper = new Keeper(this.#towns);
  #window = h(
    "div",
    { class: "map-window" },
    h("div", { class: "map-extent" }, h("div", { class: "map-sheet" }, this.#scenery, this.#towns)),
  );
  #zoom = new Zoom(this.#window);
  /** @type {Map<string, [number, number]>} */
  #places = new Map();
  /** A town to bring into view once the map is shown. */
  #wanted = "";
  #laidOutFor = "";

  connectedCallback() {
    new ResizeObserver(() => this.#layOut()).observe(this);
  }

  /** @override */
  heading() {
    return t("Map");
  }

  /** @override @param {Position} position */
  draw(position) {
    if (!this.#laidOutFor) this.#wanted ||= position.view.players[position.me].merchant;
    const towns = [...this.#places].map(([id, place], index) => {
      const source = [place, townSource(position, id)];
      const draw = position.components.towns[id].road ? roadSpace : town;
      return this.#keeper.child(position, `town:${id}`, source, () => draw(position, id, place, index));
    });
    patch(this.#towns, towns);
    /** @type {(name: string, label: string, scale: () => number) => HTMLElement} */
    const button = (name, label, scale) =>
      h("button", {
        class: "button square",
        "aria-label": label,
        "data-repeats": true,
        onclick: () => this.#zoom.to(scale()),
      }, icon(name));
    return [
      this.#window,
      h(
        "div",
        { class: "map-zoom" },
        button("plus", t("Zoom in"), () => this.#zoom.scale * ZOOM_STEP),
        button("minus", t("Zoom out"), () => this.#zoom.scale / ZOOM_STEP),
      ),
    ];
  }

  /** @override @param {Position} position */
  update(position) {
    super.update(position);
    if (!this.#laidOutFor) this.#layOut();
  }

  /** @param {string[]} path the towns of a walk, or none */
  showPath(path) {
    for (const road of this.#scenery.querySelectorAll(".road")) {
      const [from, to] = ["data-from", "data-to"].map((end) => path.indexOf(road.getAttribute(end) ?? ""));
      road.classList.toggle("on-path", from >= 0 && to >= 0 && Math.abs(from - to) === 1);
    }
    for (const space of this.#towns.querySelectorAll(".road-space")) {
      space.classList.toggle("on-path", path.some((id) => space.getAttribute("data-spot") === `town:${id}`));
    }
  }

  /** @param {string} id a town to pan to, if the map is zoomed in */
  centreOn(id) {
    const window = this.#window;
    const place = this.#places.get(id);
    this.#wanted = place && window.clientWidth ? "" : id;
    if (!place) return;
    window.scrollTo(
      window.scrollWidth * place[0] / 100 - window.clientWidth / 2,
      window.scrollHeight * place[1] / 100 - window.clientHeight / 2,
    );
  }

  #layOut() {
    const room = [this.#window.clientWidth, this.#window.clientHeight];
    if (!this.position || !room[0]) return;
    const { components, compact } = this.position;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const least = smallestSheet(components.towns).map((length) => length * rem);
    const excess = Math.max(1, least[0] / room[0], least[1] / room[1]);
    const size = room.map((length, axis) =>
      compact ? Math.max(length, least[axis] * (axis ? 1.15 : 1)) : length * excess
    );
    if (this.#laidOutFor !== `${size} ${rem}`) {
      this.#laidOutFor = `${size} ${rem}`;
      const [width, height] = size.map((length) => length / rem);
      this.#places = placeTowns(components.towns, [width, height]);
      this.#scenery.replaceChildren(scenery(width * UNITS, height * UNITS, this.#places, components));
      this.#zoom.reset(size, compact ? 1 : undefined);
      super.update(this.position);
    }
    if (this.#wanted) this.centreOn(this.#wanted);
  }
}

customElements.define("town-map", TownMap);
