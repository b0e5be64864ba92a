// This browser's games, as cards. The server puts those that wait for the player first.

import { icon, seal } from "../art/icons.js";
import { nameTag } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { isolate, t, tn } from "../lib/i18n.js";
import { age, timeLeft } from "../lib/time.js";
import { openDialog } from "../widgets/dialog.js";
import { seatNames } from "../widgets/names.js";
import { askToRemove } from "./removing.js";

/** @import { ListedGame } from "../lib/shapes.js" */

const ON_THE_SHELF = 4;

/**
 * @param {() => ListedGame[]} listed
 * @param {() => Promise<void>} refetch
 */
export function shelf(listed, refetch) {
  const sorted = () => listed().toSorted((one, other) => rank(one) - rank(other));
  const games = sorted();
  const showAll = () => openDialog({ title: t("Your games"), class: "wide" }, () => cards(sorted(), refetch));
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
    cards(games.slice(0, ON_THE_SHELF), refetch),
  );
}

/** @param {ListedGame} game */
function hasEnded({ status }) {
  return status === "over" || status === "closed";
}

/** @param {ListedGame} game */
function rank(game) {
  return game.practice ? 2 : Number(hasEnded(game) && !game.rematch);
}

/**
 * @param {ListedGame[]} games
 * @param {() => Promise<void>} refetch
 */
function cards(games, refetch) {
  /** @param {ListedGame} game */
  const remove = (game) =>
    h("button", {
      class: "button quiet square remove-game",
      "data-action": "remove",
      "aria-label": t("Remove this game"),
      onclick: () => askToRemove(game, refetch),
    }, icon("close"));
  return h(
    "ul",
    { class: "plain-list game-cards" },
    games.map((game) =>
      h("li", { key: game.id, class: ["panel", ...looks(game)] }, card(game), remove(game))
    ),
  );
}

/** @param {ListedGame} game */
function looks(game) {
  return [hasEnded(game) && "ended", game.practice && "practice", game.your_turn && "your-turn"];
}

/** @param {ListedGame} game */
function card(game) {
  const { id, title, seats, scores, round, status, deadline, unread } = game;
  const names = seatNames(seats);
  const unreadWords = tn("Chat: {n} unread message", "Chat: {n} unread messages", unread);
  return h(
    "a",
    { class: "game-card", href: `/t/${id}` },
    h(
      "span",
      { class: "game-head" },
      h("b", { class: "game-standing" }, statusLine(game, names)),
      unread > 0 && h("b", { class: "unread", role: "img", "aria-label": unreadWords }, icon("chat"), unread),
    ),
    h(
      "small",
      { class: "muted" },
      title && [h("b", null, h("bdi", null, title)), " · "],
      status === "playing" && round && `${t("Round {n}", { n: round })} · `,
      game.your_turn && deadline ? timeLeft(deadline - Date.now() / 1000) : age(game.updated),
    ),
    h(
      "span",
      { class: "game-players" },
      seats.map(({ colour }, seat) =>
        h("span", null, nameTag(names[seat], colour), scores && seal(scores[seat]))
      ),
    ),
  );
}

/**
 * @param {ListedGame} game
 * @param {string[]} names
 */
function statusLine({ status, your_turn, to_move, winner, mine, practice, rematch, unseated }, names) {
  if (practice) return t("Practice");
  if (your_turn) return t("Your turn");
  if (rematch) return t("Rematch on offer");
  if (unseated) return t("Your seat was taken away");
  if (status === "waiting") return t("Waiting for players");
  if (status === "closed") return t("Closed");
  const seat = status === "over" ? winner : to_move;
  if (seat === null || !names[seat]) return t("Damaged");
  const name = isolate(names[seat]);
  if (status !== "over") return t("{name} to play", { name });
  return mine.length === 1 && mine[0] === seat ? t("You won") : t("{name} won", { name });
}
