// Answers the page's requests with Python, one at a time, and lets the bots and the coach think in between.
// Whatever a request changes is in the database before it is answered.

import { Database, storageFault } from "./database.js";
import { startPython } from "./python.js";

/** @import { FromWorker, Reply, StorageFault } from "../lib/local/client.js" */
/** `tiletum.local.site.Site`. @typedef {{ answer(request: string, raw: unknown): string, work(table: string): string, destroy(): void }} Site */
/**
 * @typedef {object} Outcome
 * @property {Partial<Reply> & { worked?: boolean }} [reply] none if it could not even be tried
 * @property {StorageFault | ""} [unsaved] "" if it changed something, and that is stored
 */

const database = new Database();
const otherTabs = new BroadcastChannel("tiletum records");
/** @type {(message: FromWorker) => void} */
const tell = (message) => postMessage(message);

/** @type {import("./python.js").Python} */
let python;
/** @type {Site | null} */
let site = null;
/** The table that the page is about. */
let table = "";
let isWorkQueued = false;
let queue = begin();

onmessage = ({ data }) => {
  table = data.table;
  inTurn(() => answer(data.id, data.request, data.raw));
};
otherTabs.onmessage = () => tell({ changed: true });

async function begin() {
  try {
    python = await startPython(new URL("../../python/", import.meta.url));
  } catch (error) {
    console.error(error);
    tell({ failed: error instanceof WebAssembly.CompileError ? "unsupported" : "crashed" });
    return new Promise(() => {});
  }
  const started = `worker ${crypto.getRandomValues(new Uint32Array(2))}`;
  if (!navigator.locks) return tell({ started });
  navigator.locks.request(started, () => new Promise(() => tell({ started }))).catch(() => tell({ started }));
}

/** @param {() => Promise<void>} task */
function inTurn(task) {
  queue = queue.then(task).catch((error) => {
    console.error(error);
    tell({ failed: "crashed" });
  });
}

/**
 * @param {number} id
 * @param {{ route: string }} request
 * @param {ArrayBuffer} raw
 */
async function answer(id, request, raw) {
  const bytes = python.toPy(new Uint8Array(raw));
  const { reply, unsaved } = await run((site) => site.answer(JSON.stringify(request), bytes));
  bytes.destroy();
  // Downloading a record also notes that the game is no longer rated, and must work with no room for that.
  const isAnswered = !unsaved || request.route.startsWith("GET ");
  tell({ id, unsaved, reply: isAnswered ? /** @type {Reply | undefined} */ (reply) : undefined });
  queueWork();
}

/** After a pause, in which the page's requests get in first. */
function queueWork() {
  if (isWorkQueued) return;
  isWorkQueued = true;
  setTimeout(() =>
    inTurn(async () => {
      isWorkQueued = false;
      const { reply, unsaved } = await run((site) => site.work(table));
      if (!reply?.worked) return;
      tell({ unsaved, changed: !unsaved });
      if (!unsaved) queueWork();
    })
  );
}

/**
 * @param {(site: Site) => string} call
 * @returns {Promise<Outcome>}
 */
async function run(call) {
  /** @type {string[]} */
  let unread = [];
  for (;;) {
    try {
      if (await database.read(unread)) dropSite();
    } catch (error) {
      // What needs no stored record, such as the rule book, still works.
      if (unread.length) return { unsaved: storageFault(error) };
    }
    site ??=
      /** @type {Site} */ (python.pyimport("tiletum.local.site").Site(JSON.stringify(database.records)));
    const { changes = {}, ...reply } = JSON.parse(tried(call, site));
    unread = reply.unread ?? [];
    if (!unread.length && !Object.keys(changes).length) return { reply };
    try {
      if (!unread.length && await database.write(changes)) {
        otherTabs.postMessage("changed");
        return { reply, unsaved: "" };
      }
    } catch (error) {
      dropSite();
      // A write that erasing cuts short fails like any other, and only the next read tells why.
      return { reply, unsaved: storageFault(await database.read().then(() => error, (cause) => cause)) };
    }
    dropSite();
  }
}

/**
 * A fault in our Python spoils only its own request. Any other error means that Python itself is dead.
 * @param {(site: Site) => string} call
 * @param {Site} site
 */
function tried(call, site) {
  try {
    return call(site);
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "PythonError") throw error;
    console.error(error);
    dropSite();
    return JSON.stringify({ status: 500, body: "{}" });
  }
}

/** It is ahead of the database, or behind it. */
function dropSite() {
  site?.destroy();
  site = null;
}
