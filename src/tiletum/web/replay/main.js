// The replay page: any table's game, read-only, move by move. `#57` in the address is the position after 57 moves.

import { icon } from "../art/icons.js";
import { needPlayingOut } from "../board/board.js";
import { here } from "../lib/address.js";
import { find, h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadLanguage, onLanguage } from "../lib/language.js";
import { watch } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { StoryFinal } from "../story/final.js";
import { StoryLog } from "../story/log.js";
import { plain } from "../story/rich.js";
import { openDialog } from "../widgets/dialog.js";
import { languageSwitch } from "../widgets/header.js";
import { announce, toast, toastError } from "../widgets/notice.js";
import { caption, controls } from "./controls.js";
import { Playback } from "./playback.js";

/** @import { Still } from "./playback.js" */

const ADDRESS_MS = 150; // browsers refuse to rewrite the address many times a second

const id = here().table ?? "none";
const board = /** @type {import("../board/board.js").TableBoard} */ (find("table-board"));
const final = new StoryFinal({ inReplay: true });
/** @type {Playback | null} */
let playback = null;
let stopDrawing = () => {};
let addressTimer = 0;

/** Load the game in the reader's language, and go to that position. @param {number} position */
async function open(position) {
  playback?.pause();
  const loaded = playback = await Playback.load(id);
  loaded.present = async (still, before) => {
    if (loaded === playback) await present(loaded, still, before);
  };
  loaded.failed = fail;
  stopDrawing();
  stopDrawing = watch(() => draw(loaded));
  final.update(loaded.ending.scene, { ...loaded.context, mine: [] });
  document.title = `${t("Replay")} · ${loaded.ending.scene.names.join(", ")} · Tiletum`;
  loaded.go(position);
}

/**
 * @param {Playback} from
 * @param {Still} still
 * @param {Still | null} before
 */
async function present({ context, ending }, still, before) {
  const { scene, log: [current] } = still;
  const frames = before?.scene.moves === scene.moves - 1 ? [...still.frames] : [];
  board.hidden = false;
  if (frames.length) {
    if (board.dataset.showing !== "rivals") board.spotlightMove(frames[0].operands); // its tab, on a phone
    board.spotlight([]);
    if (needPlayingOut(frames, context)) await board.playOut(frames, context);
  }
  store.context = context;
  store.log = [...ending.log.slice(0, current.index), current];
  board.show(scene, context, frames);
  if (before) announce(plain(caption(still)));
  board.dataset.move = String(scene.moves);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${scene.moves}`), ADDRESS_MS);
}

/** @param {Playback} playback */
function draw(playback) {
  patch(board.bar, controls(playback));
  /** @type {HTMLInputElement} */ (find("input", board.bar)).valueAsNumber = playback.state.wanted;
  patch(
    board.corner,
    playback.ending.scene.result && cornerButton("chart", t("Final scores"), () => final.open()),
    cornerButton("menu", t("Menu"), openMenu),
  );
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
  playback?.pause();
  const select = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select();
  openDialog({ title: () => t("Replay"), class: "menu" }, () => [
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
}

function link() {
  return `${location.origin}${location.pathname}${location.search}#${playback?.state.wanted ?? 0}`;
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
  if (!playback || !direction || taken || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (event.shiftKey) playback.stepTurn(direction);
  else playback.step(direction);
}

board.logBox.append(new StoryLog());
document.addEventListener("keydown", onKey);
// By now our own timer may have rewritten the address, so read the one that the event tells of.
addEventListener("hashchange", (event) => playback?.go(positionIn(event.newURL)));

await loadLanguage();
onLanguage(() => open(playback?.state.wanted ?? 0).catch(fail));
await open(positionIn(location.href)).catch(fail);
