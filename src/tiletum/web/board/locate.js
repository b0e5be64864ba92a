// Which things on the board a move is about. It knows nothing of what is legal.

/** @import { Operands, View } from "../lib/shapes.js" */

/**
 * @param {Operands} move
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
