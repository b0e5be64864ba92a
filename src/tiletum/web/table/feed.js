// Keeps one token, in one language, in step with a table: by socket, and by asking when that is down or quiet.

import { changeGame, fetchUpdate, listenTo } from "../lib/api.js";
import { ApiError } from "../lib/transport.js";
import { applyUpdate, placeOf } from "../lib/updates.js";

/** @import { Update } from "../lib/shapes.js" */
/** @import { Known } from "../lib/updates.js" */
/**
 * @typedef {object} Listener
 * @property {(news: Pick<Update, "frames" | "reseated">) => void} updated `known` has it by now
 * @property {(online: boolean) => void} connected
 * @property {(error: ApiError) => void} gone the table is unknown or damaged
 */

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 4000;
// A socket can die without a word, as when a phone changes network.
const QUIET_MS = 20_000;

export class Feed {
  /** @type {Known | null} */
  known = null;

  #id;
  #reader;
  /** None once it is closed. @type {Listener | null} */
  #listener;
  /** @type {import("../lib/transport.js").Socket | null} */
  #socket = null;
  /** Updates that wait while a move is out, so that its answer is dealt with first. @type {Update[] | null} */
  #held = null;
  #timer = 0;
  #retry = FIRST_RETRY_MS;

  /**
   * @param {string} id
   * @param {{ token: string | null, lang: string }} reader
   * @param {Listener} listener
   */
  constructor(id, reader, listener) {
    this.#id = id;
    this.#reader = reader;
    this.#listener = listener;
  }

  /** Ask for news now, and go on listening. */
  async check() {
    clearTimeout(this.#timer);
    try {
      const before = this.known;
      const update = await fetchUpdate(this.#id, this.#place());
      // The socket may have overtaken this answer.
      if (this.known === before || update.table.version > this.#version) this.#hear(update);
      this.#listen();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 404 || error.status === 409) return this.#listener?.gone(error);
      this.#listener?.connected(false);
      this.checkSoon();
    }
  }

  checkSoon() {
    this.#schedule(() => this.check(), this.#retry);
    this.#retry = Math.min(LONGEST_RETRY_MS, this.#retry * 1.5);
  }

  /**
   * @param {"moves" | "undo"} action
   * @param {object} body
   * @param {() => void} stored called before any update that has these moves
   */
  async change(action, body, stored) {
    const held = /** @type {Update[]} */ (this.#held = []);
    try {
      const update = await changeGame(this.#id, this.#place(), action, body);
      stored();
      held.unshift(update);
    } finally {
      this.#held = null;
      for (const update of held) this.#hear(update);
    }
  }

  close() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#listener = null;
  }

  get #version() {
    return this.known?.table.version ?? 0;
  }

  #place() {
    return { ...this.#reader, since: this.known?.cursor ?? null };
  }

  /** @param {Update} update */
  #hear(update) {
    if (!this.#listener) return;
    if (this.#held) return void this.#held.push(update);
    this.#listener.connected(true);
    if (this.#socket) this.#awaitSilence();
    const place = placeOf(this.known, update);
    if (place === "next") {
      this.known = applyUpdate(this.known, update);
      this.#listener.updated(update);
    } else if (place === "gap" && this.#socket) this.#socket.send(this.#place());
    else if (place === "gap") this.check();
  }

  #listen() {
    if (!this.#listener) return;
    this.#awaitSilence();
    this.#socket ??= listenTo(this.#id, {
      opened: () => this.#socket?.send(this.#place()),
      heard: (update) => {
        this.#retry = FIRST_RETRY_MS;
        this.#hear(update);
      },
      closed: () => {
        this.#socket = null;
        this.checkSoon();
      },
    });
  }

  /** If there turns out to be news that the socket did not bring, it is dead. */
  #awaitSilence() {
    this.#schedule(async () => {
      const before = this.known;
      await this.check();
      if (this.#version === before?.table.version && this.known?.table.asides === before.table.asides) return;
      this.#socket?.close();
      this.#socket = null;
      this.#listen();
    }, QUIET_MS);
  }

  /**
   * @param {() => void} action in place of the one before
   * @param {number} wait
   */
  #schedule(action, wait) {
    clearTimeout(this.#timer);
    if (this.#listener) this.#timer = setTimeout(action, wait);
  }
}
