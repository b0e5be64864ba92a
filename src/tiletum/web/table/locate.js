// Which things on the board a move is about. It knows nothing of what is legal.

/** @import { View } from "./part.js" */

/**
 * A move's verb and operands, as its event gives them.
 * @typedef {{ verb: string, town?: string, tile?: string, colour?: string, rolled?: number, value?: number,
 *   building?: number, floor?: number, place?: number, given?: string, got?: string, resource?: string | null,
 *   action?: string }} Played
 */

/**
 * @param {Played} move
 * @param {View} view the position before the move
 * @returns {string[]} the keys of its spots, the one to click first
 */
export function spotsAbout(move, view) {
  const { verb, town, tile = "", building } = move;
  const { architect, merchant, warehouse } = view.players[view.to_move ?? 0];
  const held = `warehouse:${warehouse.indexOf(tile)}`;
  /** @type {Record<string, string[] | undefined>} */
  const spots = {
    die: [`die:${move.rolled}:${move.colour}`, `action:${view.wheel[(move.value ?? 1) - 1].action}`],
    "take-wheel": [`wheel:${view.turn.die?.value}`],
    architect: [`town:${town}`],
    pillar: [`pillar:${architect}`, `town:${architect}`],
    "take-architect": [`tile:${architect}`, `town:${architect}`],
    merchant: [`town:${town}`],
    house: [`house:${merchant}`, `town:${merchant}`],
    "take-merchant": [`tile:${merchant}`, `town:${merchant}`],
    hire: [`character:${view.character_offer.indexOf(tile) + 1}`],
    refresh: ["refresh"],
    lodge: [held, `room:${building}:${move.floor}`],
    contract: [`contract:${move.place}`],
    trade: [`resource:${move.got}`, `resource:${move.given}`],
    buy: [`resource:${move.resource}`],
    fulfil: [held],
    crest: [held, `crest:${building}`],
    use: [held],
    cathedral: [`cathedral:${town}`, `town:${town}`],
    "choose-action": [`action:${move.action}`],
    "choose-building": [`building:${building}`],
    "choose-town": [`town:${town}`],
    "take-king": ["king-tile"],
    // These are buttons by the prompt.
    "choose-resource": [],
    skip: [],
    done: [],
    end: [],
  };
  const found = spots[verb];
  if (!found) throw new Error(`no place for the verb ${verb}`);
  return found;
}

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
