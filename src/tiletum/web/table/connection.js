// Keeps in touch with a table: by WebSocket, and by asking whenever that is down or may have gone quiet.

import { api, ApiError } from "../lib/api.js";

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 4000;
// A socket can die without a word, as when a phone changes network.
const CHECK_MS = 20_000;

export class Connection {
  #id;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #retry = FIRST_RETRY_MS;

  /**
   * @param {string} id
   * @param {{ heard: (table: any) => void, lost: () => void, gone: (error: ApiError) => void }} listener
   */
  constructor(id, listener) {
    this.#id = id;
    this.#listener = listener;
    addEventListener("online", () => this.check());
    addEventListener("offline", () => this.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
  }

  /** Ask for the table now, and go on listening. */
  async check() {
    clearTimeout(this.#timer);
    try {
      this.#listener.heard(await api(`/api/tables/${this.#id}`));
      this.#listen();
      this.#checkIn(CHECK_MS);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 404 || error.status === 409) return this.#listener.gone(error);
      this.#listener.lost();
      this.checkSoon();
    }
  }

  checkSoon() {
    this.#checkIn(this.#retry);
    this.#retry = Math.min(LONGEST_RETRY_MS, this.#retry * 1.5);
  }

  /** @param {number} wait */
  #checkIn(wait) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), wait);
  }

  #listen() {
    if (this.#socket) return;
    this.#socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${this.#id}/live`);
    this.#socket.onmessage = ({ data }) => {
      this.#retry = FIRST_RETRY_MS;
      this.#listener.heard(JSON.parse(data));
    };
    this.#socket.onclose = () => {
      this.#socket = null;
      this.checkSoon();
    };
  }
}
