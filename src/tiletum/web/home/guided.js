// The way into the guided first game.

import { visit } from "../lib/address.js";
import { createTable } from "../lib/player.js";
import { playerName } from "../widgets/names.js";

/** @param {string} [name] the learner's */
export async function startGuidedGame(name = playerName()) {
  visit(await createTable({ name }, "/ui/lessons"));
}
