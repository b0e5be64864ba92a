// What this browser may do: a token for each table where it sits, and the owner keys that reclaim them.

import { recall, remember } from "./storage.js";
import { request } from "./transport.js";

// The most that the server takes in one request.
const MAX_KEYS = 10;
const MAX_TABLES = 500;

/** @import { PublicSeat } from "./shapes.js" */
/** @typedef {{ id: string, token: string | null }} KnownTable */
/** @typedef {{ id: string, token: string, invite: string | null }} CreatedTable */
/**
 * @typedef {KnownTable & { status: string, seats: PublicSeat[], mine: number[], to_move: number | null,
 *   your_turn: boolean, round: number | null, scores: number[] | null, winner: number | null,
 *   practice: boolean, updated: number }} ListedGame
 */

/** The tables that this browser has sat at, the latest first. */
function knownTables() {
  return recall("tables", /** @type {KnownTable[]} */ ([]));
}

/** @param {string} id */
export function tokenFor(id) {
  return knownTables().find((table) => table.id === id)?.token ?? null;
}

/**
 * @param {string} id
 * @param {string | null} token
 */
export function keepToken(id, token) {
  remember(
    "tables",
    [{ id, token }, ...knownTables().filter((table) => table.id !== id)].slice(0, MAX_TABLES),
  );
}

/** The key to make new tables with: the newest that this browser has seen, or else a new one. */
function ownerKey() {
  if (!ownerKeys().length) {
    const bytes = crypto.getRandomValues(new Uint8Array(24));
    keepKey([...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return ownerKeys()[0];
}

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
  return secret;
}

/** Keep the owner key of a `#key=` address, if this is one. */
export function takeOwnerKey() {
  const key = takeFragment("key");
  if (key && /^[\w-]{16,128}$/.test(key)) keepKey(key);
}

/** This browser's games as the server lists them. Tokens that the owner keys reclaim are kept. */
export async function myGames() {
  /** @type {ListedGame[]} */
  const games = await request("/ui/games", { body: { keys: ownerKeys(), tables: knownTables() } });
  const reclaimed = games.filter(({ id, token }) => token && !tokenFor(id));
  for (const { id, token } of reclaimed.reverse()) keepToken(id, token);
  return games;
}

/**
 * Make a table and keep its token.
 * @param {object} body
 * @param {string} [route]
 * @param {string | null} [token] of the table that it comes from
 */
export async function createTable(body, route = "/api/tables", token = null) {
  /** @type {CreatedTable} */
  const created = await request(route, { body, token, headers: { "X-Owner-Key": ownerKey() } });
  keepToken(created.id, created.token);
  return created;
}

function ownerKeys() {
  return recall("keys", /** @type {string[]} */ ([]));
}

/** @param {string} key */
function keepKey(key) {
  remember("keys", [key, ...ownerKeys().filter((other) => other !== key)].slice(0, MAX_KEYS));
}
