// The routes that tell of a table and its game, each with the type of its answer.

import { store } from "./store.js";
import { openSocket, request } from "./transport.js";

/** @import { Components, Exercise, Group, Hint, Lesson, Review, Rights, Scene, Standings, Tried, TryVerdict, Update } from "./shapes.js" */
/** Who asks for updates, and the cursor that they have. @typedef {{ token: string | null, lang: string, since: string | null }} Reader */
/**
 * @typedef {object} ServerFacts
 * @property {Record<string, number[][]>} even_start each built-in pack's extra VP, by players from two, and place
 * @property {number} max_name_length
 * @property {boolean} shared whether other devices can reach it
 * @property {string | null} address where they do, if not at this page's own address
 */

const HINT_PATIENCE_MS = 180_000; // a slow machine may have other tables to think about first

/** @returns {Promise<ServerFacts>} */
export function serverFacts() {
  return request("/ui/server");
}

/** @type {(id: string, token: string | null) => Promise<Rights>} */
export const fetchRights = (id, token) => request(`/ui/tables/${id}/me`, { token });

/** @type {(id: string, token: string | null, since: number) => Promise<Group>} */
export const fetchGroup = (id, token, since) =>
  request(`/ui/tables/${id}/group`, { token, query: { since } });

/** @type {(id: string, token: string | null) => Promise<Standings>} */
export const fetchStandings = (id, token) => request(`/ui/tables/${id}/standings`, { token });

/** @type {(id: string, lang?: string) => Promise<Components>} */
export const fetchComponents = (id, lang = store.language) =>
  request(`/ui/tables/${id}/components`, { query: { lang } });

/** @type {(id: string, reader: Reader) => Promise<Update>} */
export const fetchUpdate = (id, { token, ...query }) => request(`/ui/tables/${id}/scene`, { token, query });

/**
 * A whole scene, as a watcher sees it.
 * @param {string} id
 * @param {number} [at] after so many moves, rather than the latest
 * @returns {Promise<Update & { scene: Scene }>}
 */
export function fetchScene(id, at) {
  return request(`/ui/tables/${id}/scene`, { query: { lang: store.language, at } });
}

/** @type {(id: string, reader: Reader, action: "moves" | "undo", body: object) => Promise<Update>} */
export const changeGame = (id, { token, ...query }, action, body) =>
  request(`/ui/tables/${id}/${action}`, { token, query, body });

/** @type {(id: string, listener: Parameters<typeof openSocket<Update>>[1]) => import("./transport.js").Socket} */
export const listenTo = (id, listener) => openSocket(`/ui/tables/${id}/live`, listener);

/** @type {(id: string, token: string | null) => Promise<Hint>} */
export const fetchHint = (id, token) =>
  request(`/ui/tables/${id}/hint`, { method: "POST", token, patience: HINT_PATIENCE_MS });

/** @type {(id: string, token: string | null) => Promise<{ version: number, lesson: Lesson | null }>} */
export const fetchLesson = (id, token) => request(`/ui/tables/${id}/lesson`, { token });

/** @typedef {{ status: "idle" | "working" | "failed", done: number, total: number }} ReviewProgress */
/** @type {(id: string, token: string | null) => Promise<ReviewProgress | Review & { status: "done" }>} */
export const fetchReview = (id, token) => request(`/ui/tables/${id}/review`, { token });

/** A finished turn of a table, by its number from 1. @typedef {{ id: string, turn: number, token: string | null }} TurnOf */

/** @type {(of: TurnOf) => Promise<Exercise>} */
export const fetchExercise = ({ id, turn, token }) => request(`/ui/tables/${id}/turns/${turn}`, { token });

/** @type {(of: TurnOf, moves: string[], shown: number) => Promise<Tried>} */
export const tryMoves = ({ id, turn, token }, moves, shown) =>
  request(`/ui/tables/${id}/turns/${turn}/try`, { token, body: { moves, shown } });

/** @type {(of: TurnOf, moves: string[]) => Promise<TryVerdict>} */
export const judgeTry = ({ id, turn, token }, moves) =>
  request(`/ui/tables/${id}/turns/${turn}/verdict`, { token, body: { moves }, patience: HINT_PATIENCE_MS });

/** @type {(id: string, token: string | null) => Promise<{ moves: string[] }>} */
export const fetchRecord = (id, token) => request(`/api/tables/${id}/record`, { token });
