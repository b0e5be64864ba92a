// Shows what just happened. The board is redrawn at once; copies of the things that moved then fly
// over it, so that no animation ever holds up the next click.

import { icon, seal } from "../art/icons.js";
import { find, h, range } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { signed } from "./part.js";

/** @import { Frame } from "../lib/shapes.js" */

/** @typedef {{ element: HTMLElement, thing: string, place: string, box: DOMRect }} Sighting */

const FLIGHT_MS = 480;
const STEP_MS = 260;
const FLOAT_MS = 1500;
const MOST_COINS = 5;
const MOST_SPARKS = 40;

const sky = h("div", { class: "sky", "aria-hidden": true });
/** For each thing in flight, what lands it. @type {Set<() => void>} */
const flights = new Set();
/** The scores that are counting up, with their totals. @type {Map<HTMLElement, number>} */
let counting = new Map();

/**
 * Redraw the board, and animate the difference.
 * @param {HTMLElement} board
 * @param {() => void} redraw
 * @param {Frame["events"]} events the engine's, for the moves made
 * @param {string | undefined} origin the spot that gains come from
 */
export function animate(board, redraw, events, origin) {
  settle();
  if (!sky.isConnected) document.body.append(sky);
  const before = things(board).map(sight);
  const source = board.querySelector(`[data-spot="${origin}"]`)?.getBoundingClientRect();
  redraw();
  // Measure everything first, then animate: mixing the two would lay the page out again and again.
  const arrivals = things(board).filter(({ dataset }) => !take(before, dataset.thing, dataset.place)).map(
    sight,
  );
  const journeys = arrivals.map((now) => ({
    now,
    then: take(before, now.thing),
    stops: stops(board, now, events),
  }));
  const changes = [...totals(events)].map(([counter, change]) => {
    const element = [...board.querySelectorAll(`[data-counter="${counter}"]`)].find((each) =>
      each.checkVisibility()
    );
    return { kind: counter.split(":")[1], change, element, box: element?.getBoundingClientRect() };
  });
  for (const { now, then, stops } of journeys) {
    if (!now.box.width) continue;
    if (then?.box.width) fly(now, [then.box, ...stops, now.box]);
    else now.element.animate({ scale: [0.2, 1.15, 1] }, FLIGHT_MS);
  }
  for (const { piece, town } of events.filter(({ type }) => type === "built")) {
    if (piece !== "cathedral") continue;
    const rising = {
      scale: ["1.5 0.4", "1.6 1.9", "1.6 1.6", "1"],
      opacity: [1, 1, 1, 1],
      zIndex: [3, 3, 3, 3],
    };
    find(`[data-spot="town:${town}"] .skyline`, board).animate(rising, {
      duration: FLOAT_MS,
      easing: "ease-out",
    });
  }
  for (const { kind, change, element, box } of changes) {
    if (!element || !box || !change) continue;
    float(box, change);
    if (kind === "vp") countUp(find("b", element), change);
    else if (change > 0 && source?.width) shower(kind, change, source, box);
  }
}

/**
 * A banner and a burst of sparks, the more the bigger the turn.
 * @param {number} vp scored in this turn
 * @param {string} colour its player's
 */
export function celebrate(vp, colour) {
  sky.querySelector(".applause")?.remove();
  const middle = new DOMRect(innerWidth / 2, innerHeight * 0.36);
  for (const index of range(Math.min(vp, MOST_SPARKS))) {
    const [angle, reach] = [index * 2.4, 90 + index * 53 % 110];
    const to = new DOMRect(middle.x + Math.cos(angle) * reach * 1.3, middle.y + Math.sin(angle) * reach);
    launch(h("div", { class: "coin" }, icon(index % 3 ? "gold" : "vp")), {
      translate: [over(middle), over(to)],
      opacity: [1, 1, 1, 0],
    }, { duration: FLOAT_MS, easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" });
  }
  const banner = h("div", { class: `applause panel colour-${colour}` }, seal(`+${vp}`), t("in one turn!"));
  launch(banner, {
    translate: [over(middle), over(middle)],
    scale: [0.4, 1.1, 1, 1, 1, 1, 1],
    opacity: [1, 1, 1, 1, 1, 1, 0],
  }, { duration: FLOAT_MS * 1.3, easing: "linear" });
}

/** End what is still in flight, before the board changes under it. */
export function settle() {
  flights.forEach((land) => land());
  counting.forEach((total, figure) => figure.textContent = String(total));
  counting = new Map();
}

/** @param {HTMLElement} board */
function things(board) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll("[data-thing]"))];
}

