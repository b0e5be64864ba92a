// The drawing under the towns: sea, coast, mountains and roads. Places are in hundredths of the sheet.

import { loadSprite } from "../art/icons.js";
import { range, s } from "../lib/dom.js";

/** @typedef {[number, number]} Point */

await loadSprite(new URL("../art/landscape.svg", import.meta.url));

const COASTS = [
  "48,-6 45,1 40,4 33,6 29,10 28,16 23,20 17,20 12,23 10,20 6,21 7,28 5,33 1,32 -4,34 -4,42 1,45 1,55 4,59 " +
  "7,65 5,70 6,77 4,85 3,91 -6,93 -6,106 21,106 22,98 25,92 31,90 35,94 41,97 48,96 51,91 55,89 58,94 66,96 " +
  "72,93 75,97 77,106 97,106 95,97 91,91 91,84 95,82 99,81 106,85 106,-6 72,-6 68,1 64,2 61,-6",
  "-6,-6 22,-6 21,0 24,3 22,7 24,10 19,14 12,14 8,16 3,14 -6,17",
].map(points);
const RIVERS = [
  "68,62 66,52 69,44 70,33 66,24 62,17 58,9 57,-2",
  "38,74 39,62 33,55 25,53 17,57 9,56 2,56",
  "60,65 50,68 47,74 41,83 36,88 36,95",
  "72,47 80,44 87,42 94,44 103,41",
  "57,81 66,82 75,80 84,81 92,85",
].map(points);
const FEATURES = {
  mountain: points(
    "62,64 77,60 84,59 97,61 66,65 91,61 72,64 60,69 55,73 52,78 54,83 9,93 14,95 19,96 74,85",
  ),
  forest: points("56,21 73,6 80,38 55,50 24,69 19,39 97,24 38,25 83,19 22,84 78,47 37,56"),
  hills: points("31,79 15,65 53,37 97,44 69,22 28,85"),
  waves: points("31,2 3,24 1,75 27,97 54,97 98,90 22,17"),
  caravel: points("2.5,67 30,96"),
};
const ROSE = /** @type {Point} */ ([91, 12]);

/**
 * @param {number} width of the sheet, in the drawing's units
 * @param {number} height
 * @param {Map<string, Point>} places where each town stands
 * @param {[string, string][]} roads
 */
export function scenery(width, height, places, roads) {
  /** @type {(point: Point) => Point} */
  const onSheet = ([x, y]) => [x * width / 100, y * height / 100];
  const towns = [...places.values()].map(onSheet);
  /** @type {(point: Point, room: number) => boolean} */
  const isClear = ([x, y], room) =>
    towns.every((town) => Math.hypot(town[0] - x, (town[1] - y) * 1.3) > room);
  // Each town brings its own ground, so that no edited pack can put one in the sea.
  const land = [...COASTS.map((coast) => coast.map(onSheet)), ...towns.map(ground)]
    .map((outline) => `${curve(roughen([...outline, outline[0]]))}z`);
  const rose = onSheet(ROSE);
  const rhumbs = range(16).map((n) =>
    `M${rose}l${Math.sin(n * Math.PI / 8) * 3e3} ${Math.cos(n * Math.PI / 8) * 3e3}`
  );
  /** @param {string} layer */
  const shores = (layer) => s("g", { class: layer }, land.map((d) => s("path", { d })));
  return s(
    "svg",
    { class: "scenery", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    ["shallows far", "shallows", "coast", "land"].map(shores),
    s("path", { class: "rhumbs", d: rhumbs.join("") }),
    s("path", { class: "rivers", d: RIVERS.map((river) => curve(roughen(river.map(onSheet)))).join("") }),
    s(
      "g",
      { class: "features" },
      Object.entries(FEATURES).map(([name, list]) =>
        list.map(onSheet).filter((at) => isClear(at, 42)).map((at) =>
          feature(name, at, name === "mountain" ? 48 : 36)
        )
      ),
      isClear(rose, 80) && feature("rose", rose, 104),
    ),
    roads.map(([from, to]) => {
      const d = road(onSheet(places.get(from) ?? [0, 0]), onSheet(places.get(to) ?? [0, 0]));
      return s("g", { class: "road", "data-from": from, "data-to": to }, s("path", { d }), s("path", { d }));
    }),
  );
}

/** @param {string} text as in an SVG polygon */
function points(text) {
  return text.split(" ").map((pair) => /** @type {Point} */ (pair.split(",").map(Number)));
}

/**
 * @param {string} name
 * @param {Point} centre
 * @param {number} size
 */
function feature(name, [x, y], size) {
  return s("use", { href: `#${name}`, x: x - size / 2, y: y - size / 2, width: size, height: size });
}

/**
 * @param {Point} town
 * @returns {Point[]}
 */
function ground([x, y]) {
  return range(8).map((n) => [x + Math.sin(n * Math.PI / 4) * 40, y + Math.cos(n * Math.PI / 4) * 24]);
}

/**
 * Add a wobble between each two points, the same one every time.
 * @param {Point[]} line
 * @returns {Point[]}
 */
function roughen(line) {
  return line.flatMap(([x, y], index) => {
    const next = line[index + 1];
    if (!next) return [[x, y]];
    const [dx, dy] = [next[0] - x, next[1] - y];
    return [0, 1 / 3, 2 / 3].map((along, step) => {
      const aside = step && Math.sin(index * 12.9 + step * 4.1) * 0.16;
      return /** @type {Point} */ ([x + dx * along - dy * aside, y + dy * along + dx * aside]);
    });
  });
}

/** @param {Point[]} line */
function curve(line) {
  const bends = line.slice(1, -1).map(([x, y], index) => {
    const [nextX, nextY] = line[index + 2];
    return `Q${[x, y, (x + nextX) / 2, (y + nextY) / 2].map((length) => length.toFixed(1))}`;
  });
  return `M${line[0]}${bends.join("")}L${line.at(-1)}`;
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function road([x1, y1], [x2, y2]) {
  const bend = Math.sin(x1 + y2) * 0.09;
  return `M${x1} ${y1}Q${(x1 + x2) / 2 - (y2 - y1) * bend} ${(y1 + y2) / 2 + (x2 - x1) * bend} ${x2} ${y2}`;
}
