// The map in play: its towns, with all that stands in them.

import { patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { store } from "../lib/store.js";
import { layout } from "./layout.js";
import { ownerButton } from "./owners.js";
import { Part } from "./part.js";
import { Sheet } from "./sheet.js";
import { roadSpace, town } from "./town.js";

/** @import { Position } from "../lib/store.js" */

export class TownMap extends Part {
  #sheet = new Sheet();
  #hasCentred = false;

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
    const towns = [...this.#sheet.places].map(([id, place], index) => {
      const draw = position.components.towns[id].road ? roadSpace : town;
      return this.section(`town:${id}`, draw, position, id, place, index);
    });
    patch(this.#sheet.towns, towns);
    return [
      this.#sheet.window,
      this.section("zoom", () => this.#sheet.zoomButtons(layout.compact)),
      layout.compact && this.section("owners", ownerButton, position),
    ];
  }

  /** @override */
  render() {
    if (store.position && !this.#sheet.isLaidOut) {
      if (!this.#hasCentred) this.centreOn(store.position.view.players[store.position.me].merchant);
      this.position = store.position;
      patch(this, this.#sheet.window);
      this.#layOut();
    }
    super.render();
  }

  /** @param {string[]} path the towns of a walk, or none */
  showPath(path) {
    if (!path.length && !this.querySelector(".on-path")) return;
    for (const road of this.#sheet.scenery.querySelectorAll(".road")) {
      const [from, to] = ["data-from", "data-to"].map((end) => path.indexOf(road.getAttribute(end) ?? ""));
      road.classList.toggle("on-path", from >= 0 && to >= 0 && Math.abs(from - to) === 1);
    }
    for (const space of this.#sheet.towns.querySelectorAll(".road-space")) {
      space.classList.toggle("on-path", path.some((id) => space.getAttribute("data-spot") === `town:${id}`));
    }
  }

  /** @param {string} id a town to pan to, if the map is zoomed in */
  centreOn(id) {
    this.#hasCentred = true;
    this.#sheet.centreOn(id);
  }

  #layOut() {
    const sheet = this.#sheet;
    // Behind a tab it has no size, but a hint must still find its towns.
    if (!this.position || !sheet.window.clientWidth && (!layout.compact || sheet.isLaidOut)) return;
    sheet.layOut(this.position.components, { pans: layout.compact, forFingers: layout.compact });
  }
}

customElements.define("town-map", TownMap);
