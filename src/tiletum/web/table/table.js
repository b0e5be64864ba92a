// A table being played: joins the session to the board, the prompt and the story of the game.

import { icon } from "../art/icons.js";
import { needPlayingOut } from "../board/board.js";
import { IS_LOCAL } from "../lib/address.js";
import { find, h, patch } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { watch } from "../lib/reactive.js";
import { settings } from "../lib/settings.js";
import { store } from "../lib/store.js";
import { StoryFinal } from "../story/final.js";
import { StoryLog } from "../story/log.js";
import { plain } from "../story/rich.js";
import { StorySummary } from "../story/summary.js";
import { announce } from "../widgets/notice.js";
import { attempt } from "./attempt.js";
import { promptNotes } from "./extensions.js";
import { use } from "./hand.js";
import { cornerButtons } from "./menu.js";
import { closePicker, needsPicker, openPicker } from "./picker.js";
import { endTurn, takeBack, TurnPrompt } from "./prompt.js";
import { startSession } from "./session.js";

/** @import { TableBoard } from "../board/board.js" */
/** @import { Offer } from "../lib/shapes.js" */
/** @import { News } from "./session.js" */

export const board = /** @type {TableBoard} */ (find("table-board"));
const prompt = new TurnPrompt(() => board.skip());
const summary = new StorySummary();
const final = new StoryFinal();

// The game waits behind a round's summary, but not for a reader who has walked away.
const READING_MS = 15_000;
/** Settles once no summary is open. @type {Promise<unknown>} */
let reading = Promise.resolve();
let shownVersion = 0;

/** @param {import("./session.js").Source} [source] */
export function startTable(source) {
  watch(() => patch(board.corner, cornerButtons()));
  watch(drawState);
  watch(() => patch(find("#connection"), !store.online && !store.fault && offlineNotice()));
  return startSession({
    playOut: (news) => needPlayingOut(news.frames, news.context) ? playOut(news) : undefined,
    show,
  }, source);
}

function drawState() {
  const { scene, busy, fault, table } = store;
  board.ariaBusy = String(busy);
  if (scene && !busy) board.dataset.version = String(scene.version);
  if (fault || table?.started === false) board.hidden = true;
}

function offlineNotice() {
  return h(
    "p",
    { class: "offline" },
    icon("warning"),
    IS_LOCAL ? t("The game stopped, and is starting again.") : t("Connection lost. Trying again…"),
  );
}

/** @param {News} news */
function showSummary({ log, scene, context }) {
  return reading = Promise.all([reading, summary.update(log, scene.names, context)]);
}

/** @param {Promise<unknown>} read */
async function waitFor(read) {
  if (settings.animate) await Promise.race([read, new Promise((resolve) => setTimeout(resolve, READING_MS))]);
}

/** @param {News} news */
async function playOut(news) {
  const { frames, context } = news;
  const theirs = frames.filter(({ seat }) => !context.mine.includes(seat));
  for (const { lines } of theirs) if (lines.length) announce(lines.map(plain).join(" "));
  if (theirs.length) await waitFor(reading);
  await board.playOut(frames, context, () => waitFor(showSummary(news)));
}

/** @param {News} news */
function show(news) {
  const { scene, frames, log, context } = news;
  board.hidden = false;
  board.show(store.table?.status === "closed" ? { ...scene, play: null } : scene, context, frames);
  // The log can wait until the board has been painted.
  requestAnimationFrame(() => setTimeout(() => store.log = log));
  if (store.play && scene.version !== shownVersion) {
    announce(`${isolate(scene.names[store.play.seat])}: ${plain(store.play.prompt)}`);
  }
  shownVersion = scene.version;
  followUp(news);
}

/**
 * What follows once a scene is on the board: the summary of a round, the end, or a choice's dialog.
 * @param {News} news
 */
async function followUp(news) {
  await showSummary(news);
  if (news.scene !== store.scene) return;
  final.update(news.scene, news.context);
  // After an undo the player is on their way back, and a dialog would stand in it.
  const choice = news.moved && store.play?.choice;
  if (choice && needsPicker(choice)) openPicker();
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  const { key, code, ctrlKey, metaKey, altKey, target, repeat } = event;
  if (repeat || altKey || !store.scene || document.querySelector("dialog:modal")) return;
  if (key === "Escape") closePicker();
  if (target instanceof HTMLInputElement && (target.value || !(ctrlKey || metaKey))) return;
  const seated = prompt.allMoves.isConnected;
  /** @type {Record<string, (() => unknown) | false>} */
  const actions = ctrlKey || metaKey ? { z: !event.shiftKey && takeBack } : !settings.shortcuts ? {} : {
    e: endTurn,
    f: () => store.play?.finish && use(store.play.finish),
    m: seated && (() => prompt.allMoves.open()),
    "/": seated && (() => prompt.allMoves.open(true)),
    s: !!store.caption && (() => board.skip()),
  };
  // A keyboard with another alphabet has the Latin letters in the same places.
  const letter = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key) ? code.replace("Key", "") : key;
  const action = actions[letter.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

promptNotes.push(() =>
  store.scene?.result &&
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
board.logBox.append(new StoryLog());
// On a small screen the list covers the tab that was asked for.
find("board-tabs").addEventListener("click", () => prompt.allMoves.close());
document.addEventListener("offer", (event) => attempt(/** @type {CustomEvent<Offer>} */ (event).detail));
document.addEventListener("keydown", onShortcut);
