// What moves sound and feel like, and the applause for a big turn.

import { settings, wantsMotion } from "../lib/settings.js";
import { sound } from "../lib/sound.js";
import { celebrate } from "./motion.js";

/** @import { Event } from "../lib/shapes.js" */
/** @import { Position } from "../lib/store.js" */

const BIG_TURN_VP = 15;
const MOST_SOUNDS = 3;
const APART_S = 0.18;
const BUZZ_MS = { move: [10], build: [14, 60, 14], big: [25, 50, 25, 50, 60] };

/** The turn on show, and its player's lowest score in it, which an undo may go back to. */
let turn = { name: "", vp: 0 };

/**
 * @param {Position} before
 * @param {Position} after
 * @param {Event[]} events that lie between them
 * @param {boolean} mine the moves were made in this browser
 */
export function feel(before, after, events, mine) {
  const gained = turnVp(before, after);
  if (!events.length || document.hidden) return;
  const isBig = gained >= BIG_TURN_VP && events.some(({ type, vp = 0 }) => type === "scored" && vp > 0);
  const sounds = [...new Set(events.map(soundOf).filter((name) => name !== undefined))];
  const heard = sounds.includes("fair") ? ["fair"] : sounds.slice(0, MOST_SOUNDS);
  // After the paint, so that the click is no slower for it.
  requestAnimationFrame(() =>
    setTimeout(() => {
      heard.forEach((name, index) => sound(name, { delay: index * APART_S }));
      if (sounds.includes("roll")) sound("roll", { delay: heard.includes("fair") ? 1.2 : 0 });
      if (isBig) sound("fanfare", { delay: heard.length * APART_S });
      if (isBig && wantsMotion()) celebrate(gained, after.colours[after.view.to_move ?? 0]);
      if (mine) buzz(isBig ? "big" : events.some(({ type }) => type === "built") ? "build" : "move");
    })
  );
}

/**
 * @param {Position} before
 * @param {Position} after
 * @returns {number} what this turn has scored so far; 0 if it has only just begun
 */
function turnVp(before, after) {
  const [was, is] = [before, after].map(({ view }) => ({
    name: `${view.round} ${view.pass} ${view.phase} ${view.to_move}`,
    vp: view.players[view.to_move ?? 0].vp,
  }));
  for (const seen of [was, is]) if (seen.name !== turn.name || seen.vp < turn.vp) turn = seen;
  return is.vp - turn.vp;
}

/** @param {Event} event */
function soundOf({ type, piece, vp = 0 }) {
  if (type === "moved") return piece === "merchant" ? "cart" : "steps";
  if (type === "built") return piece === "cathedral" ? "bell" : "hammer";
  if (type === "scored") return vp > 0 ? "points" : undefined;
  /** @type {Record<string, string | undefined>} */
  const sounds = {
    die: "die",
    gained: "coins",
    paid: "coins",
    took: "tile",
    offer: "tile",
    lodged: "tile",
    crest: "hammer",
    completed: "bell",
    king: "steps",
    fair: "fair",
    round: "roll",
  };
  return sounds[type];
}

/** @param {keyof typeof BUZZ_MS} kind */
function buzz(kind) {
  if (settings.vibrate && navigator.userActivation.hasBeenActive) navigator.vibrate?.(BUZZ_MS[kind]);
}
