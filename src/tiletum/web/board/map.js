// The map: a sheet of scenery and towns that fills its window, and pans and zooms where that is small.

import { icon } from "../art/icons.js";
import { h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { observed } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { layout } from "./layout.js";
import { ownerButton } from "./owners.js";
import { Part } from "./part.js";
import { placeTowns, smallestSheet } from "./places.js";
import { scenery } from "./scenery.js";
import { roadSpace, town } from "./town.js";
import { Zoom } from "./zoom.js";

/** @import { Position } from "../lib/store.js" */

const ZOOM_STEP = 1.35;
/** The scenery is drawn in sixteenths of a rem. */
const UNITS = 16;

export class TownMap extends Part {
  #scenery = h("div");
  #towns = h("div", { class: "small-tiles" });
  #window = h(
    "div",
    { class: "map-window" },
    h("div", { class: "map-extent" }, h("div", { class: "map-sheet" }, this.#scenery, this.#towns)),
  );
  #zoom = new Zoom(this.#window);
  #layout = observed({ places: /** @type {Map<string, [number, number]>} */ (new Map()) });
  /** A town to bring into view once the map is shown. */
  #wanted = "";
  #laidOutFor = "";

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    new ResizeObserver(() => this.#layOut()).observe(this);
  }

  /** @override */
  heading() {
    return t("Map");
  }

  /** @override @param {Position} position */
  draw(position) {
    const towns = [...this.#layout.places].map(([id, place], index) => {
      const draw = position.components.towns[id].road ? roadSpace : town;
      return this.section(`town:${id}`, draw, position, id, place, index);
    });
    patch(this.#towns, towns);
    return [
      this.#window,
      this.section("zoom", () => this.#zoomButtons()),
      layout.compact && this.section("owners", ownerButton, position),
    ];
  }

  /** @override */
  render() {
    if (store.position && !this.#laidOutFor) {
      this.#wanted ||= store.position.view.players[store.position.me].merchant;
      this.position = store.position;
      patch(this, this.#window);
      this.#layOut();
    }
    super.render();
  }

  #zoomButtons() {
    /** @type {(name: string, label: string, onclick: () => void) => HTMLElement} */
    const button = (name, label, onclick) =>
      h("button", {
        class: "button dark square",
        "aria-label": label,
        "data-repeats": true,
        onclick,
      }, icon(name));
    // Fingers pinch, so one button will do, and it hides less.
    const toggle = () =>
      this.#zoom.to(this.#zoom.scale > this.#zoom.whole ? 0 : Math.max(1, this.#zoom.whole * ZOOM_STEP));
    return h(
      "div",
      { class: "map-zoom" },
      layout.compact ? button("fit", t("Zoom in or out"), toggle) : [
        button("plus", t("Zoom in"), () => this.#zoom.to(this.#zoom.scale * ZOOM_STEP)),
        button("minus", t("Zoom out"), () => this.#zoom.to(this.#zoom.scale / ZOOM_STEP)),
      ],
    );
  }

  /** @param {string[]} path the towns of a walk, or none */
  showPath(path) {
    if (!path.length && !this.querySelector(".on-path")) return;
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
    const place = this.#layout.places.get(id);
    this.#wanted = place && window.clientWidth ? "" : id;
    if (!place) return;
    window.scrollTo(
      window.scrollWidth * place[0] / 100 - window.clientWidth / 2,
      window.scrollHeight * place[1] / 100 - window.clientHeight / 2,
    );
  }

  #layOut() {
    const room = [this.#window.clientWidth, this.#window.clientHeight];
    // Behind a tab it has no size, but a hint must still find its towns.
    if (!this.position || !room[0] && (!layout.compact || this.#laidOutFor)) return;
    const [{ components }, { compact }] = [this.position, layout];
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    // Where it pans anyway, fingers get more room.
    const least = smallestSheet(components.towns, compact ? 1 : room[0] / room[1]).map((length, axis) =>
      length * rem * (compact && axis ? 1.15 : 1)
    );
    const excess = Math.max(1, least[0] / room[0], least[1] / room[1]);
    const size = room.map((length, axis) => compact ? Math.max(length, least[axis]) : length * excess);
    if (this.#laidOutFor !== `${size} ${rem}`) {
      this.#laidOutFor = `${size} ${rem}`;
      const [width, height] = size.map((length) => length / rem);
      this.#layout.places = placeTowns(components.towns, [width, height]);
      this.#scenery.replaceChildren(scenery(width * UNITS, height * UNITS, this.#layout.places, components));
      this.#zoom.reset(size, compact ? 1 : undefined);
    }
    if (this.#wanted) this.centreOn(this.#wanted);
  }
}

customElements.define("town-map", TownMap);
