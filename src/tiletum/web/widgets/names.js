// What the people and bots at a table are called.

import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { levelName } from "./levels.js";

/** @import { PublicSeat } from "../lib/shapes.js" */

/** The name last played under in this browser, or "". */
export function lastName() {
  return recall("name", "");
}

/** @param {string} name */
export function keepName(name) {
  remember("name", name.trim());
}

/** For a game that starts without asking. */
export function playerName() {
  return lastName() || t("Player");
}

/**
 * As in the log: bots of one level are numbered, and one that took over a seat keeps its name.
 * @param {PublicSeat[]} seats
 */
export function seatNames(seats) {
  return seats.map((seat) => {
    if (!seat.bot) return seat.name ?? t("Open seat");
    if (seat.name) return `${seat.name} (${levelName(seat.bot)})`;
    const alike = seats.filter(({ name, bot }) => !name && bot === seat.bot);
    return levelName(seat.bot) + (alike.length > 1 ? ` ${alike.indexOf(seat) + 1}` : "");
  });
}
