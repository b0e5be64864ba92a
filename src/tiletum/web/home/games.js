// This browser's games, as cards. The server puts those that wait for the player first.

import { icon, seal } from "../art/icons.js";
import { nameTag } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { store } from "../lib/store.js";
import { openDialog } from "../widgets/dialog.js";
import { seatNames } from "../widgets/names.js";

/** @import { ListedGame } from "../lib/tokens.js" */

const ON_THE_SHELF = 4;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS = [["year", 31_536_000], ["month", 2_592_000], ["day", 86_400], ["hour", 3600], ["minute", 60]];

/** @param {ListedGame[]} listed */
export function shelf(listed) {
  const games = listed.toSorted((one, other) => rank(one) - rank(other));
  const showAll = () => openDialog({ title: t("Your games"), class: "wide" }, () => cards(games));
  return games.length > 0 && h(
    "section",
    { class: "shelf", "aria-labelledby": "your-games" },
    h(
      "div",
      { class: "shelf-head" },
      h("h2", { id: "your-games" }, t("Your games")),
      games.length > ON_THE_SHELF && h(
        "button",
        { class: "button dark", "data-action": "all-games", onclick: showAll },
        icon("list"),
        t("See all {n}", { n: games.length }),
      ),
    ),
    cards(games.slice(0, ON_THE_SHELF)),
  );
}

/** @param {ListedGame} game */
function hasEnded({ status }) {
  return status === "over" || status === "closed";
}

/** @param {ListedGame} game */
function rank(game) {
  return game.practice ? 2 : Number(hasEnded(game));
}

/** @param {ListedGame[]} games */
function cards(games) {
  return h(
    "ul",
    { class: "plain-list game-cards" },
    games.map((game) => h("li", { key: game.id }, card(game))),
  );
}

/** @param {ListedGame} game */
function card(game) {
  const { id, seats, scores, round, status } = game;
  const names = seatNames(seats);
  return h(
    "a",
    {
      class: [
        "game-card panel",
        hasEnded(game) && "ended",
        game.practice && "practice",
        game.your_turn && "your-turn",
      ],
      href: `/t/${id}`,
    },
    h("b", { class: "game-standing" }, statusLine(game, names)),
    h(
      "span",
      { class: "game-players" },
      seats.map(({ colour }, seat) =>
        h("span", null, nameTag(names[seat], colour), scores && seal(scores[seat]))
      ),
    ),
    h(
      "small",
      { class: "muted" },
      status === "playing" && round && `${t("Round {n}", { n: round })} · `,
      age(game.updated),
    ),
  );
}

/**
 * @param {ListedGame} game
 * @param {string[]} names
 */
function statusLine({ status, your_turn, to_move, winner, mine, practice }, names) {
  if (practice) return t("Practice");
  if (your_turn) return t("Your turn");
  if (status === "waiting") return t("Waiting for players");
  if (status === "closed") return t("Closed");
  const seat = status === "over" ? winner : to_move;
  if (seat === null || !names[seat]) return t("Damaged");
  const name = isolate(names[seat]);
  if (status !== "over") return t("{name} to play", { name });
  return mine.length === 1 && mine[0] === seat ? t("You won") : t("{name} won", { name });
}

/** @param {number} time in seconds since 1970 */
function age(time) {
  const passed = Date.now() / 1000 - time;
  const [unit, length] = SECONDS.find(([, length]) => passed >= length) ?? [];
  if (!unit || !length) return t("just now");
  return new Intl.RelativeTimeFormat(store.language, { numeric: "auto" }).format(
    -Math.floor(passed / length),
    unit,
  );
}
