// The home page: the title screen, its menu, and this browser's games.

import { icon } from "../art/icons.js";
import { die } from "../art/pieces.js";
import { IS_LOCAL } from "../lib/address.js";
import { serverFacts } from "../lib/api.js";
import { find, h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadLanguage } from "../lib/language.js";
import { fetchBox } from "../lib/own-box.js";
import { renewPush } from "../lib/push.js";
import { observed, watch } from "../lib/reactive.js";
import { myGames, takeOwnerKey } from "../lib/player.js";
import { boxSwitch } from "../widgets/box-switch.js";
import { languageSwitch, myPageLink } from "../widgets/header.js";
import { DEFAULT_LEVEL } from "../widgets/levels.js";
import { askForLink } from "../widgets/personal-link.js";
import { playAgainst } from "../widgets/quick-game.js";
import { submit } from "../widgets/submit.js";
import { Draft } from "./draft.js";
import { shelf } from "./games.js";
import { startGuidedGame } from "./guided.js";
import { openRecord, pickRecord } from "./record.js";
import { chooseRival } from "./rivals.js";
import { Setup } from "./setup.js";

/** @import { ListedGame } from "../lib/shapes.js" */

const REFRESH_MS = 15_000;
const DICE = { gold: 5, food: 3, wool: 6, stone: 2, iron: 4 };

const list = observed({
  games: /** @type {ListedGame[]} */ ([]),
  /** Why it may be out of date. */
  trouble: "",
});

function draw() {
  const { games, trouble } = list;
  const waiting = games.filter((game) => game.your_turn);
  document.title = waiting.length ? `(${waiting.length}) Tiletum` : "Tiletum";
  // The installed page has no address bar, and links from other apps may open in the browser instead.
  const isInstalled = matchMedia("(display-mode: standalone)").matches && !IS_LOCAL;
  const openLink = { class: "header-link", "aria-label": t("Open a link"), onclick: askForLink };
  patch(find("#top"), isInstalled && h("button", openLink, icon("link")), myPageLink(), languageSwitch());
  patch(
    find("#menu"),
    h("p", { class: "tagline" }, t("Merchants, fairs and cathedrals of the Renaissance")),
    h("div", { class: "title-dice" }, Object.entries(DICE).map(([colour, value]) => die(colour, value))),
    h("nav", { "aria-label": t("Menu") }, menu(waiting[0])),
  );
  find(".title-card").classList.add("ready");
  patch(
    find("#games"),
    trouble && h("p", { class: "trouble", role: "status" }, icon("warning"), trouble),
    shelf(() => list.games, fetchGames),
  );
  patch(
    find("#credit"),
    h(
      "p",
      null,
      t("Tiletum is a game by Simone Luciani and Daniele Tascini, published by Board&Dice in 2022."),
    ),
    h(
      "p",
      null,
      t("This is an unofficial edition, with its own art and a partly reconstructed map and tiles."),
    ),
  );
}

/** @param {ListedGame | undefined} waiting the first game where it is the player's turn */
function menu(waiting) {
  return [
    waiting &&
    h(
      "a",
      { class: "button resume", href: `/t/${waiting.id}` },
      icon("play"),
      t("Your turn: continue the game"),
    ),
    h(
      "div",
      { class: "play-now" },
      h(
        "button",
        { class: "button primary", "data-action": "play", onclick: () => playAgainst(DEFAULT_LEVEL) },
        h("b", null, t("Play now")),
        " ",
        h("small", null, t("against the Apprentice")),
      ),
      h(
        "button",
        { class: "button primary", "data-action": "level", onclick: chooseRival },
        icon("bot"),
        h("small", null, t("Level")),
      ),
    ),
    entry("map", t("Learn to play"), t("A guided first game"), {
      "data-action": "learn",
      onclick: () => submit(() => startGuidedGame()),
    }),
    entry(
      "fair",
      t("New table"),
      IS_LOCAL ? t("Friends and bots, at this screen") : t("Friends and bots, here or online"),
      {
        "data-action": "new",
        onclick: () => submit(async () => void new Setup(Draft.usual(await serverFacts(), await fetchBox()))),
      },
    ),
    h(
      "div",
      { class: "lesser" },
      h("a", { class: "button plaque", href: "/rules" }, icon("book"), t("Rule book")),
      h(
        "button",
        { class: "button plaque", "data-action": "record", onclick: pickRecord },
        icon("upload"),
        t("Open a record"),
      ),
      h("a", { class: "button plaque", href: "/box" }, icon("box"), t("My box")),
      h("a", { class: "button plaque", href: "/score" }, icon("list"), t("Score pad")),
    ),
    boxSwitch(),
  ];
}

/**
 * @param {string} picture
 * @param {string} title
 * @param {string} about
 * @param {import("../lib/dom.js").Props} props
 */
function entry(picture, title, about, props) {
  return h(
    "button",
    { class: "button plaque entry", ...props },
    h("span", { class: "cameo" }, icon(picture)),
    h("b", null, title),
    " ",
    h("small", null, about),
  );
}

async function fetchGames() {
  takeOwnerKey();
  try {
    const [games] = await Promise.all([myGames(), fetchBox()]);
    list.games = games.filter((game) => !game.hidden);
    list.trouble = "";
  } catch (error) {
    list.trouble = /** @type {Error} */ (error).message;
  }
}

/** @param {DragEvent} event */
function onDrop(event) {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (!document.querySelector("dialog[open]")) openRecord(file);
}

const listed = fetchGames();
await Promise.all([loadLanguage(), IS_LOCAL || listed]); // Python takes a while to start
watch(draw);
renewPush();
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", onDrop);
addEventListener("hashchange", fetchGames);
document.addEventListener("visibilitychange", () => document.hidden || fetchGames());
setInterval(fetchGames, REFRESH_MS);
