// A game for two against a bot, with no questions asked.

import { createTable, USUAL_TURN_SECONDS } from "../lib/player.js";
import { playerName } from "./names.js";
import { submit } from "./submit.js";

/** @param {string} bot */
export function playAgainst(bot) {
  const seats = [{ name: playerName() }, { bot }];
  submit(() => createTable({ seats, pack: "standard", turn_seconds: USUAL_TURN_SECONDS }));
}
