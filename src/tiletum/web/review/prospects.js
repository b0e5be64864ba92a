// Each player's prospects after every turn, with a flag on the turns that cost most.

import { badge } from "../art/pieces.js";
import { h, range, s } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";

/** @import { ReviewedTurn } from "../lib/shapes.js" */
/** @import { Study } from "./data.js" */
/** @typedef {"chances" | "prospects"} Measure */

const DASHES = ["none", "9 5", "2 5", "12 5 2 5"];
/** The least distance between two lines' end labels, in hundredths of the chart's height. */
const LABEL_GAP = 10;

/**
 * @param {Study} study
 * @param {Measure} measure
 * @param {number[]} flagged places in the list of turns
 */
export function prospectsChart({ turns, names, opening, context: { seats } }, measure, flagged) {
  const rows = turns.map((turn) => measured(turn, measure));
  const first = measure === "chances" ? 100 / seats.length : opening;
  const grid = measure === "chances" ? [0, 25, 50, 75, 100] : gridFor([first, ...rows.flat()]);
  const unit = (/** @type {number} */ n) => measure === "chances" ? t("{n}%", { n }) : String(n);
  const x = (/** @type {number} */ place) => 100 * (place + 0.5) / turns.length;
  const y = (/** @type {number} */ n) => 100 - 100 * (n - grid[0]) / (grid[grid.length - 1] - grid[0]);
  const rounds = [...Map.groupBy(turns.keys(), (place) => turns[place].round)];
  const last = rows[rows.length - 1];
  const order = [...seats.keys()].sort((one, other) => last[other] - last[one]);
  const told = rounds.map(([n, places]) => {
    const scores = rows[places[places.length - 1]].map((each, seat) =>
      `${isolate(names[seat])} ${unit(each)}`
    );
    return t("After round {n}: {scores}.", { n, scores: scores.join(", ") });
  });
  /** @param {number} seat */
  const line = (seat) => {
    const points = rows.map((row, place) => `${x(place)},${y(row[seat])}`);
    points.unshift(`0,${y(first)}`);
    return s(
      "g",
      { class: `colour-${seats[seat].colour}` },
      s("polyline", { class: "chart-edge", points }),
      s("polyline", { class: "chart-line", points, "stroke-dasharray": DASHES[seat] }),
    );
  };
  const heights = apart(order.map((seat) => y(last[seat])));
  return h(
    "div",
    { class: "chart", role: "img", "aria-label": told.join(" ") },
    s(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      rounds.filter(([round]) => round % 2).map(([, { 0: from, length }]) =>
        s("rect", { class: "chart-band", x: x(from - 0.5), width: x(length - 0.5), height: 100 })
      ),
      grid.map((n) => s("path", { class: "chart-grid", d: `M0 ${y(n)}H100` })),
      order.toReversed().map(line),
    ),
    grid.map((n) => h("span", { class: "chart-vp", css: { top: `${y(n)}%` } }, unit(n))),
    rounds.map(([n, { 0: from, length }]) =>
      h(
        "span",
        { class: "chart-round", css: { left: `${x(from + (length - 1) / 2)}%` } },
        t("Round {n}", { n }),
      )
    ),
    order.map((seat, rank) =>
      h(
        "b",
        { class: "chart-end", css: { top: `${heights[rank]}%` } },
        badge(seats[seat].colour),
        unit(last[seat]),
      )
    ),
    flagged.map((place, rank) => {
      const css = { left: `${x(place)}%`, top: `${y(rows[place][turns[place].seat])}%` };
      return h("b", { class: "step-number chart-flag", css }, rank + 1);
    }),
  );
}

/**
 * @param {ReviewedTurn} turn
 * @param {Measure} measure
 */
function measured({ chances, prospects }, measure) {
  if (measure === "prospects") return prospects.map(Math.round);
  const all = chances.reduce((sum, chance) => sum + chance);
  return chances.map((chance) => Math.round(100 * chance / all));
}

/**
 * Round figures that take all these in. Prospects differ by little, so the scale need not start at 0.
 * @param {number[]} values
 */
function gridFor(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = [5, 10, 20, 50].find((each) => most - least <= 5 * each) ??
    100 * Math.ceil((most - least) / 500);
  const [from, to] = [Math.floor(least / step), Math.floor(most / step) + 1];
  return range(to - from + 1).map((line) => (from + line) * step);
}

/** @param {number[]} heights rising; kept from overlapping, and from falling off the foot */
function apart(heights) {
  let floor = -Infinity;
  return heights.map((height, rank) =>
    floor = Math.min(Math.max(height, floor + LABEL_GAP), 100 - LABEL_GAP * (heights.length - 1 - rank))
  );
}
