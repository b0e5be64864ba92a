// How far the moves played have come along a plan.

/** @import { Operands, Step } from "../lib/shapes.js" */

const IN_ANY_ORDER = ["buy", "choose-resource"];

/**
 * A walk may take any road of the same length, and a run of purchases or choices any order.
 * @param {Step[]} steps
 * @param {string[]} played with each `done` that the table played by itself
 * @returns {{ done: number, rest: Step | null } | null} what is left of the step in hand; null if off the plan
 */
export function follow(steps, played) {
  let at = 0;
  for (const [done, step] of steps.entries()) {
    const rest = leftOf(step, played.slice(at, at += step.moves.length));
    if (!rest) return null;
    if (rest.moves.length) return { done, rest };
  }
  return { done: steps.length, rest: null };
}

/**
 * The moves that one click may send: nothing can follow a hire or a refresh, which turn up new tiles.
 * @param {Step} step
 */
export function atOnce({ moves, operands }) {
  const last = operands.findIndex(({ verb }) => ["hire", "refresh"].includes(verb));
  return last < 0 ? moves : moves.slice(0, last + 1);
}

/** @param {Operands} move */
export function isWalk({ verb }) {
  return verb === "architect" || verb === "merchant";
}

/**
 * @param {Step} step
 * @param {string[]} made
 * @returns {Step | null}
 */
function leftOf(step, made) {
  const [moves, operands, pieces] = [[...step.moves], [...step.operands], { ...step.pieces }];
  const arrival = operands.findLastIndex(isWalk);
  const arrived = arrival >= 0 && made[arrival] === moves[arrival];
  for (const move of made) {
    const place = arrived && isWalk(operands[0]) ? 0 : moves.indexOf(move);
    if (place < 0 || place > 0 && !IN_ANY_ORDER.includes(operands[place].verb)) return null;
    moves.splice(place, 1);
    const [played] = operands.splice(place, 1);
    if (isWalk(played)) pieces[played.verb] = played.town ?? "";
  }
  return { ...step, moves, operands, pieces };
}
