// This browser's player. The server knows them by a cookie, and keeps their tokens.

import { observed } from "./reactive.js";
import { recall, remember } from "./storage.js";
import { ApiError, request } from "./transport.js";

/** @import { Arrival, ListedGame } from "./shapes.js" */
/** @typedef {{ id: string, token: string | null }} KnownTable */
/** @typedef {{ id: string, token: string }} NewTable */

const MAX_KEYS = 10; // the most that the server takes in one request
export const USUAL_TURN_SECONDS = 3 * 24 * 3600;

/** `forgetful`: why the server cannot remember them, as when cookies are blocked. Then a seat lives in the address. */
export const player = observed({ forgetful: "" });

/**
 * Take a secret out of the address, so that it is not shared with the link or kept in the history.
 * @param {string} name as in `#name=secret`
 */
export function takeFragment(name) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const secret = fragment.get(name);
  if (secret === null) return null;
  fragment.delete(name);
  history.replaceState(null, "", location.pathname + location.search + (fragment.size ? `#${fragment}` : ""));
  // A link pasted into a message often comes out with the bracket or full stop that followed it.
  return secret.match(/[\w-]+(\.[\w-]{43})*/)?.[0] ?? "";
}

/** Keep the owner key of a `#key=` address, if this is one. */
export function takeOwnerKey() {
  const key = takeFragment("key");
  if (key && /^[\w-]{16,128}$/.test(key)) {
    remember("keys", [...new Set([key, ...ownerKeys()])].slice(0, MAX_KEYS));
  }
}

/** The player's games. What this browser has kept by itself joins them first. */
export async function myGames() {
  const tables = keptTables().map(({ id, token }) => ({
    id,
    token: joined(token, recall(`host.${id}`, "")),
  }));
  /** @type {ListedGame[]} */
  const games = await request("/ui/me/games", { body: { keys: ownerKeys(), tables } });
  // The rest may be of another database at this address.
  if (tables.length) remember("tables", tables.filter(({ id }) => !games.some((game) => game.id === id)));
  return games;
}

/**
 * What the player holds at a table, with this token added for good.
 * @param {string} id
 * @param {string | null} [offered]
 * @returns {Promise<Arrival>}
 */
export async function arrive(id, offered = null) {
  const kept = keptTables().find((table) => table.id === id);
  const token = joined(offered, kept?.token, kept && recall(`host.${id}`, ""));
  try {
    /** @type {() => Promise<Arrival>} */
    const ask = () => request(`/ui/me/tables/${id}`, { body: { token } });
    const arrival = await ask();
    return arrival.token || !ownerKeys().length ? arrival : await myGames().then(ask);
  } catch (error) {
    if (!(error instanceof ApiError) || error.isPassing) throw error;
    if (error.status !== 404) player.forgetful = error.message;
    return { token, joining_key: randomKey(), chat_read: 0, seen_version: 0 };
  }
}

/** @param {string} id */
export async function tokenFor(id) {
  return (await arrive(id)).token;
}

/**
 * Make a table, and give the address at which the player sits at it.
 * @param {object} body
 * @param {string} [route]
 * @param {string | null} [token] of the table that it comes from
 */
export async function createTable(body, route = "/api/tables", token = null) {
  const [key] = ownerKeys();
  /** @type {NewTable} */
  const made = await request(route, { body, token, headers: key ? { "X-Owner-Key": key } : {} });
  return `/t/${made.id}#seat=${made.token}`;
}

/**
 * Become the player of a personal link, or with none delete this one and start afresh.
 * @param {string | null} key
 */
export async function changePlayer(key) {
  await myGames(); // so that what this browser kept goes to the player that it was
  await request(key ? "/ui/me/switch" : "/ui/me/forget", { body: key ? { key } : {} });
  const drafts = key ? [] : ["box.draft", "box.past", "pad"];
  for (const name of ["keys", "tables", "name", ...drafts]) remember(name, null);
}

/** @param {(string | null | undefined)[]} tokens of one table, as one that holds all that they do */
export function joined(...tokens) {
  return [...new Set(tokens.flatMap((token) => token ? token.split(".") : []))].join(".") || null;
}

/** Release 1.0 kept its tokens in the browser. */
function keptTables() {
  return recall("tables", /** @type {KnownTable[]} */ ([]));
}

function ownerKeys() {
  return recall("keys", /** @type {string[]} */ ([]));
}

export function randomKey() {
  return [...crypto.getRandomValues(new Uint8Array(24))].map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}
