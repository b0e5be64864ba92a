// This browser's place at the table. It puts what the feed brings into the store, and sends the moves.

import { here } from "../lib/address.js";
import { fetchComponents, fetchRights } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { onLanguage } from "../lib/language.js";
import { NOT_STORED } from "../lib/local/client.js";
import { store } from "../lib/store.js";
import { arrive, joined, player, takeFragment, takeOwnerKey } from "../lib/player.js";
import { ApiError } from "../lib/transport.js";
import { toast, toastError } from "../widgets/notice.js";
import { Feed } from "./feed.js";

/** @import { Components, Frame, LogEntry, Rights, Scene } from "../lib/shapes.js" */
/** @import { Context } from "../lib/store.js" */
/** @import { Known } from "../lib/updates.js" */
/**
 * A scene to show. `moved`: moves led to it, of which `frames` are yet to be shown.
 * @typedef {{ scene: Scene, moved: boolean, frames: Frame[], log: LogEntry[], context: Context }} News
 */
/**
 * @typedef {object} Presenter
 * @property {(news: News) => Promise<void> | void} playOut the moves that are shown one by one, if any, which it takes from `frames`
 * @property {(news: News) => void} show the scene, which is in the store by now
 */
/**
 * Where positions come from: the table itself, or something that is played like one.
 * @typedef {object} Source
 * @property {(...given: ConstructorParameters<typeof Feed>) => Pick<Feed, keyof Feed>} open
 * @property {(id: string, token: string | null) => Promise<Rights>} rights
 */

const RETRY_MS = 2000;

store.id = here().table ?? "none";

/** @type {Presenter} */
let presenter;
/** @type {Source} */
let source = { open: (...given) => new Feed(...given), rights: fetchRights };
/** @type {ReturnType<Source["open"]>} */
let feed;
/** Moves that the board has yet to show. @type {Frame[]} */
let unseen = [];
/** @type {{ lang: string, components: Components } | null} */
let pack = null;
/** The seating that `store.me` is true of. */
let rightsFor = "";
/** @type {Promise<void> | null} */
let fetching = null;
/** The latest that the store's table, rights and context are true of. @type {Known | null} */
let ready = null;
let presenting = false;
/** The last change that was sent, or the last press that waits for it. @type {Promise<unknown>} */
let latest = Promise.resolve();
let waiting = 0;

/**
 * @param {Presenter} board
 * @param {Source} [from]
 */
export async function startSession(board, from = source) {
  [presenter, source] = [board, from];
  takeOwnerKey();
  await findToken();
  onLanguage(connect);
  addEventListener("hashchange", async () => await findToken() && connect());
  addEventListener("online", refresh);
  addEventListener("offline", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  await connect();
}

/** Ask for the table now. */
export async function refresh() {
  await feed.check();
  await fetching;
}

/** @param {string | null} token a new one for this table, as after joining it; with none, ask what the player has */
export async function sitWith(token) {
  await hold(token);
  await connect();
}

/**
 * @param {string[]} moves
 * @param {number} [version] of the scene that they were chosen on
 * @returns {Promise<boolean>} whether they were stored
 */
export function send(moves, version = store.scene?.version) {
  return tracked(change("moves", { version, moves }));
}

/** @param {boolean} [all] everything that can be taken back, rather than the last move */
export function undo(all = false) {
  return tracked(change("undo", { version: store.scene?.version, ...(all && { all }) }));
}

/**
 * A press made while the one before is on its way is not lost: it has its turn once that is answered.
 * @template T
 * @param {() => T} press
 */
export function inOrder(press) {
  if (!store.sending && !waiting) return press();
  waiting++;
  const done = latest.then(press).finally(() => waiting--);
  latest = done.catch(() => {});
  return done;
}

/** @param {Promise<boolean>} sent */
function tracked(sent) {
  if (!waiting) latest = sent.catch(() => {});
  return sent;
}

/**
 * @param {"moves" | "undo"} action
 * @param {object} body
 */
async function change(action, body) {
  if (store.busy) return false;
  store.sending = true;
  try {
    await feed.change(action, body, () => store.sending = false);
    return true;
  } catch (error) {
    store.sending = false;
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 0) {
      toast(t("That move may not have arrived. Check the board once you are back online."), { error: true });
    } else if (error.status !== NOT_STORED) toastError(error); // that has a dialog of its own
    if (error.status === 401 || error.status === 403) connect();
    else if (error.status !== 422) refresh();
    return false;
  }
}

