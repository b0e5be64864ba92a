// This browser's place at the table: what it knows, and the requests that change the game.

import { api, ApiError } from "../lib/api.js";
import { language, onLanguage, t } from "../lib/i18n.js";
import { toast, toastError } from "../lib/notice.js";
import { keepToken, myGames, takeFragment, takeOwnerKey, tokenFor } from "../lib/tokens.js";
import { Connection } from "./connection.js";

/** @import { Components, Context, Scene, Seat } from "../story/scene.js" */
/**
 * @typedef {{ id: string, version: number, status: string, seats: Seat[], hints: boolean, guided: boolean,
 *   invited: boolean, rules: number, wrap_steps: number, even_start: boolean, view: any }} Table as `GET /api/tables/{id}` gives it
 * @typedef {{ seats: number[], host: boolean, invite: string | null, can_export: boolean }} Rights
 */

/**
 * Its events: "change" (anything below), "table" (`table` or `me`), "scene" (a new scene is on the board),
 * and "move" (this browser's moves were stored; `detail` lists them, with any `done` that the server added).
 */
class Session extends EventTarget {
  id = location.pathname.split("/")[2];
  /** @type {string | null} */
  token = null;
  /** @type {Table | null} */
  table = null;
  /** @type {Rights} */
  me = { seats: [], host: false, invite: null, can_export: false };
  /** The scene on the board. @type {Scene | null} */
  scene = null;
  online = true;
  /** Why there is no table to show. @type {string | null} */
  fault = null;
  /** Puts a scene on the board, taking as long as its moves take to show. @type {(scene: Scene) => Promise<void>} */
  present = async () => {};

