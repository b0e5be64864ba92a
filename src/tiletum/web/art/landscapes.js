// The lie of the land under each built-in pack's towns, in hundredths of the sheet.

/** @typedef {[number, number]} Point */
/**
 * @typedef {object} Landscape
 * @property {Point[][]} coasts the outline of each mass of land
 * @property {Point[][]} rivers
 * @property {Record<string, Point[]>} features by their symbol in landscape.svg
 * @property {Point} rose
 * @property {boolean} ferries whether a road is drawn as a ferry's course where it leaves the land
 */

/** @type {Landscape} */
const STANDARD = {
  coasts: [
    // The continent, from Jutland round by the Channel, Biscay, the Mediterranean and the Adriatic.
    "65,-6 64.5,-1 62.5,3.5 59,3 55,4.5 52,3.5 50,6 48,3.5 43,4.5 38,5.5 35,3.5 29,3 24,4 22,9 22.5,15 21,21 " +
    "19.5,27 15,30 12,33.5 8.5,33 7,29.5 4.5,30 5,37 1,38 -4,37 -4,46 1,47 4.5,51 4,56 6.5,61 5.5,66 3,70 3,77 " +
    "4.5,82 3.5,87 -6,88 -6,106 25,106 26,99 27,93.5 30,92 33,95.5 39,96 43,96.5 46,94 50,92.5 53,93 56,96 " +
    "62,96 66,94.5 69,97 71,106 93,106 90,99 86.5,93 85,87 86,82 90,80.5 94,80 97,77.5 97.5,84 101,87 106,91 " +
    "106,1 98,2 93,4.5 88,3 84,2 80,5 76,3.5 74.5,-6",
    // England.
    "-6,-6 8,-6 9,-1 12,0.5 14.5,3 14,7 12.5,10 14.5,13 14,18 11,21.5 6,22 2,24.5 -6,26",
  ].map(points),
  rivers: Object.values({
    thames: "-2,8 2,11 7,13 13,10.5",
    seine: "41,59 36,54 29,50 24,45 18,41 16,36 12,33",
    loire: "30,66 28,61 24,58 19,54 14,55 9,53 4,52",
    garonne: "15,97 18,90 15,82 11,77 8,71 5,66",
    rhone: "49,66 44,63 40,67 37,73 38.5,80 39,88 38,97",
    rhine: "63,61 62,56 58,55 57,48 59,42 58,35 54,30 52,23 53,16 51,11 50,5",
    main: "79,33 75,35 72,39 68,38 63,38 58,36",
    elbe: "96,27 90,24 88,16 82,10 76,11 69,8 62,3",
    danube: "63,51 68,52 73,54 79,53 85,51 92,56 103,60",
    po: "48,80 54,83 61,81 68,83 76,81 81,83 86,84",
    arno: "84,89 79,93 73,93 68,96",
  }).map(points),
  features: {
    // From the back to the front: the Alps, then the Apennines and the Pyrenees.
    mountain: points(
      "65,57 70,58.5 83,58 49,59 60,60 86,63 45,63 67,63 81,64 48,67 63,66 91,66 43,70 46,74 44,79 47,82 " +
        "67,86 3,92 8,93 12,96.5 5,97",
    ),
    forest: points("41,35 40,23 62,18 64,45 86,48 25,56 8,43 46,40 93,13 9,85 3,2"),
    hills: points("45,55 92,22 29,38 97,44 70,22 31,60"),
    waves: points("18,2 14,26 2,58 48,98 95,97 2,28"),
    caravel: points("17.5,22 93,90 2.5,64"),
  },
  rose: [21.5, 73],
  ferries: true,
};

/** @type {Landscape} */
const BASE = {
  coasts: [
    "48,-6 45,1 40,4 33,6 29,10 28,16 23,20 17,20 12,23 10,20 6,21 7,28 5,33 1,32 -4,34 -4,42 1,45 1,55 4,59 " +
    "7,65 5,70 6,77 4,85 3,91 -6,93 -6,106 21,106 22,98 25,92 31,90 35,94 41,97 48,96 51,91 55,89 58,94 66,96 " +
    "72,93 75,97 77,106 97,106 95,97 91,91 91,84 95,82 99,81 106,85 106,-6 72,-6 68,1 64,2 61,-6",
    "-6,-6 22,-6 21,0 24,3 22,7 24,10 19,14 12,14 8,16 3,14 -6,17",
  ].map(points),
  rivers: [
    "68,62 66,52 69,44 70,33 66,24 62,17 58,9 57,-2",
    "38,74 39,62 33,55 25,53 17,57 9,56 2,56",
    "60,65 50,68 47,74 41,83 36,88 36,95",
    "72,47 80,44 87,42 94,44 103,41",
    "57,81 66,82 75,80 84,81 92,85",
  ].map(points),
  features: {
    mountain: points(
      "62,64 77,60 84,59 97,61 66,65 91,61 72,64 60,69 55,73 52,78 54,83 9,93 14,95 19,96 74,85",
    ),
    forest: points("56,21 73,6 80,38 55,50 24,69 19,39 97,24 38,25 83,19 22,84 78,47 37,56"),
    hills: points("31,79 15,65 53,37 97,44 69,22 28,85"),
    waves: points("31,2 3,24 1,75 27,97 54,97 98,90 22,17"),
    caravel: points("2.5,67 30,96"),
  },
  rose: [91, 12],
  ferries: false,
};

export const LANDSCAPES = { standard: STANDARD, base: BASE };

/** @param {string} text as in an SVG polygon */
function points(text) {
  return text.split(" ").map((pair) => /** @type {Point} */ (pair.split(",").map(Number)));
}
