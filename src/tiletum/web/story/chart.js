// The scores after each turn. The lines stretch with their box; the words are HTML and keep their size.

import { badge } from "../art/pieces.js";
import { h, range, s } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Result, PublicSeat } from "../lib/shapes.js" */

const DASHES = ["none", "9 5", "2 5", "12 5 2 5"];
const GRID_STEPS = [5, 10, 20, 25, 50, 100, 250, 500, 1000, 2500];
const GRID_LINES = 5;
const LABEL_EM = 1.25;

/**
 * @param {Result} result
 * @param {string[]} names
 * @param {PublicSeat[]} seats
 */
export function scoreChart({ chart, ranking, scores }, names, seats) {
  const best = Math.max(1, ...chart.flatMap((point) => point.scores));
  const step = GRID_STEPS.find((each) => each * GRID_LINES >= best) ?? Math.ceil(best / GRID_LINES);
  const grid = range(Math.ceil(best / step) + 1).map((line) => line * step);
  const x = (/** @type {number} */ turn) => 100 * turn / (chart.length - 1);
  const y = (/** @type {number} */ vp) => 100 - 100 * vp / grid[grid.length - 1];
  const line = (/** @type {number} */ seat) =>
    chart.map((point, turn) => `${x(turn)},${y(point.scores[seat])}`);
  const rounds = roundSpans(chart);
  const labels = spread(ranking.map((seat) => y(scores[seat])));
  return h(
    "div",
    { class: "chart", role: "img", "aria-label": inWords(chart, rounds, names) },
    s(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      rounds.map(({ round, from, to }) =>
        round % 2 === 1 && s("rect", { class: "chart-band", x: x(from), width: x(to - from), height: 100 })
      ),
      grid.map((vp) => s("path", { class: "chart-grid", d: `M0 ${y(vp)}H100` })),
      ranking.toReversed().map((seat) =>
        s(
          "g",
          { class: `colour-${seats[seat].colour}` },
          s("polyline", { class: "chart-edge", points: line(seat) }),
          s("polyline", { class: "chart-line", points: line(seat), "stroke-dasharray": DASHES[seat] }),
        )
      ),
    ),
    grid.map((vp) => h("span", { class: "chart-vp", css: { top: `${y(vp)}%` } }, vp)),
    rounds.map(({ round, from, to }) =>
      h(
        "span",
        { class: "chart-round", css: { left: `${x((from + to) / 2)}%` } },
        t("Round {n}", { n: round }),
      )
    ),
    ranking.map((seat, place) =>
      h(
        "b",
        { class: "chart-end", css: { top: labels[place] } },
        badge(seats[seat].colour),
        scores[seat],
      )
    ),
  );
}

/** @param {Result["chart"]} chart */
function roundSpans(chart) {
  const rounds = new Set(chart.flatMap(({ round }) => round ?? []));
  return [...rounds].map((round) => ({
    round,
    from: Math.max(0, chart.findIndex((point) => point.round === round) - 1),
    to: chart.findLastIndex((point) => point.round === round),
  }));
}

/** @param {number[]} heights rising, in percent; moved apart where their labels would overlap */
function spread(heights) {
  return heights.map((_, place) =>
    `max(${
      heights.slice(0, place + 1).map((height, above) => `${height}% + ${(place - above) * LABEL_EM}em`)
    })`
  );
}

/**
 * @param {Result["chart"]} chart
 * @param {{round: number, to: number}[]} rounds
 * @param {string[]} names
 */
function inWords(chart, rounds, names) {
  return rounds.map(({ round, to }) =>
    t("After round {n}: {scores}.", {
      n: round,
      scores: chart[to].scores.map((vp, seat) => `${names[seat]} ${vp}`).join(", "),
    })
  ).join(" ");
}
