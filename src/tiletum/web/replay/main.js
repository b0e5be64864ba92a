// The replay page: any table's game, read-only, move by move. `#57` in the address is the position after 57 moves.

import { icon } from "../art/icons.js";
import { openDialog } from "../lib/dialog.js";
import { find, h, patch } from "../lib/dom.js";
import { languageSwitch } from "../lib/header.js";
import { loadLanguage, onLanguage, t } from "../lib/i18n.js";
import { announce, toast, toastError } from "../lib/notice.js";
import { plain } from "../story/rich.js";
import { StoryFinal, StoryLog } from "../story/story.js";
import "../table/board.js";
import { caption, controls } from "./controls.js";
import { Reel } from "./reel.js";

/** @import { Scene } from "../story/scene.js" */

const ADDRESS_MS = 150; // browsers refuse to rewrite the address many times a second

const id = location.pathname.split("/")[2];
const board = /** @type {import("../table/board.js").TableBoard} */ (find("table-board"));
const log = new StoryLog();
const final = new StoryFinal();
/** @type {Reel | null} */
let reel = null;
/** @type {ReturnType<typeof openDialog> | null} */
let menu = null;
let addressTimer = 0;

/** Load the game in the reader's language, and go to that position. @param {number} position */
async function open(position) {
  reel?.pause();
  const loaded = reel = await Reel.load(id);
  loaded.present = async (scene, before) => {
    if (loaded === reel) await present(loaded, scene, before);
  };
  loaded.addEventListener("change", draw);
  loaded.addEventListener("fault", (event) => fail(/** @type {CustomEvent} */ (event).detail));
  final.update(loaded.ending, { ...loaded.context, mine: [] });
  document.title = `${t("Replay")} · ${loaded.ending.names.join(", ")} · Tiletum`;
  loaded.go(position);
}

/**
 * @param {Reel} from
 * @param {Scene} scene
 * @param {Scene | null} before
 */
async function present({ context, ending }, scene, before) {
  board.hidden = false;
  if (before?.moves === scene.moves - 1) {
    if (board.dataset.showing !== "log") board.spotlightMove(scene.frames[0].events[0]); // its tab, on a phone
    board.spotlight([]);
    await board.play(scene, context);
  } else board.update(scene, context);
  const [current] = scene.log;
  const unchanged = Math.min(before?.log[0].index ?? 0, current.index);
  log.update({ log: [...ending.log.slice(unchanged, current.index), current] }, context);
  if (before) announce(plain(caption(scene)));
  board.dataset.move = String(scene.moves);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${scene.moves}`), ADDRESS_MS);
}

function draw() {
  if (!reel) return;
  patch(board.bar, controls(reel));
  /** @type {HTMLInputElement} */ (find("input", board.bar)).valueAsNumber = reel.wanted;
  patch(
    board.corner,
    reel.ending.result && cornerButton("chart", t("Final scores"), () => final.open()),
    cornerButton("menu", t("Menu"), openMenu),
  );
  menu?.redraw();
}

/**
 * @param {string} name of its icon
 * @param {string} words
 * @param {() => void} onclick
 */
function cornerButton(name, words, onclick) {
  const props = { class: "button dark square", "data-open": name, "aria-label": words, "data-tip": words };
  return h("button", { ...props, onclick }, icon(name));
}

function openMenu() {
  reel?.pause();
  const select = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select();
  menu = openDialog({ title: () => t("Replay"), class: "menu" }, () => [
    h("label", { for: "position-link" }, t("Link to this position")),
    h(
      "div",
      { class: "replay-link" },
      h("input", { id: "position-link", class: "field", readonly: true, value: link(), onfocus: select }),
      // Only a secure page has a clipboard; on a home network the link is copied from the field.
      navigator.clipboard && h("button", { class: "button", onclick: copyLink }, icon("link"), t("Copy")),
    ),
    h(
      "div",
      { class: "menu-items" },
      h("a", { class: "button", href: `/t/${id}` }, icon("map"), t("Back to the table")),
      h("a", { class: "button", href: "/" }, icon("home"), t("Home")),
    ),
    languageSwitch(),
    h("p", { class: "muted setting-shortcuts" }, t("The arrow keys step by move, and with Shift by turn.")),
  ]);
  menu.closed.then(() => menu = null);
}

function link() {
  return `${location.origin}${location.pathname}#${reel?.wanted ?? 0}`;
}

function copyLink() {
  navigator.clipboard.writeText(link()).then(
    () => toast(t("Link copied.")),
    () => find("#position-link").focus(),
  );
}

/** @param {unknown} error */
function fail(error) {
  if (!board.hidden) return toastError(error);
  patch(
    find("#fault"),
    h(
      "div",
      { class: "fault panel padded" },
      h("h2", null, t("This game cannot be replayed")),
      h("p", null, /** @type {Error} */ (error).message),
      h("a", { class: "button primary", href: "/" }, t("Home")),
    ),
  );
}

/** @param {string} address */
function positionIn(address) {
  return Number(/#(\d+)$/.exec(address)?.[1] ?? 0);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
  if (!reel || !direction || taken || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (event.shiftKey) reel.stepTurn(direction);
  else reel.step(direction);
}

final.setAttribute("manual", "");
board.logBox.append(log);
find("main").append(final);
document.addEventListener("keydown", onKey);
// By now our own timer may have rewritten the address, so read the one that the event tells of.
addEventListener("hashchange", (event) => reel?.go(positionIn(event.newURL)));

await loadLanguage();
onLanguage(() => open(reel?.wanted ?? 0).catch(fail));
await open(positionIn(location.href)).catch(fail);
