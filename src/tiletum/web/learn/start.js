// The way into the guided first game.

import { playerName } from "../home/names.js";
import { api } from "../lib/api.js";
import { keepToken, ownerKey } from "../lib/tokens.js";

/** @param {string} [name] the learner's */
export async function startGuidedGame(name = playerName()) {
  const { id, token } = await api("/ui/lessons", { body: { name }, headers: { "X-Owner-Key": ownerKey() } });
  keepToken(id, token);
  location.assign(`/t/${id}`);
}
