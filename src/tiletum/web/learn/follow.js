// How far the moves played have come along a plan.

/** @import { Step } from "./pointer.js" */

/**
 * A walk may take any road of the same length, and a run of choices any order.
 * @param {Step[]} steps
 * @param {string[]} played
 * @returns {{ done: number, rest: Step | null } | null} what is left of the step in hand; null if off the plan
 */
export function follow(steps, played) {
  let at = 0;
  for (const [done, step] of steps.entries()) {
    const made = played.slice(at, at += step.moves.length);
    if (step.path && made.length === step.moves.length && made.at(-1) === step.moves.at(-1)) continue;
    const moves = [...step.moves];
    for (const move of made) {
      const place = moves.indexOf(move);
      if (place < 0 || step.path && place > 0) return null;
      moves.splice(place, 1);
    }
    if (moves.length) return { done, rest: { ...step, moves, path: step.path?.slice(made.length) ?? null } };
  }
  return { done: steps.length, rest: null };
}
