// Pointing things out on the board: a ring round what to click, numbers on a turn's steps, and its roads.
// The board redraws its parts as it likes, so these are rules in a style sheet rather than classes.

import { spotsOf } from "../table/locate.js";

/** @import { Rich } from "../story/scene.js" */
/** @import { TableBoard } from "../table/board.js" */
/** @import { View } from "../table/part.js" */
/**
 * @typedef {{ moves: string[], label: Rich, path: string[] | null, turn: View["turn"],
 *   pieces: { architect: string, merchant: string } }} Step
 * @typedef {object} Pointing
 * @property {Step} [step] the one to ring
 * @property {boolean} [playable] it can be played now, so its buttons are ringed too
 * @property {string[]} [spots] other things to ring
 * @property {(Step | null)[]} [numbered] a whole turn, with a gap for each step that is done
 */

const RING = "outline: 4px solid var(--coach-ring); outline-offset: 1px; animation: var(--coach-beckon)";

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
let shown = "";

/**
 * @param {TableBoard} board
 * @param {Pointing} pointing
 * @param {boolean} [again] bring it back into view, even though it is pointed at already
 */
export function point(board, { step, playable, spots = [], numbered = [] }, again = false) {
  const view = board.position?.view;
  if (!view) return;
  const ringed = step ? placesOf(step, view) : spots;
  const buttons = step && playable ? buttonsOf(step) : spots.map((name) => having("control", name));
  const rules = [
    buttons.length > 0 && `${buttons} { ${RING} }`,
    step && !numbered.length && ringed.length > 0 && marked(ringed[0], ""),
    ...numbers(numbered, view),
    ...[step, ...numbered].flatMap((each) => roadsOf(each?.path ?? [])),
  ].filter(Boolean).join("\n");
  // Spotlighting turns a phone to the right tab, so doing it twice would fight the player for the screen.
  if (shown === `${ringed} ${rules}` && !again) return;
  shown = `${ringed} ${rules}`;
  sheet.replaceSync(rules);
  board.dataset.coached = numbered.length ? "turn" : step ? "step" : spots.length ? "things" : "";
  board.spotlight(ringed);
}

/**
 * @param {Step} step
 * @param {View} view now, which may be some steps before it
 */
function placesOf({ moves, path, turn, pieces }, view) {
  const players = view.players.map((player) => ({ ...player, ...pieces }));
  const keys = spotsOf(moves[path ? moves.length - 1 : 0], { ...view, turn, players });
  const onlyLater = (/** @type {string} */ key) => key === "warehouse:-1" || key === "character:0";
  return keys.slice(0, keys[0]?.startsWith("warehouse:") ? 2 : 1).filter((key) => !onlyLater(key));
}

/** @param {Step} step */
function buttonsOf({ moves, path }) {
  if (moves[0] === "end") return [having("control", "end")];
  if (path) return [`[data-moves$=${CSS.escape(moves[moves.length - 1])}]`];
  const picks = moves.filter((move) => move.startsWith("choose ")).map((move) => move.split(" ")[1]);
  return [having("moves", moves[0]), ...picks.map((resource) => having("pick", resource))];
}

/**
 * @param {(Step | null)[]} steps
 * @param {View} view
 */
function numbers(steps, view) {
  const places = steps.map((step, index) => ({
    key: step && placesOf(step, view).at(-1),
    number: index + 1,
  }));
  return [...Map.groupBy(places, ({ key }) => key)]
    .map(([key, here]) => key && marked(key, here.map(({ number }) => number).join(", ")));
}

/**
 * @param {string} key of a spot
 * @param {string} sign
 */
function marked(key, sign) {
  const spot = having("spot", key);
  return `:where(${spot}) { position: relative } ${spot}::after { content: "${sign}" / "" }`;
}

/** @param {string[]} path */
function roadsOf(path) {
  return path.slice(1).map((town, index) => {
    const ends = [[path[index], town], [town, path[index]]];
    const road = ends.map(([from, to]) => `.road${having("from", from)}${having("to", to)}`);
    return `:is(${road}) > :last-child { stroke: var(--coach-ring) }`;
  });
}

/**
 * @param {string} name
 * @param {string} value
 */
function having(name, value) {
  return `[data-${name}=${CSS.escape(value)}]`;
}