/**
 * @param {HTMLElement} element
 * @returns {Sighting}
 */
function sight(element) {
  const { thing = "", place = "" } = element.dataset;
  return { element, thing, place, box: element.getBoundingClientRect() };
}

/**
 * @param {Sighting[]} sightings
 * @param {string} [thing]
 * @param {string} [place]
 */
function take(sightings, thing, place) {
  const index = sightings.findIndex((each) => each.thing === thing && (place ?? each.place) === each.place);
  return index < 0 ? undefined : sightings.splice(index, 1)[0];
}

/**
 * The towns that a piece passed through on its way.
 * @param {HTMLElement} board
 * @param {Sighting} arrival
 * @param {Frame["events"]} events
 */
function stops(board, { thing }, events) {
  return events.filter(({ type, piece, seat }) => type === "moved" && `${piece}:${seat}` === thing).slice(
    0,
    -1,
  )
    .map(({ to }) => find(`[data-spot="town:${to}"]`, board).getBoundingClientRect());
}

/** @param {Frame["events"]} events @returns {Map<string, number>} the net change of each counter */
function totals(events) {
  const changes = new Map();
  for (const { type, seat, resource, amount = 0, vp } of events) {
    const change = { gained: amount, paid: -amount, scored: vp }[type];
    const counter = `${seat}:${resource ?? "vp"}`;
    if (change) changes.set(counter, (changes.get(counter) ?? 0) + change);
  }
  return changes;
}

/** @param {DOMRect} box */
function over({ x, y, width, height }) {
  return `calc(${x + width / 2}px - 50%) calc(${y + height / 2}px - 50%)`;
}

/**
 * @param {HTMLElement} element
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
function launch(element, keyframes, timing) {
  sky.append(element);
  const flight = element.animate(keyframes, { easing: "ease-in-out", fill: "both", ...timing });
  flight.onfinish = () => element.remove();
  return flight;
}

/**
 * @param {Sighting} arrival
 * @param {DOMRect[]} route
 */
function fly({ element, box }, route) {
  const copy = /** @type {HTMLElement} */ (element.cloneNode(true));
  Object.assign(copy.style, { width: `${box.width}px`, height: `${box.height}px`, margin: 0 });
  const carrier = h(
    "div",
    { class: [box.width < 42 && "small-tiles"], css: { "--tile": `${box.width}px` } },
    copy,
  );
  const duration = FLIGHT_MS + STEP_MS * (route.length - 2);
  const scale = [Math.min(2, route[0].width / box.width), 1.3, 1];
  const land = () => {
    if (!flights.delete(land)) return;
    carrier.remove();
    element.style.opacity = "";
  };
  flights.add(land);
  launch(carrier, { translate: route.map(over), scale }, { duration }).onfinish = land;
  // Animated, it would become a layer of its own, and all around it would be painted again.
  element.style.opacity = "0";
}

/**
 * @param {string} resource
 * @param {number} count
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function shower(resource, count, from, to) {
  for (const index of range(Math.min(count, MOST_COINS))) {
    const keyframes = { translate: [over(from), over(to)], opacity: [0, 1, 1, 1, 0] };
    launch(h("div", { class: "coin" }, icon(resource)), keyframes, {
      duration: FLIGHT_MS,
      delay: index * 70,
    });
  }
}

/**
 * @param {DOMRect} box
 * @param {number} change
 */
function float(box, change) {
  const from = new DOMRect(box.x, box.y - 12, box.width, 12);
  const to = new DOMRect(box.x, box.y - 30, box.width, 12);
  const figure = h("div", { class: ["change", change < 0 && "loss"] }, signed(change));
  launch(figure, { translate: [over(from), over(to)], opacity: [1, 1, 1, 0] }, {
    duration: FLOAT_MS,
    easing: "ease-out",
  });
}

/**
 * @param {HTMLElement} figure already showing the new total
 * @param {number} change
 */
function countUp(figure, change) {
  const [total, start, mine] = [Number(figure.textContent), performance.now(), counting];
  counting.set(figure, total);
  const step = () => {
    if (mine !== counting) return;
    const left = Math.max(0, 1 - (performance.now() - start) / FLIGHT_MS);
    figure.textContent = String(total - Math.round(change * left));
    if (left) requestAnimationFrame(step);
    else counting.delete(figure);
  };
  step();
}