  /** @type {Components | null} */
  #components = null;
  #sceneLanguage = "";
  #rightsFor = "";
  #sending = false;
  /** Tables heard of while a request is out. They wait, since its answer brings the scene. @type {Table[]} */
  #held = [];
  /** The scene that came with the last move's answer. @type {{ query: string, scene: Scene } | null} */
  #ahead = null;
  /** @type {Promise<void> | null} */
  #catchingUp = null;
  #connection = new Connection(this.id, {
    heard: (table) => {
      this.online = true;
      if (this.#sending) this.#held.push(table);
      else this.accept(table);
    },
    lost: () => {
      this.online = false;
      this.#tell("change");
    },
    gone: (error) => {
      this.fault = error.message;
      this.#tell("change");
    },
  });

  /** A move is on its way, or the board does not show the latest position yet. */
  get busy() {
    return this.#sending || this.#isBehind();
  }

  /** @returns {Context} valid once there is a scene */
  get context() {
    const components = /** @type {Components} */ (this.#components);
    return { id: this.id, seats: this.table?.seats ?? [], components, mine: this.me.seats };
  }

  /** What this browser can do now. */
  get play() {
    const play = this.table?.status === "playing" && this.scene?.play;
    return play && this.me.seats.includes(play.seat) ? play : null;
  }

  async start() {
    takeOwnerKey();
    await this.#findToken();
    onLanguage(() => this.#catchUp());
    addEventListener("hashchange", () => this.#findToken().then(() => this.#catchUp()));
    await this.#connection.check();
  }

  /** @param {string} token a new one for this table, as after joining it */
  async sitWith(token) {
    keepToken(this.id, this.token = token);
    await this.#catchUp();
  }

  /** @param {Table} table from any answer of the server; an older version is ignored */
  accept(table) {
    if (!this.table || table.version > this.table.version) {
      this.table = table;
      if (this.#rightsFor === this.#standing()) this.#tell("table");
    }
    this.#tell("change");
    return this.#catchUp();
  }

  /**
   * @param {string[]} moves
   * @param {number} [version] of the scene that they were chosen on
   * @returns {Promise<boolean>} whether they were stored
   */
  send(moves, version = this.scene?.version) {
    return this.#request(async () => {
      const query = this.#sceneQuery();
      const request = { body: { version, moves }, token: this.token };
      const { table, scene, moves: stored } = await api(`/ui/tables/${this.id}/moves?${query}`, request);
      this.#ahead = { query, scene };
      this.dispatchEvent(new CustomEvent("move", { detail: stored }));
      return table;
    });
  }

  /** @param {boolean} [all] everything that can be taken back, rather than the last move */
  undo(all = false) {
    const body = { version: this.scene?.version, ...(all && { all }) };
    return this.#request(() => api(`/api/tables/${this.id}/undo`, { body, token: this.token }));
  }

  /** @param {() => Promise<Table>} change */
  async #request(change) {
    if (this.busy) return false;
    this.#sending = true;
    this.#tell("change");
    try {
      this.#held.push(await change());
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 0) {
        toast(t("That move may not have arrived. Check the board once you are back online."), {
          error: true,
        });
      } else toastError(error);
      if (error.status === 401 || error.status === 403) this.#rightsFor = "";
      if (error.status !== 422) this.#connection.check();
      return false;
    } finally {
      this.#sending = false;
      for (const table of this.#held.splice(0)) this.accept(table);
      this.#tell("change");
    }
  }

  async #findToken() {
    const offered = takeFragment("seat");
    if (offered) await this.#tryToken(offered);
    else if (!tokenFor(this.id)) await myGames().catch(() => {}); // an owner key may reclaim it
    this.token = tokenFor(this.id);
  }

  /** @param {string} token from a link, which must not cost this browser a seat that it holds */
  async #tryToken(token) {
    const rights = /^[\w.~-]+$/.test(token) && await this.#rights(token).catch(() => null);
    if (rights === null || rights && (rights.seats.length || rights.host)) keepToken(this.id, token);
    else toast(t("This link no longer holds a seat at this table."), { error: true });
  }

  /**
   * @param {string | null} token
   * @returns {Promise<Rights>}
   */
  #rights(token) {
    return api(`/ui/tables/${this.id}/me`, { token });
  }

  /** Rights can change whenever this does. Before the start there is no scene to tell of a new seat link. */
  #standing() {
    const { status, seats, view, version } = this.table ?? {};
    return JSON.stringify([this.token, status, seats, !view && version]);
  }

  #isBehind() {
    if (!this.table) return false;
    if (this.#rightsFor !== this.#standing()) return true;
    return !!this.table.view &&
      ((this.scene?.version ?? 0) < this.table.version || this.#sceneLanguage !== language());
  }

  #catchUp() {
    return this.#catchingUp ??= this.#fetchUntilCurrent().finally(() => {
      this.#catchingUp = null;
      this.#tell("change");
    });
  }

  async #fetchUntilCurrent() {
    try {
      while (this.#isBehind()) await this.#fetchOnce();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.online = false;
      this.#connection.checkSoon();
    }
  }

  #sceneQuery() {
    const lang = language();
    const since = lang === this.#sceneLanguage && this.scene?.cursor;
    return String(new URLSearchParams({ lang, ...(since && { since }) }));
  }

  #nextScene() {
    const [query, ahead] = [this.#sceneQuery(), this.#ahead];
    this.#ahead = null;
    return ahead?.query === query ? ahead.scene : api(`/ui/tables/${this.id}/scene?${query}`);
  }

  async #fetchOnce() {
    const [lang, standing] = [language(), this.#standing()];
    const sameLanguage = lang === this.#sceneLanguage;
    const started = !!this.table?.view;
    const [me, components, scene] = await Promise.all([
      standing === this.#rightsFor ? this.me : this.#rights(this.token),
      started && !sameLanguage ? api(`/ui/tables/${this.id}/components?lang=${lang}`) : this.#components,
      started ? this.#nextScene() : null,
    ]);
    this.#components = components;
    this.#rightsFor = standing;
    if (me !== this.me) {
      this.me = me;
      this.#tell("table");
    }
    if (!scene) return;
    // A seat may have gone to another device under the same name, which the table does not show.
    if (scene.reseated) this.#rightsFor = "";
    await this.present(scene);
    this.scene = scene;
    this.#sceneLanguage = lang;
    this.#tell("scene");
    this.#tell("change");
  }

  /** @param {string} type */
  #tell(type) {
    this.dispatchEvent(new Event(type));
  }
}

export const session = new Session();
