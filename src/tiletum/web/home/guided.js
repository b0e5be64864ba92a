// The way into the guided first game.

import { createTable } from "../lib/tokens.js";
import { playerName } from "../widgets/names.js";

/** @param {string} [name] the learner's */
export async function startGuidedGame(name = playerName()) {
  const { id } = await createTable({ name }, "/ui/lessons");
  location.assign(`/t/${id}`);
}
