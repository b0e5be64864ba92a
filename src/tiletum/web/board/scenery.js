// The drawing under the towns: sea, coast, mountains and roads. Places are in hundredths of the sheet.

import { loadSprite } from "../art/icons.js";
import { LANDSCAPES } from "../art/landscapes.js";
import { range, s } from "../lib/dom.js";

/** @import { Point } from "../art/landscapes.js" */
/** @import { Components } from "../lib/shapes.js" */

await loadSprite(new URL("../art/landscape.svg", import.meta.url));

/**
 * @param {number} width of the sheet, in the drawing's units
 * @param {number} height
 * @param {Map<string, Point>} places where each town stands
 * @param {Components} components
 */
export function scenery(width, height, places, components) {
  const { coasts, rivers, features, rose: compass, ferries } = LANDSCAPES[components.landscape];
  /** @type {(point: Point) => Point} */
  const onSheet = ([x, y]) => [x * width / 100, y * height / 100];
  const towns = [...places].flatMap(([id, place]) => components.towns[id].road ? [] : [onSheet(place)]);
  /** @type {(point: Point, room: number) => boolean} */
  const isClear = ([x, y], room) =>
    towns.every((town) => Math.hypot(town[0] - x, (town[1] - y) * 1.3) > room);
  // Each town brings its own ground, so that no edited pack can put one in the sea.
  const land = [...coasts.map((coast) => coast.map(onSheet)), ...towns.map(ground)]
    .map((outline) => `${curve(roughen([...outline, outline[0]]))}z`);
  const rose = onSheet(compass);
  const rhumbs = range(16).map((n) =>
    `M${rose}l${Math.sin(n * Math.PI / 8) * 3e3} ${Math.cos(n * Math.PI / 8) * 3e3}`
  );
  /** @param {string} layer */
  const shores = (layer) => s("g", { class: layer }, land.map((d) => s("path", { d })));
  return s(
    "svg",
    {
      class: "scenery",
      "data-landscape": components.landscape,
      viewBox: `0 0 ${width} ${height}`,
      "aria-hidden": true,
    },
    ["shallows far", "shallows", "coast", "land"].map(shores),
    s("clipPath", { id: "dry-land" }, land.map((d) => s("path", { d }))),
    s("path", { class: "rhumbs", d: rhumbs.join("") }),
    s("path", {
      class: "rivers",
      "clip-path": "url(#dry-land)",
      d: rivers.map((river) => curve(roughen(river.map(onSheet)))).join(""),
    }),
    s(
      "g",
      { class: "features" },
      Object.entries(features).map(([name, list]) =>
        list.map(onSheet).filter((at) => isClear(at, 42)).map((at) =>
          feature(name, at, name === "mountain" ? 48 : 36)
        )
      ),
      isClear(rose, 75) && feature("rose", rose, 104),
    ),
    components.roads.map(([from, to]) => {
      const d = road(onSheet(places.get(from) ?? [0, 0]), onSheet(places.get(to) ?? [0, 0]));
      return s(
        "g",
        { class: "road", "data-from": from, "data-to": to },
        ferries && s("path", { class: "ferry", d }),
        s("g", { "clip-path": ferries && "url(#dry-land)" }, s("path", { d }), s("path", { d })),
      );
    }),
  );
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
