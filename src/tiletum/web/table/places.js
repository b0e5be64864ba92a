// Where the towns stand: at the pack's places, moved only as far as it takes to keep them apart.

/** @import { Point } from "./scenery.js" */

// In rem, as in map.css.
const TOWN = [6, 4.25];
const SMALLEST_SHEET = [48, 30];
/** The towns that the smallest sheet has room for. */
const ROOM = 26;
const ATTEMPTS = 200;

/**
 * @param {number} towns how many there are
 * @returns {number[]} the least width and height of the sheet, in rem
 */
export function smallestSheet(towns) {
  return SMALLEST_SHEET.map((length) => length * Math.sqrt(Math.max(1, towns / ROOM)));
}

/**
 * @param {Record<string, { at: Point }>} towns
 * @param {number[]} sheet its width and height, in rem
 * @returns {Map<string, Point>} in hundredths of the sheet
 */
export function placeTowns(towns, sheet) {
  // Measured in towns, two overlap when they are less than 1 apart both ways.
  const size = sheet.map((length, axis) => length / TOWN[axis]);
  const centres = Object.values(towns).map(({ at }, index) =>
    // The slight scatter parts towns that share one place.
    at.map((part, axis) => part / 100 * size[axis] + Math.sin(index * (7 + axis * 4)) / 100)
  );
  const keepOnSheet = () =>
    centres.forEach((centre) =>
      centre.forEach((part, axis) => centre[axis] = Math.max(0.58, Math.min(size[axis] - 0.58, part)))
    );
  keepOnSheet();
  for (let attempt = 0; attempt < ATTEMPTS && pushApart(centres); attempt++) keepOnSheet();
  return new Map(
    Object.keys(towns).map((
      id,
      index,
    ) => [id, [centres[index][0] / size[0] * 100, centres[index][1] / size[1] * 100]]),
  );
}

/**
 * @param {number[][]} centres
 * @returns {boolean} whether any overlapped
 */
function pushApart(centres) {
  let overlapped = false;
  for (const [index, one] of centres.entries()) {
    for (const other of centres.slice(0, index)) {
      const gap = [one[0] - other[0], one[1] - other[1]];
      const apart = Math.max(...gap.map(Math.abs));
      if (apart >= 1) continue;
      overlapped = true;
      gap.forEach((part, axis) => {
        const push = (apart ? part / apart : 1) * (1.02 - apart) / 2;
        one[axis] += push;
        other[axis] -= push;
      });
    }
  }
  return overlapped;
}
