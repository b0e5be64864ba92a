// Where the towns stand: at the pack's places, moved only as far as it takes to keep them apart.

/** @import { Point } from "../art/landscapes.js" */

/** @typedef {Record<string, { at: Point, road: boolean }>} Towns */
/** @typedef {{ centre: number[], size: number[] }} Box measured in towns */

// In rem, as in towns.css.
const TOWN = [6, 4.25];
const ROAD_SPACE = [2.8, 3.9]; // with the cost of a walk below it
const SMALLEST_SHEET = [48, 30];
/** A sheet may be this much lower if it is as much wider. */
const FLATTEST = 1.2;
/** The towns that the smallest sheet has room for. */
const ROOM = 26;
/** From the edge to the nearest centre, measured in towns. */
const MARGIN = [0.65, 0.62];
const ATTEMPTS = 200;

/**
 * @param {Towns} towns
 * @param {number} aspect the width of its window over the height
 * @returns {number[]} the least width and height of the sheet, in rem
 */
export function smallestSheet(towns, aspect) {
  const area = Object.values(towns).map(sizeOf).reduce((sum, [width, height]) => sum + width * height, 0);
  const [width, height] = SMALLEST_SHEET.map((length) => length * Math.sqrt(Math.max(1, area / ROOM)));
  const flatter = Math.min(FLATTEST, Math.max(1, Math.sqrt(aspect * height / width)));
  return [width * flatter, height / flatter];
}

/**
 * @param {Towns} towns
 * @param {number[]} sheet its width and height, in rem
 * @returns {Map<string, Point>} in hundredths of the sheet
 */
export function placeTowns(towns, sheet) {
  const room = sheet.map((length, axis) => length / TOWN[axis]);
  const boxes = Object.values(towns).map((town, index) => ({
    // The slight scatter parts towns that share one place.
    centre: town.at.map((part, axis) => part / 100 * room[axis] + Math.sin(index * (7 + axis * 4)) / 100),
    size: sizeOf(town),
  }));
  const keepOnSheet = () =>
    boxes.forEach(({ centre }) =>
      centre.forEach((part, axis) =>
        centre[axis] = Math.max(MARGIN[axis], Math.min(room[axis] - MARGIN[axis], part))
      )
    );
  keepOnSheet();
  for (let attempt = 0; attempt < ATTEMPTS && pushApart(boxes); attempt++) keepOnSheet();
  const ids = Object.keys(towns);
  return new Map(
    boxes.map(({ centre: [x, y] }, index) => [ids[index], [x / room[0] * 100, y / room[1] * 100]]),
  );
}

/** @param {{ road: boolean }} town */
function sizeOf({ road }) {
  return TOWN.map((length, axis) => road ? ROAD_SPACE[axis] / length : 1);
}

/**
 * @param {Box[]} boxes
 * @returns {boolean} whether any overlapped
 */
function pushApart(boxes) {
  let overlapped = false;
  for (const [index, one] of boxes.entries()) {
    for (const other of boxes.slice(0, index)) {
      const touching = one.size.map((length, axis) => (length + other.size[axis]) / 2);
      const gap = touching.map((length, axis) => (one.centre[axis] - other.centre[axis]) / length);
      const apart = Math.max(...gap.map(Math.abs));
      if (apart >= 1) continue;
      overlapped = true;
      gap.forEach((part, axis) => {
        const push = (apart ? part / apart : 1) * (1.02 - apart) / 2 * touching[axis];
        one.centre[axis] += push;
        other.centre[axis] -= push;
      });
    }
  }
  return overlapped;
}
