// The games on a real table that the player has added from the score pad.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { store } from "../lib/store.js";
import { request } from "../lib/transport.js";
import { confirmDialog } from "../widgets/dialog.js";
import { toastError } from "../widgets/notice.js";

/** @import { PadGame } from "../lib/shapes.js" */

/**
 * @param {PadGame[]} games
 * @param {() => unknown} changed
 */
export function padGames(games, changed) {
  return [
    h("ul", { class: "plain-list pad-games" }, games.map((game) => row(game, changed))),
    h("small", { class: "muted" }, t("These count in your totals, but not in your rating.")),
  ];
}

/**
 * @param {PadGame} game
 * @param {() => unknown} changed
 */
function row({ id, at, names, scores, mine }, changed) {
  const date = new Date(at * 1000).toLocaleDateString(store.language, { dateStyle: "medium" });
  const places = names.map((name, place) => `${isolate(name)} ${scores[place]}`);
  const remove = async () => {
    const title = t("Remove this game from your history?");
    if (await confirmDialog({ title, body: h("p", null, places.join(", ")), yes: t("Remove") })) {
      await request(`/ui/me/pad/${id}/remove`, { body: {} }).then(changed, toastError);
    }
  };
  return h(
    "li",
    { key: id },
    icon(mine === 0 ? "king" : "die", { label: mine === 0 ? t("You win!") : undefined }),
    h(
      "span",
      null,
      places.map((words, place) => [place > 0 && " · ", place === mine ? h("b", null, words) : words]),
      h("small", { class: "muted" }, date),
    ),
    h(
      "button",
      { class: "button quiet square", "data-action": "remove", "aria-label": t("Remove"), onclick: remove },
      icon("close"),
    ),
  );
}
