// What has been entered on the score pad, which the browser keeps, and what the server makes of it.

import { SHAPES } from "../art/pieces.js";
import { range } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { fetchBox, own } from "../lib/own-box.js";
import { randomKey } from "../lib/player.js";
import { observed } from "../lib/reactive.js";
import { onStored, recall, remember } from "../lib/storage.js";
import { store } from "../lib/store.js";
import { ApiError, request } from "../lib/transport.js";
import { lastName } from "../widgets/names.js";

/** @import { PadSetup, PadSheets } from "../lib/shapes.js" */
/** @typedef {{ name: string, colour: string }} PadPlayer */
/** One player's part of a sheet. @typedef {{ typed: Record<string, string>, space?: number, attends?: boolean }} Count */
/** A round, or final scoring. @typedef {{ players: Count[], ahead: number[], tile?: number }} Sheet */
/**
 * @typedef {object} Pad
 * @property {string} id
 * @property {string} step
 * @property {Record<string, unknown> | null} pack the player's box as it was when the game began
 * @property {number} boxSavedAt of the box that they had then, or 0
 * @property {PadPlayer[]} players
 * @property {number | null} seed of the lots, once they are drawn
 * @property {string[]} done the tasks of the set-up
 * @property {Sheet[]} sheets each round's, and then the final one
 * @property {number | null} mine the seat under which it was last added to the player's history
 */

export const ROUNDS = 4;
export const COLOURS = Object.keys(SHAPES);
export const LONGEST_NAME = 40;
const RETRY_MS = 3000;

export const state = observed({
  pad: stored() ?? newPad([{ name: lastName(), colour: COLOURS[0] }, { name: "", colour: COLOURS[1] }]),
  /** @type {PadSetup | null} */
  setup: null,
  /** @type {PadSheets | null} */
  sheets: null,
  /** The pad that `sheets` is about. @type {Pad | null} */
  scored: null,
  isStored: true,
  trouble: "",
});

/** @type {Promise<void> | null} */
let asking = null;
let setUpFor = "";
let retry = 0;

export async function start() {
  onStored("pad", () => {
    state.pad = stored() ?? state.pad;
    ask();
  });
  await fetchBox().catch(() => {}); // the next request says what is wrong
  if (isBlank() && hasNewerBox()) state.pad = { ...state.pad, ...latestBox() };
  await ask();
}

/** @param {PadPlayer[]} players */
export function newPad(players) {
  const blank = () => ({ players: players.map(() => ({ typed: {} })), ahead: [] });
  /** @type {Pad} */
  const pad = {
    id: randomKey(),
    step: "players",
    ...latestBox(),
    players,
    seed: null,
    done: [],
    sheets: range(ROUNDS + 1).map(blank),
    mine: null,
  };
  return pad;
}

export function latestBox() {
  return { pack: own.box?.in_use ? own.box.pack : null, boxSavedAt: own.box?.saved_at ?? 0 };
}

/** Whether the player has saved their box since the pad was begun. */
export function hasNewerBox() {
  return latestBox().boxSavedAt > state.pad.boxSavedAt;
}

/** Whether nothing but names has been entered. */
export function isBlank() {
  const { players, seed, done, sheets } = state.pad;
  return seed === null && !done.length && JSON.stringify(sheets) === JSON.stringify(newPad(players).sheets);
}

/** @param {(pad: Pad) => unknown} edit is given a copy to change */
export function change(edit) {
  const pad = structuredClone(state.pad);
  edit(pad);
  state.isStored = remember("pad", state.pad = pad);
  return ask();
}

/** No two are the same. */
export function names() {
  const given = state.pad.players.map(({ name }, seat) => name.trim() || t("Player {n}", { n: seat + 1 }));
  return given.map((name, seat) => {
    const earlier = given.slice(0, seat).filter((other) => other.toLowerCase() === name.toLowerCase()).length;
    return earlier ? `${[...name].slice(0, LONGEST_NAME - 2).join("")} ${earlier + 1}` : name;
  });
}

export function colours() {
  return state.pad.players.map(({ colour }) => colour);
}

/** @param {number} round from 0 */
export function fairTileOf(round) {
  return state.pad.sheets[round].tile ?? state.setup?.lots?.fairs[round].tile;
}

/** The pad as the server takes it. */
export function entries() {
  const { pack, players, sheets } = state.pad;
  const rounds = range(ROUNDS).map((round) => ({ ...sheets[round], tile: fairTileOf(round) }));
  return { pack, players: players.length, rounds, final: sheets[ROUNDS] };
}

/** Bring the server's figures up to date with the pad, and the language. */
export function ask() {
  return asking ??= catchUp();
}

async function catchUp() {
  clearTimeout(retry);
  try {
    let pad, lang;
    while (pad !== state.pad || lang !== store.language) {
      [pad, lang] = [state.pad, store.language];
      const seating = { pack: pad.pack, players: pad.players.length, seed: pad.seed };
      const wanted = lang + JSON.stringify(seating);
      if (wanted !== setUpFor) state.setup = await request("/ui/pad/setup", { body: seating });
      setUpFor = wanted;
      const asked = state.pad;
      state.sheets = await request("/ui/pad/sheets", { body: entries() });
      [state.scored, state.trouble] = [asked, ""];
    }
  } catch (error) {
    state.trouble = /** @type {Error} */ (error).message;
    if (error instanceof ApiError && error.isPassing) retry = setTimeout(ask, RETRY_MS);
  }
  asking = null;
}

function stored() {
  const pad = recall("pad", /** @type {Partial<Pad>} */ ({}));
  return pad.players?.length && pad.sheets?.length === ROUNDS + 1 ? /** @type {Pad} */ (pad) : null;
}
