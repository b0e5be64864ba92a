// A game for two against a bot, with no questions asked.

import { packInUse } from "../lib/own-box.js";
import { createTable, USUAL_TURN_SECONDS } from "../lib/player.js";
import { playerName } from "./names.js";
import { submit } from "./submit.js";

/**
 * @param {string} bot
 * @param {{ rated?: boolean }} [options] a rated game is on the standard pack, whatever box the player has
 */
export function playAgainst(bot, { rated = false } = {}) {
  const seats = [{ name: playerName() }, { bot }];
  submit(async () => {
    const pack = !rated && await packInUse() || "standard";
    return createTable({ seats, pack, turn_seconds: USUAL_TURN_SECONDS });
  });
}
