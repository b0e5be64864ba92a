// A game's positions, numbered by the moves played. It fetches the one that is wanted.

import { fetchComponents, fetchScene } from "../lib/api.js";
import { observed } from "../lib/reactive.js";

/** @import { Context } from "../lib/store.js" */

const PAUSE_MS = 1100;

/** A position, with the move that led to it and the log's entry so far. @typedef {Awaited<ReturnType<typeof fetchScene>>} Still */

export class Playback {
  state = observed({
    /** The position asked for, which may still be on its way. */
    wanted: 0,
    /** The position on the board. */
    shown: /** @type {Still | null} */ (null),
    playing: false,
  });
  /** Puts a position on the board. @type {(still: Still, before: Still | null) => Promise<void>} */
  present = async () => {};
  /** @type {(error: unknown) => void} */
  failed = () => {};

  #fetching = false;
  #timer = 0;

  /**
   * @param {Still} ending the game's last position, with its whole log
   * @param {Context} context
   */
  constructor(ending, context) {
    this.ending = ending;
    this.context = context;
    /** The positions at which a turn begins, and the last one. */
    this.turns = [...new Set([...ending.log.map(({ move }) => move), ending.scene.moves])];
  }

  /** @param {string} id of a table */
  static async load(id) {
    const [components, ending] = await Promise.all([fetchComponents(id), fetchScene(id)]);
    const { seats } = ending.table;
    // Holding every seat keeps the board of whoever moves at the bottom.
    return new Playback(ending, { id, seats, components, mine: [...seats.keys()] });
  }

  get length() {
    return this.ending.scene.moves;
  }

  /** @param {number} position */
  go(position) {
    this.pause();
    this.#seek(position);
  }

  /** @param {number} direction 1 or -1 */
  step(direction) {
    this.go(this.state.wanted + direction);
  }

  /** @param {number} direction 1 or -1 */
  stepTurn(direction) {
    const turn = direction > 0
      ? this.turns.find((start) => start > this.state.wanted)
      : this.turns.findLast((start) => start < this.state.wanted);
    this.go(turn ?? this.state.wanted);
  }

  play() {
    this.state.playing = true;
    this.#seek(this.state.wanted === this.length ? 0 : this.state.wanted + 1);
  }

  pause() {
    clearTimeout(this.#timer);
    this.state.playing = false;
  }

  /** @param {number} position */
  async #seek(position) {
    this.state.wanted = Math.max(0, Math.min(this.length, position));
    if (this.#fetching) return; // one request at a time, so a dragged slider skips the positions between
    this.#fetching = true;
    try {
      while (this.state.shown?.scene.moves !== this.state.wanted) await this.#show(this.state.wanted);
    } catch (error) {
      this.state.wanted = this.state.shown?.scene.moves ?? 0;
      this.state.playing = false;
      this.failed(error);
    }
    this.#fetching = false;
    if (this.state.playing && this.state.wanted < this.length) {
      this.#timer = setTimeout(() => this.#seek(this.state.wanted + 1), PAUSE_MS);
    } else this.pause();
  }

  /** @param {number} position */
  async #show(position) {
    const before = this.state.shown;
    await this.present(this.state.shown = await fetchScene(this.context.id, position), before);
  }
}
