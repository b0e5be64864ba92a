import { atOnce, follow } from "../../src/tiletum/web/learn/follow.js";
import { equal, partial } from "./support.js";

/**
 * @param {string[]} moves
 * @returns {import("../../src/tiletum/web/lib/shapes.js").Step}
 */
function step(...moves) {
  const operands = moves.map((move) => move.split(" ")).map(([verb, town]) => ({ verb, town }));
  return partial({ moves, operands, pieces: { merchant: "tiletum" } });
}

const PLAN = [
  step("buy wool", "buy iron", "fulfil c1"),
  step("merchant gent", "merchant paris"),
  step("end"),
];
const PAID = PLAN[0].moves;

/** @param {string[]} played */
function progress(...played) {
  const place = follow(PLAN, played);
  return place && [place.done, place.rest?.moves];
}

Deno.test("a plan is followed step by step to its end", () => {
  equal(progress(), [0, PAID]);
  equal(progress(...PAID), [1, ["merchant gent", "merchant paris"]]);
  equal(progress(...PLAN.flatMap(({ moves }) => moves)), [3, undefined]);
});

Deno.test("purchases may come in any order, but nothing else may come early", () => {
  equal(progress("buy iron"), [0, ["buy wool", "fulfil c1"]]);
  equal(progress("fulfil c1"), null);
  equal(progress("buy stone"), null);
});

Deno.test("a walk may take another road to the same town", () => {
  equal(progress(...PAID, "merchant koln", "merchant paris"), [2, ["end"]]);
  equal(progress(...PAID, "merchant gent", "merchant koln"), null);
});

Deno.test("the rest of a walk starts where the piece now stands", () => {
  equal(follow(PLAN, [...PAID, "merchant gent"])?.rest?.pieces, { merchant: "gent" });
  equal(PLAN[1].pieces, { merchant: "tiletum" });
});

Deno.test("one click sends nothing after a move that turns up tiles", () => {
  equal(atOnce(step("hire h1", "lodge h1")), ["hire h1"]);
  equal(atOnce(PLAN[0]), PAID);
});
