// The table page: joins the session, the board, the prompt and the story of the game.

import { icon } from "../art/icons.js";
import "../learn/learn.js";
import { find, h, patch } from "../lib/dom.js";
import { isolate, loadLanguage, t } from "../lib/i18n.js";
import { announce } from "../lib/notice.js";
import "../online/online.js";
import { plain } from "../story/rich.js";
import "../story/story.js";
import { attempt } from "./attempt.js";
import "./board.js";
import { needsDialog, pickResources } from "./choice.js";
import { use } from "./hand.js";
import { cornerButtons } from "./menu.js";
import { endTurn, TurnPrompt } from "./prompt.js";
import { promptButtons } from "./seams.js";
import { session } from "./session.js";
import { settings } from "./settings.js";

/** @import { Context, Scene } from "../story/scene.js" */
/** @typedef {HTMLElement & { update(scene: Scene, context: Context): unknown, open(): void }} Story */

const board = /** @type {import("./board.js").TableBoard} */ (find("table-board"));
const prompt = new TurnPrompt();
const [log, summary, final] = ["story-log", "story-summary", "story-final"]
  .map((name) => /** @type {Story} */ (document.createElement(name)));

// The game waits behind a round's summary, but not for a reader who has walked away.
const READING_MS = 15_000;
/** Settles once no summary is open. @type {Promise<unknown>} */
let reading = Promise.resolve();

/** @param {Scene} scene */
function showSummary(scene) {
  return reading = Promise.all([reading, summary.update(scene, session.context)]);
}

/** @param {Promise<unknown>} read */
async function waitFor(read) {
  if (settings.animate) await Promise.race([read, new Promise((resolve) => setTimeout(resolve, READING_MS))]);
}

/** @param {Scene} scene */
async function present(scene) {
  const { context } = session;
  const before = session.scene;
  board.hidden = false;
  for (const { seat, lines } of scene.frames) {
    if (!context.mine.includes(seat) && lines.length) announce(lines.map(plain).join(" "));
  }
  if (scene.frames.some(({ seat }) => !context.mine.includes(seat))) await waitFor(reading);
  const shown = session.table?.status === "closed" ? { ...scene, play: null } : scene;
  await board.play(shown, context, () => waitFor(showSummary(scene)));
  prompt.caption = null;
  // The log can wait until the board has been painted.
  requestAnimationFrame(() => setTimeout(() => log.update(scene, context)));
  if (scene.play && context.mine.includes(scene.play.seat) && scene.version !== before?.version) {
    announce(`${isolate(scene.names[scene.play.seat])}: ${plain(scene.play.prompt)}`);
  }
}

/** What follows once a scene is on the board: the summary of a round, the end, or a choice's dialog. */
async function followUp() {
  const { scene, context } = session;
  if (!scene) return;
  await showSummary(scene);
  if (scene !== session.scene) return;
  final.update(scene, context);
  // After an undo the player is on their way back, and a dialog would stand in it.
  const choice = scene.frames.length > 0 && session.play?.choice;
  if (choice && needsDialog(choice)) pickResources(choice);
}

let drawing = false;

/** One answer of the server makes several changes, and one drawing does for them all. */
function drawSoon() {
  if (drawing) return;
  drawing = true;
  queueMicrotask(() => {
    drawing = false;
    draw();
  });
}

function draw() {
  const { scene, busy, online, fault } = session;
  board.ariaBusy = String(busy);
  if (scene && !busy) board.dataset.version = String(scene.version);
  if (fault) board.hidden = true;
  prompt.update(board);
  patch(board.corner, cornerButtons());
  patch(
    find("#connection"),
    !online && h("p", { class: "offline" }, icon("warning"), t("Connection lost. Trying again…")),
  );
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  const { key, ctrlKey, metaKey, altKey, target, repeat } = event;
  if (repeat || altKey || !session.scene || document.querySelector("dialog[open]")) return;
  if (target instanceof HTMLInputElement && (target.value || !(ctrlKey || metaKey))) return;
  const seated = prompt.allMoves.isConnected;
  /** @type {Record<string, (() => unknown) | false>} */
  const actions = ctrlKey || metaKey
    ? { z: () => session.play?.can_undo && session.undo() }
    : !settings.shortcuts
    ? {}
    : {
      e: endTurn,
      f: () => session.play?.finish && use(session.play.finish),
      m: seated && (() => prompt.allMoves.open()),
      "/": seated && (() => prompt.allMoves.open(true)),
      s: !!prompt.caption && (() => board.skip()),
    };
  const action = actions[key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

promptButtons.push(() =>
  session.scene?.result &&
  h(
    "button",
    {
      key: "result",
      class: "button primary",
      onclick: () => final.open(),
    },
    icon("chart"),
    t("Final scores"),
  )
);
board.bar.append(prompt);
board.logBox.append(log);
find("main").append(summary, final);
board.addEventListener("draw", () => prompt.update(board));
// On a small screen the list covers the tab that was asked for.
find("board-tabs").addEventListener("click", () => prompt.allMoves.close());
board.addEventListener("frame", (event) => {
  const { seat, lines } = /** @type {CustomEvent} */ (event).detail;
  if (session.me.seats.includes(seat)) return;
  prompt.caption = lines.length ? lines.slice(0, 2) : prompt.caption ?? [];
  prompt.update(board);
});
document.addEventListener("offer", (event) => attempt(/** @type {CustomEvent} */ (event).detail));
document.addEventListener("redraw-prompt", draw);
document.addEventListener("keydown", onShortcut);
session.addEventListener("change", drawSoon);
session.addEventListener("scene", followUp);
session.present = present;

await loadLanguage();
await session.start();
