// The coach at the table: the guide of the first game, the hint, and the way to the review.

import { icon } from "../art/icons.js";
import { find, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { finalActions } from "../story/story.js";
import "../table/board.js";
import { menuItems, promptButtons, redrawPrompt } from "../table/seams.js";
import { session } from "../table/session.js";
import { Dock } from "./dock.js";
import { Guide } from "./guide.js";
import { Hint } from "./hint.js";

const dock = new Dock(/** @type {import("../table/board.js").TableBoard} */ (find("table-board")));
const guide = new Guide(redraw);
const hint = new Hint(redraw);
const reviewPage = `/t/${session.id}/review`;

/** @param {boolean} [again] */
function draw(again) {
  dock.show(hint.open ? hint.panel() : guide.panel(), again);
}

/** @param {boolean} [again] */
function redraw(again) {
  draw(again);
  redrawPrompt();
}

function toggleHint() {
  if (hint.open) return hint.close();
  if (!session.play || session.busy) return;
  hint.ask();
  dock.focus();
}

function hintButton() {
  const { table, me, play } = session;
  if (!table?.hints || table.status !== "playing" || !me.seats.length || guide.leading) return null;
  return h(
    "button",
    {
      key: "hint",
      class: "button dark",
      "data-control": "hint",
      "data-tip": t("Ask the coach for the best turn from here"),
      "aria-disabled": !play,
      "aria-expanded": hint.open,
      onclick: toggleHint,
    },
    icon("hint"),
    h("span", { class: "wordy" }, t("Hint")),
  );
}

function mayReview() {
  const { table, me, scene } = session;
  return !!scene?.moves && (table?.status !== "playing" || table.hints && (me.seats.length > 0 || me.host));
}

promptButtons.push(hintButton);
menuItems.push(
  () => guide.canResume && { icon: "hint", label: t("Bring back the guide"), action: () => guide.resume() },
  () => mayReview() && { icon: "chart", label: t("Review the game"), href: reviewPage },
);
finalActions.push(() =>
  h("a", { class: "button", "data-action": "review", href: reviewPage }, icon("hint"), t("Review"))
);
session.addEventListener("change", () => draw());