/** Start afresh, so that no answer meant for another token or language can arrive late. */
function connect() {
  feed?.close();
  [unseen, ready, rightsFor] = [[], null, ""];
  store.behind = true;
  feed = source.open(store.id, { token: store.token, lang: store.language }, {
    updated({ frames, reseated }) {
      unseen.push(...frames);
      // A seat may have gone to another device under the same name, which the table does not show.
      if (reseated) rightsFor = "";
      store.behind = true;
      publish();
    },
    connected(online) {
      const wasLost = !store.online;
      store.online = online;
      if (online && wasLost) publish();
    },
    gone: (error) => store.fault = error.message,
  });
  return refresh();
}

/**
 * Rights can change whenever this does. Before the start there is no scene to tell of a new seat link.
 * @param {Known} known
 */
function seating({ table: { status, seats, started, version } }) {
  return JSON.stringify([store.token, status, seats, !started && version]);
}

/** Put the table in the store as soon as the rights and components that go with it are here. */
function publish() {
  const { known } = feed;
  if (!known || fetching) return;
  if (rightsFor !== seating(known) || known.scene && pack?.lang !== store.language) {
    fetching = fetchContext(known).finally(() => fetching = null).then(publish, (error) => {
      if (!(error instanceof ApiError)) throw error;
      rightsFor = "";
      store.online = false;
      feed.checkSoon();
    });
    return;
  }
  store.table = known.table;
  store.toMove = known.scene?.view.to_move ?? null;
  ready = known;
  present();
}

/** @param {Known} known */
async function fetchContext(known) {
  const { id, token, language: lang } = store;
  rightsFor = seating(known);
  const [me, components] = await Promise.all([
    source.rights(id, token),
    known.scene && pack?.lang !== lang ? fetchComponents(id, lang) : null,
  ]);
  if (components) pack = { lang, components };
  store.me = me;
  store.context = pack && { id, seats: known.table.seats, components: pack.components, mine: me.seats };
}

/** The player's own move is shown with no `await` on the way, so that everything is drawn just once. */
async function present() {
  if (presenting) return;
  presenting = true;
  try {
    while (ready && ready === feed.known && store.context) {
      const shown = ready;
      if (!shown.scene) break;
      const frames = unseen.splice(0);
      const news = {
        scene: shown.scene,
        log: shown.log,
        moved: frames.length > 0,
        frames,
        context: store.context,
      };
      const playing = presenter.playOut(news);
      if (playing) await playing;
      store.scene = shown.scene;
      store.behind = shown !== feed.known;
      presenter.show(news);
      if (shown === ready) break;
    }
  } finally {
    presenting = false;
  }
}

/** @returns {Promise<boolean>} whether it is another than before */
async function findToken() {
  const [offered, before] = [takeFragment("seat"), store.token];
  await hold(offered);
  if (offered !== null) {
    fetchRights(store.id, offered).then(({ seats, host, lost_seat }) => {
      const isTold = seats.length || host || lost_seat !== null && store.me.lost_seat !== null;
      if (!isTold) toast(t("This link no longer holds a seat at this table."), { error: true });
    }, () => {});
  }
  return store.token !== before;
}

/**
 * Add a token to those that the player has here. Until the server has it, the address keeps it.
 * @param {string | null} offered
 */
async function hold(offered) {
  const address = location.pathname + location.search;
  const token = joined(store.token, offered);
  if (token) history.replaceState(history.state, "", `${address}#seat=${token}`);
  let arrival;
  while (!(arrival = await arrive(store.id, token).catch(() => null))) {
    store.online = false;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  store.arrival ??= arrival;
  store.token = joined(arrival.token, offered);
  if (token && !player.forgetful) history.replaceState(history.state, "", address);
}
