// Which things on the board a move is about. This reads notation only; it knows nothing of what is legal.

/** @import { View } from "./part.js" */

/**
 * @param {string} move
 * @param {View} view the position before the move
 * @returns {string[]} the keys of its spots, the one to click first
 */
export function spotsOf(move, view) {
  const [verb, what, where, level, changed] = move.split(" ");
  const player = view.players[view.to_move ?? 0];
  const held = `warehouse:${player.warehouse.indexOf(what)}`;
  /** @type {Record<string, () => string[]>} */
  const spots = {
    die: () => [`die:${where}:${what}`, `action:${view.wheel[Number(changed ?? where) - 1].action}`],
    architect: () => [`town:${what}`],
    merchant: () => [`town:${what}`],
    house: () => [`house:${player.merchant}`, `town:${player.merchant}`],
    pillar: () => [`pillar:${player.architect}`, `town:${player.architect}`],
    cathedral: () => [`cathedral:${what}`, `town:${what}`],
    take: () => {
      if (what === "architect" || what === "merchant") {
        return [`tile:${player[what]}`, `town:${player[what]}`];
      }
      return [what === "king" ? "king-tile" : `wheel:${view.turn.die?.value}`];
    },
    hire: () => [`character:${view.character_offer.indexOf(what) + 1}`],
    refresh: () => ["refresh"],
    contract: () => [`contract:${what}`],
    lodge: () => [held, `room:${where}:${level}`],
    crest: () => [held, `crest:${where}`],
    fulfil: () => [held],
    use: () => [held],
    buy: () => [`resource:${what}`],
    trade: () => [`resource:${where}`, `resource:${what}`],
    choose: () => view.turn.choice && view.turn.choice !== "resource" ? [`${view.turn.choice}:${what}`] : [],
  };
  return spots[verb]?.() ?? [];
}
