// The action wheel: a fixed rim of die values, and inside it a disc of actions that turns between rounds.

import { icon } from "../art/icons.js";
import { h, patch, range, s } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { actionLabel, bonusMarkers, coloursOf, diceOf, diceRow } from "./dice.js";
import { layout } from "./layout.js";
import { capital, Part, spot, tileSpace } from "./part.js";

/** @import { SectorView } from "../lib/shapes.js" */
/** @import { Position } from "../lib/store.js" */

// Radii, on a wheel 360 wide.
const RIM = 178;
const DICE = 153;
const BAND = 129;
const DISC = 110;
const TILES = 81;
const ACTIONS = 40;
const SECTOR = 60;
/** Where bonus markers stand beside a tile: angle and radius. */
const MARKER_PLACES = [[-21, 96], [21, 96], [-24, 66], [24, 66]];

class ActionWheel extends Part {
  #wheel = h("div", { class: "wheel" });
  #disc = h("div", { class: "wheel-disc small-tiles" });

  /** @override */
  heading() {
    return t("Action wheel");
  }

  /** @override @param {Position} position */
  draw(position) {
    if (layout.diceInRows) {
      return range(6).map((place) => this.section(`row ${place}`, diceRow, position, place));
    }
    const { view } = position;
    const turns = view.round - 1;
    // In the order of round 1, so that the same elements turn with the disc.
    const sectors = range(6).map((place) => view.wheel[(place + turns) % 6]);
    this.#wheel.style.setProperty("--turn", `${turns * SECTOR}deg`);
    patch(
      this.#disc,
      this.section("disc", disc, position, sectors.map(({ action, value }) => ({ action, value }))),
      sectors.map(({ action, value, tile }, place) => [
        this.section(action, actionPin, position, action, value, place * SECTOR),
        this.section(`${action} tile`, tilePin, position, { action, value, tile }, place * SECTOR),
        markerPins(position, action, place * SECTOR),
      ]),
    );
    patch(
      this.#wheel,
      this.section("rim", rim, position),
      this.#disc,
      view.wheel.map((sector, place) =>
        coloursOf(sector).map((colour) =>
          this.section(`die:${sector.value}:${colour}`, diePin, position, place, colour)
        )
      ),
    );
    return this.#wheel;
  }
}

/** @param {Position} position */
function rim({ view, components }) {
  const labels = view.wheel.map(({ value, action }, place) => {
    const middle = place * SECTOR;
    const below = middle > 90 && middle < 270; // written the other way round, so as not to be upside down
    const radius = below ? BAND - 5 : DISC + 5.5;
    const [from, to] = below ? [middle + 30, middle - 30] : [middle - 30, middle + 30];
    const words = t("{action} · {n} AP", {
      action: capital(components.names[action]),
      n: components.die_ap[place],
    });
    return [
      s("path", {
        id: `wheel-label-${value}`,
        fill: "none",
        d: `M${point(from, radius)}A${radius} ${radius} 0 0 ${below ? 0 : 1} ${point(to, radius)}`,
      }),
      s(
        "text",
        { class: "wheel-label" },
        s("textPath", { href: `#wheel-label-${value}`, startOffset: "50%" }, words),
      ),
    ];
  });
  return s(
    "svg",
    { class: "wheel-rim", viewBox: "-180 -180 360 360", "aria-hidden": true },
    s("circle", { class: "wheel-frame", r: RIM }),
    view.wheel.map(({ value, dice }, place) => {
      const [x, y] = point(place * SECTOR, DICE);
      return [
        s("path", {
          class: ["wheel-tray", view.turn.die?.value === value && "in-use"],
          d: wedge(place, RIM - 4),
        }),
        s("text", { class: "wheel-value", x, y }, dice.length ? "" : value),
      ];
    }),
    s("circle", { class: "wheel-band", r: BAND }),
    s("path", {
      class: "wheel-spokes",
      d: range(6).map((place) => `M0 0L${point(place * SECTOR + 30, RIM - 2)}`).join(""),
    }),
    labels,
    range(6).map((place) => {
      const [cx, cy] = point(place * SECTOR + 30, RIM - 3);
      return s("circle", { class: "wheel-stud", cx, cy, r: 4 });
    }),
  );
}

/**
 * @param {Position} position
 * @param {Pick<SectorView, "action" | "value">[]} sectors
 */
function disc({ view }, sectors) {
  return s(
    "svg",
    { viewBox: "-180 -180 360 360", "aria-hidden": true },
    sectors.map(({ action, value }, place) =>
      s("path", {
        class: [`wheel-sector action-${action}`, view.turn.die?.value === value && "in-use"],
        d: wedge(place, DISC),
      })
    ),
    s("circle", { class: "wheel-edge", r: DISC }),
    s("use", { href: "#icon-logo", x: -16, y: -16, width: 32, height: 32 }),
  );
}

/**
 * @param {Position} position
 * @param {string} action
 * @param {number} value
 * @param {number} angle
 */
function actionPin(position, action, value, angle) {
  const label = layout.compact ? null : actionLabel(position, action, value);
  return pin(
    angle,
    ACTIONS,
    spot(position, `action:${action}`, { label, class: "wheel-action" }, icon(action)),
  );
}

/**
 * @param {Position} position
 * @param {Omit<SectorView, "dice">} sector
 * @param {number} angle
 */
function tilePin(position, { action, value, tile }, angle) {
  return pin(angle, TILES, tileSpace(position, `wheel:${value}`, tile, `wheel:${action}`));
}

/**
 * @param {Position} position
 * @param {string} action
 * @param {number} angle
 */
function markerPins(position, action, angle) {
  return bonusMarkers(position, action).map((marker, index) => {
    const [aside, radius] = MARKER_PLACES[index];
    marker.dataset.spot = `action:${action}`;
    return pin(angle + aside, radius, marker, `${action} ${marker.dataset.key}`);
  });
}

/**
 * @param {Position} position
 * @param {number} place on the wheel
 * @param {string} colour
 */
function diePin(position, place, colour) {
  const sector = position.view.wheel[place];
  const colours = coloursOf(sector);
  const [index, step] = [colours.indexOf(colour), Math.min(layout.compact ? 20 : 17, 59 / colours.length)];
  const angle = (sector.value - 1) * SECTOR + (index - (colours.length - 1) / 2) * step;
  return pin(angle, DICE, diceOf(position, sector, colour));
}

/**
 * @param {number} angle
 * @param {number} radius
 * @param {Element} thing
 * @param {string} [key]
 */
function pin(angle, radius, thing, key) {
  const [x, y] = point(angle, radius);
  const [left, top] = [x, y].map((length) => `${(50 + length / 3.6).toFixed(2)}%`);
  // A die wears its resource at the top, on the outer side, and lies over the neighbour there.
  return h(
    "div",
    { class: "wheel-pin", key, css: { left, top, "z-index": Math.round(2 * RIM + y - Math.abs(x) / 2) } },
    thing,
  );
}

/**
 * @param {number} angle in degrees, clockwise from the top
 * @param {number} radius
 */
function point(angle, radius) {
  const radians = angle * Math.PI / 180;
  return [Math.sin(radians), -Math.cos(radians)].map((part) => Math.round(part * radius * 10) / 10);
}

/**
 * @param {number} place
 * @param {number} radius
 */
function wedge(place, radius) {
  const middle = place * SECTOR;
  return `M0 0L${point(middle - 30, radius)}A${radius} ${radius} 0 0 1 ${point(middle + 30, radius)}z`;
}

customElements.define("action-wheel", ActionWheel);
