// A player's own page: their rating and figures, their devices, and what they can take away.

import { icon } from "../art/icons.js";
import { IS_LOCAL, visit } from "../lib/address.js";
import { find, h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadLanguage, onLanguage } from "../lib/language.js";
import { changePlayer, myGames } from "../lib/player.js";
import { renewPush, turnOffPush } from "../lib/push.js";
import { observed, watch } from "../lib/reactive.js";
import { age } from "../lib/time.js";
import { request } from "../lib/transport.js";
import { ask } from "../widgets/form.js";
import { seatNames } from "../widgets/names.js";
import { toastError } from "../widgets/notice.js";
import { askForLink, showPersonalLink } from "../widgets/personal-link.js";
import { pushSwitch } from "../widgets/push-switch.js";
import { backup } from "./backup.js";
import { records, sources, totals } from "./figures.js";
import { padGames } from "./pad-games.js";
import { rating } from "./rating.js";
import { offerSwitch } from "./switching.js";
import "../widgets/header.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { ListedGame, Profile } from "../lib/shapes.js" */

const me = observed({
  profile: /** @type {Profile | null} */ (null),
  hidden: /** @type {ListedGame[]} */ ([]),
  trouble: "",
});

async function load() {
  try {
    const games = await myGames();
    me.profile = await request("/ui/me/profile", { body: {} });
    me.hidden = games.filter((game) => game.hidden);
    me.trouble = "";
    renewPush();
  } catch (error) {
    me.trouble = /** @type {Error} */ (error).message;
  }
}

function draw() {
  const { profile, hidden, trouble } = me;
  document.title = `${t("My page")} · Tiletum`;
  patch(
    find("#me"),
    h(
      "section",
      { class: "panel padded whole overview" },
      h("h1", null, h("bdi", null, profile?.name ?? t("My page"))),
      trouble && h("p", { class: "problem", role: "alert" }, trouble),
      profile && totals(profile),
    ),
    profile && [
      section("whole", t("Rating"), rating(profile)),
      profile.records.length > 0 && section("", t("Head to head"), records(profile)),
      profile.sources.length > 0 && section("", t("Where your VP come from"), sources(profile)),
      profile.pad_games.length > 0 &&
      section("whole", t("At a real table"), padGames(profile.pad_games, load)),
      hidden.length > 0 &&
      section(
        "whole",
        t("Hidden games"),
        h("ul", { class: "plain-list hidden-games" }, hidden.map(hiddenGame)),
      ),
      IS_LOCAL
        ? section("devices", t("Backup"), backup(load))
        : section("devices", t("Your devices"), devices()),
      section("leaving", t("Your data"), leaving()),
    ],
  );
}

/** @type {(look: string, title: string, content: Child) => HTMLElement} */
function section(look, title, content) {
  return h("section", { key: title, class: ["panel padded", look] }, h("h2", null, title), content);
}

/** @param {ListedGame} game */
function hiddenGame({ id, title, seats, updated }) {
  const show = () => request(`/ui/me/tables/${id}/hide`, { body: { hidden: false } }).then(load, toastError);
  return h(
    "li",
    { key: id },
    h("a", { href: `/t/${id}` }, h("bdi", null, title ?? seatNames(seats).join(", "))),
    h("small", { class: "muted" }, age(updated)),
    h("button", { class: "button", "data-action": "unhide", onclick: show }, t("Show again")),
  );
}

function devices() {
  return [
    h(
      "p",
      null,
      t("There is no account or password. Your personal link brings you to another device or browser, and back to this one if its data is ever cleared."),
    ),
    h(
      "div",
      { class: "actions" },
      h(
        "button",
        { class: "button primary", "data-action": "personal-link", onclick: showPersonalLink },
        icon("person"),
        t("Your personal link"),
      ),
      h(
        "button",
        { class: "button", "data-action": "open-link", onclick: askForLink },
        icon("link"),
        t("Open a link"),
      ),
    ),
    pushSwitch(),
  ];
}

function leaving() {
  const about = () =>
    h(
      "p",
      null,
      IS_LOCAL ? t("All your games, your rating and your box are erased from this browser.") : t(
        "Your rating, your box, your messages and the games that only you played are erased. A bot takes your seat in your friends' games, which keep the name that you played under.",
      ),
    );
  const forget = () =>
    ask(
      IS_LOCAL ? t("Erase all your data?") : t("Delete yourself from this server?"),
      [about(), h("p", null, t("This cannot be undone."))],
      t("Delete me"),
      async () => {
        await turnOffPush();
        await changePlayer(null);
        visit("/");
      },
    );
  return [
    about(),
    h(
      "div",
      { class: "actions" },
      h(
        "button",
        { class: "button", "data-action": "forget", onclick: forget },
        icon("close"),
        t("Delete me"),
      ),
    ),
  ];
}

await loadLanguage();
await load();
watch(draw);
onLanguage(load);
const switchPlayer = () => offerSwitch(load).catch(toastError);
addEventListener("hashchange", switchPlayer);
switchPlayer();
