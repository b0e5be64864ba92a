// The map's sheet: scenery and a place for each town, in a window that pans and zooms where it is small.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { observed } from "../lib/reactive.js";
import { placeTowns, smallestSheet } from "./places.js";
import { scenery } from "./scenery.js";
import { Zoom } from "./zoom.js";

/** @import { Components } from "../lib/shapes.js" */

const ZOOM_STEP = 1.35;
/** The scenery is drawn in sixteenths of a rem. */
const UNITS = 16;

export class Sheet {
  scenery = h("div");
  towns = h("div", { class: "small-tiles" });
  window = h(
    "div",
    { class: "map-window" },
    h("div", { class: "map-extent" }, h("div", { class: "map-sheet" }, this.scenery, this.towns)),
  );
  #zoom = new Zoom(this.window);
  #layout = observed({ places: /** @type {Map<string, [number, number]>} */ (new Map()) });
  /** A town to bring into view once the map is shown. */
  #wanted = "";
  #sizedFor = "";
  #drawnFor = "";

  /** Where each town stands, in hundredths of the sheet. */
  get places() {
    return this.#layout.places;
  }

  get isLaidOut() {
    return !!this.#sizedFor;
  }

  /**
   * @param {Components} components
   * @param {{ pans: boolean, forFingers: boolean }} options one that `pans` is never shrunk to fit
   */
  layOut(components, { pans, forFingers }) {
    const room = [this.window.clientWidth, this.window.clientHeight];
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const least = smallestSheet(components.towns, forFingers ? 1 : room[0] / room[1]).map((length, axis) =>
      length * rem * (forFingers && axis ? 1.15 : 1)
    );
    const excess = Math.max(1, least[0] / room[0], least[1] / room[1]);
    const size = room.map((length, axis) => pans ? Math.max(length, least[axis]) : length * excess);
    const sizedFor = `${size} ${rem}`;
    const drawnFor = [sizedFor, components.roads, Object.values(components.towns).map(({ at }) => at)].join();
    if (this.#drawnFor !== drawnFor) {
      const [width, height] = size.map((length) => length / rem);
      const places = this.#layout.places = placeTowns(components.towns, [width, height]);
      this.scenery.replaceChildren(scenery(width * UNITS, height * UNITS, places, components));
    }
    if (this.#sizedFor !== sizedFor) this.#zoom.reset(size, pans ? 1 : undefined);
    [this.#sizedFor, this.#drawnFor] = [sizedFor, drawnFor];
    if (this.#wanted) this.centreOn(this.#wanted);
  }

  /** @param {string} id a town to pan to, if the map is zoomed in */
  centreOn(id) {
    const { window } = this;
    const place = this.places.get(id);
    this.#wanted = place && window.clientWidth ? "" : id;
    if (!place) return;
    window.scrollTo(
      window.scrollWidth * place[0] / 100 - window.clientWidth / 2,
      window.scrollHeight * place[1] / 100 - window.clientHeight / 2,
    );
  }

  /** @param {boolean} forFingers they pinch, so one button will do, and it hides less */
  zoomButtons(forFingers) {
    const zoom = this.#zoom;
    /** @type {(name: string, label: string, onclick: () => void) => HTMLElement} */
    const button = (name, label, onclick) =>
      h("button", {
        class: "button dark square",
        "aria-label": label,
        "data-repeats": true,
        onclick,
      }, icon(name));
    const toggle = () => zoom.to(zoom.scale > zoom.whole ? 0 : Math.max(1, zoom.whole * ZOOM_STEP));
    return h(
      "div",
      { class: "map-zoom" },
      forFingers ? button("fit", t("Zoom in or out"), toggle) : [
        button("plus", t("Zoom in"), () => zoom.to(zoom.scale * ZOOM_STEP)),
        button("minus", t("Zoom out"), () => zoom.to(zoom.scale / ZOOM_STEP)),
      ],
    );
  }
}
