import { flush, memo, observed, onChange, watch } from "../../src/tiletum/web/lib/reactive.js";
import { store } from "../../src/tiletum/web/lib/store.js";
import { equal, partial, same } from "./support.js";

/**
 * What a watcher of this value sees, run by run.
 * @param {() => unknown} value
 */
function watched(value) {
  /** @type {unknown[]} */
  const seen = [];
  return { seen, stop: watch(() => seen.push(value())) };
}

/**
 * Whether a memo, given these in turn, works anew for each after the first.
 * @template Data
 * @param {(data: Data) => unknown} read
 * @param {Data[]} given
 */
function reworks(read, ...given) {
  const make = memo((/** @type {Data} */ data) => [read(data)]);
  return given.map((data) => make(data)).map((made, at, all) => made !== all[at - 1]).slice(1);
}

Deno.test("a watcher runs once for several changes, and not for what it did not read", async () => {
  const state = observed({ gold: 1, food: 1, wool: 1 });
  const { seen, stop } = watched(() => state.gold + state.food);
  Object.assign(state, { gold: 2, food: 3 });
  await null;
  Object.assign(state, { gold: 2, wool: 9 });
  await null;
  stop();
  state.gold = 7;
  await null;
  equal(seen, [2, 5]);
});

Deno.test("a watcher follows what its last run read", () => {
  const state = observed({ open: false, text: "a" });
  const { seen } = watched(() => state.open && state.text);
  for (const change of [{ text: "b" }, { open: true }, { text: "c" }]) {
    Object.assign(state, change);
    flush();
  }
  equal(seen, [false, "b", "c"]);
});

Deno.test("one flush carries a change through a watcher that writes", () => {
  const state = observed({ n: 1, double: 2 });
  const { seen } = watched(() => state.double);
  watch(() => state.double = 2 * state.n);
  state.n = 4;
  flush();
  equal(seen, [2, 8]);
});

Deno.test("a reaction is not repeated for what it reads itself", () => {
  const state = observed({ language: "en", page: 1 });
  /** @type {number[]} */
  const seen = [];
  onChange(() => state.language, () => seen.push(state.page));
  for (const change of [{ page: 2 }, { language: "es" }, { page: 3 }]) {
    Object.assign(state, change);
    flush();
  }
  equal(seen, [2]);
});

Deno.test("the store stays busy from sending a move until it is shown", () => {
  const { seen } = watched(() => store.busy);
  for (const change of [{ sending: true }, { sending: false, behind: true }, { behind: false }]) {
    Object.assign(store, change);
    flush();
  }
  equal(seen, [false, true, false]);
});

Deno.test("the store offers moves only to the seat's holder, at a table in play", () => {
  const play = { seat: 1 };
  /** @type {(status: string, seats: number[]) => unknown} */
  const offered = (status, seats) => {
    [store.scene, store.table, store.me] = [partial({ play }), partial({ status }), partial({ seats })];
    return store.play;
  };
  equal([offered("playing", [1]), offered("playing", [0]), offered("closed", [1])], [play, null, null]);
});

Deno.test("a memo works anew only when a value that it read differs", () => {
  const players = (/** @type {number[]} */ ...scores) => scores.map((vp) => ({ vp }));
  equal(reworks((all) => all[0].vp, players(1, 1), players(1, 2), players(3, 2)), [false, true]);
  equal(reworks((all) => all.map(({ vp }) => vp), players(1), players(1), players(1, 2)), [false, true]);
});

Deno.test("a memo notices keys and objects that come and go", () => {
  /** @type {Record<string, { n: number } | null>[]} */
  const spots = [{ a: null }, { a: { n: 1 } }, { a: { n: 1 }, b: null }, { b: null }];
  equal(reworks((all) => all.a?.n, ...spots), [true, false, true]);
  equal(reworks((all) => Object.keys(all), ...spots), [false, true, true]);
  equal(reworks((all) => "b" in all, ...spots), [false, true, true]);
});

Deno.test("a memo inside another hides nothing from it", () => {
  const inner = memo((/** @type {{ a: number, b: number }} */ data) => data.b);
  const outer = memo((/** @type {{ a: number, b: number }} */ data) => data.a + inner(data));
  equal([{ a: 1, b: 1 }, { a: 2, b: 1 }, { a: 2, b: 5 }].map((data) => outer(data)), [2, 3, 7]);
});

Deno.test("a watcher follows the state that a memo read, also when the memo was spared", () => {
  const state = observed({ word: "gold", tick: 0 });
  const label = memo((/** @type {number} */ n) => [`${n} ${state.word}`]);
  const { seen } = watched(() => state.tick >= 0 && label(3));
  for (const change of [{ tick: 1 }, { word: "oro" }]) {
    Object.assign(state, change);
    flush();
  }
  equal(seen, [["3 gold"], ["3 gold"], ["3 oro"]]);
  same(seen[0], seen[1]);
});
