import { applyChanges, applyUpdate, extendLog, placeOf } from "../../src/tiletum/web/lib/updates.js";
import { equal, partial, same } from "./support.js";

const scene = () => ({
  view: { players: [{ vp: 1 }, { vp: 2 }], towns: { gent: {} } },
  play: { a: 1, b: 2 },
});

Deno.test("changes set, add and delete, and null is a value", () => {
  const changed = applyChanges(scene(), [
    [["view", "players", 1, "vp"], 5],
    [["view", "towns"], null],
    [["play", "a"]],
    [["play", "c"], [3]],
  ]);
  equal(changed, { view: { players: [{ vp: 1 }, { vp: 5 }], towns: null }, play: { b: 2, c: [3] } });
});

Deno.test("changes leave the old scene whole, and share all that they do not touch", () => {
  const before = scene();
  const after = applyChanges(before, [[["view", "players", 1, "vp"], 5]]);
  equal(before, scene());
  same(after.view.players[0], before.view.players[0]);
  same(after.view.towns, before.view.towns);
  same(after.play, before.play);
  same(applyChanges(before, []), before);
});

Deno.test("an empty path replaces everything", () => {
  equal(applyChanges(null, [[[], { moves: 0 }]]), { moves: 0 });
});

Deno.test("new entries replace the log from the first of them on", () => {
  const entries = (/** @type {number[]} */ ...places) => places.map((index) => partial({ index }));
  const [log, news] = [entries(0, 1, 2), entries(1)];
  const extended = extendLog(partial(log), partial(news));
  equal(extended.map((entry, at) => entry === [log[0], news[0]][at]), [true, true]);
  same(extendLog(extended, []), extended);
});

Deno.test("an update is next if it stands alone or follows the cursor, else old or after a gap", () => {
  /** @type {(since: string | null, cursor: string, version: number) => string} */
  const place = (since, cursor, version) =>
    placeOf(partial({ cursor: "c5", table: { version: 5 } }), partial({ since, cursor, table: { version } }));
  equal([place("c5", "c6", 6), place(null, "c2", 2)], ["next", "next"]);
  equal([place("c4", "c5", 5), place("c3", "c4", 4), place("c5", "c5", 5)], ["old", "old", "old"]);
  equal([place("c6", "c7", 7), place("c4", "c6", 6)], ["gap", "gap"]);
});

Deno.test("an update that stands alone keeps nothing of what was known", () => {
  const known = { cursor: "a", table: {}, scene: scene(), log: [{ index: 0 }] };
  const update = { since: null, cursor: "b", table: {}, scene: null, changes: [], log: [] };
  equal(applyUpdate(partial(known), partial(update)), { cursor: "b", table: {}, scene: null, log: [] });
});
