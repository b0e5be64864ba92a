// A try at a turn, fed to the table as if it were one. Its moves are kept in the tab's history entry,
// so that a reload keeps them and a new visit starts afresh.

import { fetchExercise, tryMoves } from "../lib/api.js";
import { ApiError } from "../lib/transport.js";

/** @import { TurnOf } from "../lib/api.js" */
/** @import { Exercise } from "../lib/shapes.js" */
/** @import { Known } from "../lib/updates.js" */
/** @import { Listener } from "../table/feed.js" */
/**
 * @typedef {object} Kept
 * @property {string[]} moves
 * @property {number[]} marks how many there were before each click
 * @property {boolean} showing the best turn
 */

const RETRY_MS = 2000;
let version = 0;

/** @returns {Kept} */
export function kept() {
  return { moves: [], marks: [], showing: false, ...history.state };
}

/** @param {Partial<Kept>} change */
export function keep(change) {
  history.replaceState({ ...kept(), ...change }, "");
}

export class TryFeed {
  /** @type {Known | null} */
  known = null;

  #of;
  #begin;
  /** None once it is closed. @type {Listener | null} */
  #listener;

  /**
   * @param {TurnOf} of
   * @param {Listener} listener
   * @param {(exercise: Exercise) => void} begin told before the first position
   */
  constructor(of, listener, begin) {
    this.#begin = begin;
    this.#of = of;
    this.#listener = listener;
  }

  /** Nobody else plays here, so there is news only at first. */
  async check() {
    if (this.known) return this.#listener?.connected(true);
    const { moves, marks } = kept();
    try {
      const exercise = await fetchExercise(this.#of);
      if (this.#listener) this.#begin(exercise);
      await this.#go(moves, marks);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 422 && moves.length) keep({ moves: [], marks: [] });
      else if (400 <= error.status && error.status < 500) return this.#listener?.gone(error);
      else this.#listener?.connected(false);
      this.checkSoon();
    }
  }

  checkSoon() {
    setTimeout(() => this.#listener && this.check(), RETRY_MS);
  }

  /**
   * @param {"moves" | "undo"} action
   * @param {{ moves?: string[], all?: boolean }} body
   * @param {() => void} stored
   */
  change(action, body, stored) {
    const { moves, marks } = kept();
    if (action === "moves") {
      return this.#go([...moves, ...body.moves ?? []], [...marks, moves.length], stored);
    }
    const left = body.all ? [] : marks.slice(0, -1);
    return this.#go(moves.slice(0, marks[left.length] ?? 0), left, stored);
  }

  close() {
    this.#listener = null;
  }

  /**
   * @param {string[]} wanted
   * @param {number[]} marks
   * @param {() => void} [stored]
   */
  async #go(wanted, marks, stored) {
    const { table, scene, log, frames, moves } = await tryMoves(this.#of, wanted, kept().moves.length);
    stored?.();
    if (!this.#listener) return;
    keep({ moves, marks });
    this.known = { cursor: "", table, scene: { ...scene, version: ++version }, log };
    this.#listener.connected(true);
    this.#listener.updated({ frames, reseated: false });
  }
}
