// Pointing things out on the board: a ring round what to click, numbers on a turn's steps, and its roads.
// The board redraws its parts as it likes, so these are rules in a style sheet rather than classes.

import { spotsAbout } from "../board/locate.js";
import { store } from "../lib/store.js";
import { isWalk } from "./follow.js";

/** @import { TableBoard } from "../board/board.js" */
/** @import { Step, View } from "../lib/shapes.js" */
/**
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
  const view = store.position?.view;
  if (!view) return;
  const ringed = step ? placesOf(step, view, playable) : spots;
  const buttons = step && playable ? buttonsOf(step) : spots.map(byThePrompt);
  const rules = [
    buttons.length > 0 && `${buttons} { ${RING} }`,
    step && !numbered.length && ringed.length > 0 && marked(ringed[0], ""),
    ...numbers(numbered, view),
    ...[step, ...numbered].flatMap((each) => each ? roadsOf(each) : []),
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
 * @param {boolean} [playable] then an extra action that must be finished first is all that there is to click
 */
function placesOf({ operands, turn, pieces }, view, playable) {
  const deed = operands.findLast(isWalk) ?? operands.find(({ verb }) => verb !== "done");
  if (!deed || playable && operands[0].verb === "done") return [];
  const players = view.players.map((player) => ({ ...player, ...pieces }));
  const keys = spotsAbout(deed, { ...view, turn: turn.die ? turn : view.turn, players });
  const onlyLater = (/** @type {string} */ key) => key === "warehouse:-1" || key === "character:0";
  return keys.slice(0, keys[0]?.startsWith("warehouse:") ? 2 : 1).filter((key) => !onlyLater(key));
}

/** @param {Step} step */
function buttonsOf({ moves, operands }) {
  if (operands.at(-1)?.verb === "end") return [having("control", "end")];
  if (operands[0].verb === "done") return [having("control", "finish")];
  if (isWalk(operands[0])) return [`[data-moves$=${CSS.escape(moves[operands.findLastIndex(isWalk)])}]`];
  // A button plays the step's first move, or its first few: a die with the answer about its tile.
  const beginnings = moves.map((_, index) => moves.slice(0, index + 1).join(";")).flatMap((
    begun,
  ) => [having("moves", begun), `${having("picks", begun)}[aria-pressed=false]`]);
  const picks = operands.filter(({ verb }) => verb === "choose-resource");
  if (picks.length < 2) return beginnings;
  // Several resources are picked in a dialog: ring the way into it, what to pick, and then its button.
  const sources = picks.map(({ resource }) => `${having("pick", resource ?? "")}:not([aria-disabled=true])`);
  return ["turn-prompt .answers .primary", ...sources, ".picker [data-answer=yes]:enabled"];
}

/** @param {string} name of something to ring that is no spot of the board */
function byThePrompt(name) {
  return name === "in-play" ? "turn-prompt .in-play" : having("control", name);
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

/** @param {Step} step */
function roadsOf({ operands, pieces }) {
  const walk = operands.filter(isWalk);
  const path = [pieces[walk[0]?.verb], ...walk.map(({ town }) => town ?? "")];
  return path.slice(1).map((town, index) => {
    const ends = [[path[index], town], [town, path[index]]];
    const road = ends.map(([from, to]) => `.road${having("from", from)}${having("to", to)}`);
    return `:is(${road}) :is(.ferry, path + path) { stroke: var(--coach-ring) }`;
  });
}

/**
 * @param {string} name
 * @param {string} value
 */
function having(name, value) {
  return `[data-${name}=${CSS.escape(value)}]`;
}
