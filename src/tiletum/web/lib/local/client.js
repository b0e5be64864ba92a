// The transport of the edition with no server: Python in a worker, which is started again if it dies.

import { here, IS_LOCAL, RELEASE } from "../address.js";
import { t } from "../i18n.js";
import { observed } from "../reactive.js";
import { install } from "./install.js";

/** @typedef {{ status: number, body: string }} Reply */
/** Why a change could not be stored. @typedef {"full" | "blocked" | "erased" | "newer"} StorageFault */
/**
 * @typedef {object} FromWorker
 * @property {string} [started] the name of a lock that it holds for as long as it lives
 * @property {"unsupported" | "crashed"} [failed]
 * @property {number} [id] of the request that this answers
 * @property {Reply} [reply]
 * @property {StorageFault | ""} [unsaved] "" once a change has been stored
 * @property {boolean} [changed] by something other than this page's requests
 */

/** These are the same for everyone, so they are files, and the home page need not wait for Python. */
const WRITTEN = /^\/ui\/(server|messages\/\w+)$/;
const SILENCE_MS = 180_000;
/** The status of a change that could not be stored. */
export const NOT_STORED = 507;

export const runtime = observed({
  stage: /** @type {"starting" | "ready" | "unsupported"} */ ("starting"),
  unsaved: /** @type {StorageFault | ""} */ (""),
});

/** @type {Promise<Worker> | null} */
let worker = null;
/** @type {Map<number, PromiseWithResolvers<Reply>>} */
const waiting = new Map();
/** @type {Set<() => void>} */
const listeners = new Set();
let requests = 0;
let watchdog = 0;
let stop = () => {};
let hasAskedToPersist = false;

/**
 * As `fetch`, for the requests that the transport makes.
 * @param {string} path
 * @param {{ method: string, headers: Record<string, string>, body?: Blob | string }} request
 */
export async function localFetch(path, { method, headers, body }) {
  if (WRITTEN.test(path)) return await fetch(new URL(`.${path}.json`, RELEASE));
  const { pathname, searchParams } = new URL(path, RELEASE);
  const request = {
    route: `${method} ${pathname}`,
    query: Object.fromEntries(searchParams),
    token: headers.Authorization?.replace("Bearer ", "") ?? null,
    lang: headers["Accept-Language"],
  };
  const raw = await new Response(body).arrayBuffer();
  const python = await (worker ??= start());
  /** @type {PromiseWithResolvers<Reply>} */
  const answer = Promise.withResolvers();
  waiting.set(++requests, answer);
  python.postMessage({ id: requests, request, raw, table: here().table ?? "" });
  if (waiting.size === 1) watchForSilence();
  const reply = await answer.promise;
  return new Response(reply.body, { status: reply.status, headers: { "Content-Type": "application/json" } });
}

/**
 * @param {() => void} changed by a bot, the coach or another tab
 * @returns {() => void} call it to stop
 */
export function onLocalChange(changed) {
  listeners.add(changed);
  return () => listeners.delete(changed);
}

/** @param {StorageFault} fault */
export function storageWords(fault) {
  return {
    full: t("This browser has no room left for games. Free some space on the device, or delete old games."),
    blocked: t(
      "This browser does not let Tiletum keep games. Allow site data for it, or leave private mode.",
    ),
    erased: t("This browser's data for Tiletum has been erased while the page was open."),
    newer: t("Your games were kept by a newer Tiletum. Reload the page."),
  }[fault];
}

async function start() {
  if (runtime.stage === "unsupported") throw new Error("unsupported");
  runtime.stage = "starting";
  await install();
  const python = new Worker(new URL("static/local/worker.js", RELEASE), { type: "module" });
  const alive = new AbortController();
  const { signal } = alive;
  stop = () => {
    alive.abort();
    python.terminate();
    worker = null;
    for (const { reject } of waiting.values()) reject(new Error("The worker has stopped."));
    waiting.clear();
    clearTimeout(watchdog);
    setTimeout(() => listeners.forEach((changed) => changed()), 1000); // asking starts another
  };
  // WebKit keeps a page for the Back button with its worker frozen, and a transaction that is open then
  // would lock every other page out of the database.
  addEventListener("pagehide", () => python.terminate(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload(), { signal });
  python.addEventListener("error", stop, { signal });
  python.addEventListener("message", ({ data }) => hear(data, signal), { signal });
  return python;
}

/**
 * @param {FromWorker} message
 * @param {AbortSignal} signal of the worker's end
 */
function hear({ started, failed, id = 0, reply, unsaved, changed }, signal) {
  if (started) {
    // A worker that the browser ends says nothing, but it lets go of its lock.
    navigator.locks?.request(started, { signal }, () => signal.aborted || stop()).catch(() => {});
  }
  if (failed === "unsupported") runtime.stage = failed;
  if (failed) return stop();
  if (unsaved !== undefined) runtime.unsaved = unsaved;
  if (unsaved === "" && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.();
  }
  const refusal = unsaved && { status: NOT_STORED, body: JSON.stringify({ detail: storageWords(unsaved) }) };
  const answer = reply ?? refusal;
  if (answer) runtime.stage = "ready"; // the first also waits for its imports
  if (answer) waiting.get(id)?.resolve(answer);
  waiting.delete(id);
  watchForSilence();
  if (changed) listeners.forEach((listener) => listener());
}

function watchForSilence() {
  clearTimeout(watchdog);
  if (waiting.size) watchdog = setTimeout(() => stop(), SILENCE_MS);
}

if (IS_LOCAL && !("WebAssembly" in globalThis && "Worker" in globalThis)) runtime.stage = "unsupported";
else if (IS_LOCAL) worker = start();
