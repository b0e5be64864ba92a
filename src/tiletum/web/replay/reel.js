// A game as a reel of positions, numbered by the moves played. It fetches the one that is wanted.

import { api } from "../lib/api.js";
import { language } from "../lib/i18n.js";

/** @import { Context, Scene } from "../story/scene.js" */

const PAUSE_MS = 1100;

/** Its events: "change", and "fault" with the error as `detail`. */
export class Reel extends EventTarget {
  /** The position asked for, which may still be on its way. */
  wanted = 0;
  /** The position on the board. @type {Scene | null} */
  scene = null;
  playing = false;
  /** Puts a position on the board. @type {(scene: Scene, before: Scene | null) => Promise<void>} */
  present = async () => {};

  #fetching = false;
  #timer = 0;

  /**
   * @param {Scene} ending the game's last position, with its whole log
   * @param {Context} context
   */
  constructor(ending, context) {
    super();
    this.ending = ending;
    this.context = context;
    /** The positions at which a turn begins, and the last one. */
    this.turns = [...new Set([...ending.log.map(({ move }) => move), ending.moves])];
  }

  /** @param {string} id of a table */
  static async load(id) {
    const words = `?lang=${language()}`;
    const [{ seats }, components, ending] = await Promise.all([
      api(`/api/tables/${id}`),
      api(`/ui/tables/${id}/components${words}`),
      api(`/ui/tables/${id}/scene${words}`),
    ]);
    // Holding every seat keeps the board of whoever moves at the bottom.
    return new Reel(ending, { id, seats, components, mine: [...seats.keys()] });
  }

  get length() {
    return this.ending.moves;
  }

  /** @param {number} position */
  go(position) {
    this.pause();
    this.#seek(position);
  }

  /** @param {number} direction 1 or -1 */
  step(direction) {
    this.go(this.wanted + direction);
  }

  /** @param {number} direction 1 or -1 */
  stepTurn(direction) {
    const turn = direction > 0
      ? this.turns.find((start) => start > this.wanted)
      : this.turns.findLast((start) => start < this.wanted);
    this.go(turn ?? this.wanted);
  }

  play() {
    this.playing = true;
    this.#seek(this.wanted === this.length ? 0 : this.wanted + 1);
  }

  pause() {
    clearTimeout(this.#timer);
    this.playing = false;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} position */
  async #seek(position) {
    this.wanted = Math.max(0, Math.min(this.length, position));
    this.dispatchEvent(new Event("change"));
    if (this.#fetching) return; // one request at a time, so a dragged slider skips the positions between
    this.#fetching = true;
    try {
      while (this.scene?.moves !== this.wanted) await this.#show(this.wanted);
    } catch (error) {
      this.wanted = this.scene?.moves ?? 0;
      this.playing = false;
      this.dispatchEvent(new CustomEvent("fault", { detail: error }));
    }
    this.#fetching = false;
    if (this.playing && this.wanted < this.length) {
      this.#timer = setTimeout(() => this.#seek(this.wanted + 1), PAUSE_MS);
    } else this.pause();
  }

  /** @param {number} position */
  async #show(position) {
    const before = this.scene;
    this.scene = await api(`/ui/tables/${this.context.id}/scene?lang=${language()}&at=${position}`);
    await this.present(/** @type {Scene} */ (this.scene), before);
    this.dispatchEvent(new Event("change"));
  }
}
