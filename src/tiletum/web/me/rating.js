// The player's rating: its figure, its chart among the bots', and the bot that would be a fair match.

import { icon } from "../art/icons.js";
import { h, s } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { levelName, levelPortrait } from "../widgets/levels.js";
import { playAgainst } from "../widgets/quick-game.js";

/** @import { Profile } from "../lib/shapes.js" */

const MARGIN = 120; // rating points above and below what the chart shows

/** @param {Profile} profile */
export function rating(profile) {
  const { ratings, fair_bot, bots } = profile;
  const [{ mean, doubt }, games] = [ratings[ratings.length - 1], ratings.length - 1];
  return h(
    "div",
    { class: "rating" },
    h(
      "div",
      { class: "stack" },
      games
        ? h(
          "p",
          null,
          h("b", { class: "rating-figure" }, mean),
          h("span", { class: "muted" }, ` ± ${doubt}`),
          h("br"),
          tn("after {n} rated game", "after {n} rated games", games),
        )
        : h("p", null, h("b", null, t("You have no rating yet."))),
      h(
        "div",
        { class: "fair-match" },
        levelPortrait(fair_bot),
        h(
          "p",
          null,
          h("small", { class: "muted" }, t("A fair match for you")),
          h("b", null, `${levelName(fair_bot)} · ${bots[fair_bot]}`),
        ),
        h(
          "button",
          {
            class: "button primary",
            "data-action": "fair-match",
            onclick: () => playAgainst(fair_bot, { rated: true }),
          },
          icon("play"),
          t("Play now"),
        ),
      ),
      h(
        "small",
        { class: "muted" },
        t("A game is rated if it is the published game, with dice left to chance, and nobody opens a hint, the review or the record before its end. Resigning, closing the table or changing a rival's seat counts as a loss."),
      ),
    ),
    chart(profile),
  );
}

/** @param {Profile} profile */
function chart({ ratings, bots }) {
  const levels = Object.entries(bots).filter(([level]) => level !== "random");
  const figures = [...ratings.map(({ mean }) => mean), ...levels.map(([, figure]) => figure)];
  const [low, high] = [Math.min(...figures) - 2 * MARGIN, Math.max(...figures) + MARGIN];
  const x = (/** @type {number} */ game) => 100 * game / Math.max(1, ratings.length - 1);
  const y = (/** @type {number} */ figure) =>
    Math.min(100, Math.max(0, 100 * (high - figure) / (high - low)));
  const line = (/** @type {number} */ side) =>
    ratings.map(({ mean, doubt }, game) => `${x(game)},${y(mean + side * doubt)}`);
  const [games, last] = [ratings.length - 1, ratings[ratings.length - 1].mean];
  const label = t("Your rating, game by game: {figures}.", {
    figures: ratings.slice(-10).map(({ mean }) => mean).join(", "),
  });
  return h(
    "div",
    { class: "chart", role: "img", "aria-label": label },
    s(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      levels.map(([, figure]) => s("path", { class: "chart-grid", d: `M0 ${y(figure)}H100` })),
      games > 0 && [
        s("polygon", { class: "chart-doubt", points: [...line(1), ...line(-1).reverse()] }),
        s("polyline", { class: "chart-line", points: line(0) }),
      ],
    ),
    levels.map(([level, figure]) =>
      h(
        "span",
        { class: "chart-vp", css: { top: `${y(figure)}%` } },
        levelName(level),
        " ",
        h("b", null, figure),
      )
    ),
    games > 0 && [
      h("b", { class: "chart-end", css: { top: `${y(last)}%` } }, last),
      h("span", { class: "chart-round", css: { left: "50%" } }, t("Your rated games, from the first")),
    ],
  );
}
