// The shapes of what the server's `/ui/` routes send. Every string is already translated.

/**
 * @typedef {{icon: string, n: number | null, text: string}} Amount
 * @typedef {{seat: number, text: string} | {town: string, text: string} | {tile: string, text: string,
 *   parts: (string | Amount)[]} | {die: string, value: number, text: string} | Amount} Token
 * @typedef {(string | Token)[]} Rich A sentence in which some words can be drawn.
 * @typedef {{text: string, rule: string | null}} Reason
 */

/**
 * One move, or a shortcut of several that is sent and undone as one.
 * @typedef {object} Offer
 * @property {string[]} moves
 * @property {string} label
 * @property {string | null} brief For the label, under a heading that names the thing.
 * @property {Amount[]} cost
 * @property {Amount[]} gain
 * @property {string[]} notes
 * @property {string | null} warning Ask this first.
 * @property {boolean} final It cannot be undone.
 * @property {number} [value] A die: the value that it counts as.
 * @property {string} [action] A die: the action at that value.
 * @property {string | null} [tile] A die: the tile that lies there.
 * @property {boolean} [takes_tile] A die that asks about that tile: the answer that this offer gives.
 * @property {boolean} [ends_turn]
 * @property {string} [piece] A walk or jump: who goes.
 * @property {string[]} [path] A walk: its towns, from the start to the goal.
 * @property {string} [target] A tile and its place on the player's board: the other one's spot.
 */

/**
 * @typedef {{offers: Offer[], reason: Reason | null}} Spot
 * @typedef {{kind: "resource" | "action" | "town" | "building" | "tile" | "king-tile", count: number,
 *   options: {id: string, icon: string | null, offer: Offer}[], skip: Offer | null}} Choice
 * @typedef {{move: string, label: string, group: string, warning: string | null, final: boolean,
 *   ends_turn: boolean}} ListedMove
 * @typedef {{seat: number, prompt: Rich, tips: string[], can_undo: boolean, choice: Choice | null,
 *   end: Spot, finish: Spot | null, all: ListedMove[], spots: Record<string, Spot>}} Play
 */

/**
 * @typedef {object} PlayerFigures
 * @property {{total: number, rows: {source: string, icon: string, label: string, detail: string,
 *   vp: number}[]}} final Final scoring if the game ended now.
 * @property {{space: number, vp: number, rank: number}} king
 * @property {{vp: number, pillar: boolean} | null} next_contract Null once no more can be fulfilled.
 * @property {boolean[]} locked_houses
 * @property {boolean[]} complete
 * @property {(string | null)[]} building_actions
 */

/**
 * @typedef {{town: string, icons: string[], vp: number, text: string, held: boolean,
 *   players: {attends: boolean, vp: number}[]}} Fair
 */

/**
 * @typedef {object} Figures
 * @property {PlayerFigures[]} players
 * @property {({ap: number, vp: number | null, text: string} | null)[]} contract_offer
 * @property {Record<string, {stone: number, vp: number | null, text: string}>} cathedrals
 * @property {Record<string, {free_houses: number, free_pillars: number, text: string}>} towns
 * @property {Fair[]} fairs
 * @property {{space: number, seats: number[]}[]} king_stacks
 * @property {{unseen: number[], face_down: number, text: string}} corruption
 * @property {number} king_prize The VP for leading the king track, in a round that has no tile.
 * @property {string[] | null} next_wheel
 * @property {Amount[]} ap
 */

/**
 * @typedef {object} Summary How a round ended.
 * @property {number} round
 * @property {{seat: number | null, tile: string | null, prize: number | null, line: Rich}} king_tile
 * @property {{seat: number, space: number, king_vp: number, lead_vp: number, attends: boolean,
 *   fair_vp: number, vp: number}[]} rows In the new turn order.
 * @property {{town: string, icons: string[], text: string}} fair
 * @property {string[] | null} wheel The next round's actions, by die value.
 */

/**
 * @typedef {object} Chapter A turn, or what happens between turns.
 * @property {number} index
 * @property {"turn" | "round" | "summary" | "final"} kind
 * @property {number | null} round
 * @property {number | null} seat
 * @property {number} move How many moves were played before it.
 * @property {Rich} title
 * @property {Rich[]} lines
 * @property {Summary} [summary]
 */

/**
 * @typedef {object} Result
 * @property {number[]} ranking Seats, the winner first.
 * @property {number[]} scores
 * @property {boolean} tie The king ranking decided the winner.
 * @property {{source: string, icon: string, label: string, vp: number[]}[]} sources
 * @property {{round: number | null, scores: number[]}[]} chart After each turn; `null` is final scoring.
 */

/**
 * @typedef {object} Scene
 * @property {number} version
 * @property {string} cursor Send it back as `since` to be told only what is new.
 * @property {boolean} [reseated] A seat has had a new link since then.
 * @property {number} moves
 * @property {string[]} names By seat.
 * @property {any} view
 * @property {Rich} prompt
 * @property {Play | null} play
 * @property {Figures} figures
 * @property {{move: string, seat: number, view: any, events: any[], lines: Rich[]}[]} frames
 * @property {Chapter[]} log
 * @property {Result | null} result
 */

/**
 * @typedef {object} Components The pack, as it is in play at this table size.
 * @property {number} players
 * @property {number} rounds
 * @property {number} passes
 * @property {number[]} die_ap By die value.
 * @property {string} start
 * @property {"standard" | "base"} landscape
 * @property {[string, string][]} roads
 * @property {number} warehouse
 * @property {number[]} contract_costs
 * @property {Record<string, {name: string, at: [number, number], tile: boolean,
 *   houses: {reward: Amount[]}[], pillars: number, cathedral: boolean, road: boolean}>} towns
 * @property {Record<string, {kind: "crest" | "contract" | "helper" | "character", name: string,
 *   text: string, cost: Amount[], reward: Amount[], action: string | null, crest: number | null}>} tiles
 * @property {{rooms: number, food: number, reward: Amount[], marker: number, text: string}[]} buildings
 * @property {{vp: number, pillar: boolean}[]} contract_spaces
 * @property {{space: number, vp: number}[]} king
 * @property {number[]} building_vp
 * @property {Record<string, string>} names
 * @property {Record<string, string>} actions
 */

/**
 * @typedef {{name: string | null, bot: string | null, open: boolean, colour: string}} Seat
 * @typedef {{id: string, seats: Seat[], components: Components, mine: number[]}} Context
 */

export {};
