import { spotsAbout } from "../../src/tiletum/web/board/locate.js";
import { placeTowns, smallestSheet } from "../../src/tiletum/web/board/places.js";
import { equal, partial, throws } from "./support.js";

/** @type {import("../../src/tiletum/web/lib/shapes.js").View} */
const VIEW = partial({
  to_move: 1,
  turn: { die: null },
  wheel: [{ action: "king" }, { action: "merchant" }],
  character_offer: [],
  players: [{}, { architect: "gent", merchant: "paris", warehouse: ["c1", "h2"] }],
});

Deno.test("a move is about the mover's pieces and tiles", () => {
  equal(spotsAbout({ verb: "house" }, VIEW), ["house:paris", "town:paris"]);
  equal(spotsAbout({ verb: "lodge", tile: "h2", building: 3, floor: 1 }, VIEW), ["warehouse:1", "room:3:1"]);
});

Deno.test("a changed die is found where it was rolled, and its action where it counts", () => {
  const spots = spotsAbout({ verb: "die", colour: "wool", rolled: 1, value: 2 }, VIEW);
  equal(spots, ["die:1:wool", "action:merchant"]);
});

Deno.test("an unknown verb is an error", () => {
  throws(() => spotsAbout({ verb: "sail" }, VIEW), /sail/);
});

Deno.test("towns printed on one spot are parted, and stay on the sheet", () => {
  /** @type {Parameters<typeof placeTowns>[0]} */
  const towns = Object.fromEntries([..."abcdef"].map((id) => [id, { at: [100, 50], road: false }]));
  const [width, height] = smallestSheet(towns, 1);
  const places = [...placeTowns(towns, [width, height]).values()];
  // A town is 6 by 4.25 rem.
  const overlapping = places.filter(([x, y], at) =>
    places.slice(0, at).some(([u, v]) => Math.abs(x - u) * width < 599 && Math.abs(y - v) * height < 424)
  );
  equal([places.length, overlapping, places.flat().filter((part) => part <= 0 || part >= 100)], [6, [], []]);
});
