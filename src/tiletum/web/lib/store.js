// All that the page knows. Draw from it inside `watch`, and the drawing follows it.

import { observed } from "./reactive.js";

/** @import { Arrival, Components, Figures, LogEntry, Play, Rich, Rights, Scene, PublicSeat, PageTable, View } from "./shapes.js" */

/**
 * @typedef {object} Position all that a part of the board needs to draw itself
 * @property {View} view
 * @property {Figures} figures
 * @property {Components} components
 * @property {string[]} names by seat
 * @property {string[]} colours by seat
 * @property {Play | null} play what can be done, if the decision is this browser's
 * @property {number} me the seat whose board is shown in full
 */

/**
 * What it takes to draw a table's scenes and tell its story. `mine` are the reader's seats.
 * @typedef {{ id: string, seats: PublicSeat[], components: Components, mine: number[] }} Context
 */

class State {
  language = "en";
  /** The translations of each English text, one for each plural form. @type {Map<string, string[]>} */
  catalogue = new Map();

  /** The table that this page is about. */
  id = "";
  /** @type {string | null} */
  token = null;
  /** What the player had here when they came. @type {Arrival | null} */
  arrival = null;
  /** The table as last heard of, once it is known what the token may do there. @type {PageTable | null} */
  table = null;
  /** Whose move it is at `table`. The board may not have come so far. @type {number | null} */
  toMove = null;
  /** @type {Rights} */
  me = {
    seats: [],
    host: false,
    invite: null,
    lost_seat: null,
    reopenable: [],
    can_export: false,
    newer: false,
    practice: null,
  };
  /** @type {Context | null} */
  context = null;
  online = true;
  /** Why there is no table to show. @type {string | null} */
  fault = null;

  /** The last scene whose moves have all been shown. @type {Scene | null} */
  scene = null;
  /** @type {LogEntry[]} */
  log = [];
  /** What the board shows, also between two scenes. @type {Position | null} */
  position = null;
  /** What another player's move did, while their turn is played out. @type {Rich[] | null} */
  caption = null;
  /** A move is on its way. */
  sending = false;
  /** The board does not show the latest scene yet. */
  behind = false;

  get busy() {
    return this.sending || this.behind;
  }

  /** What this browser can do now. */
  get play() {
    const play = this.table?.status === "playing" && this.scene?.play;
    return play && this.me.seats.includes(play.seat) ? play : null;
  }
}

export const store = observed(new State());
