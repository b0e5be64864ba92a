// The coach at the table: the guide of the first game, the hint, and the way to the review.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { watch } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { finalActions } from "../story/final.js";
import { menuItems, promptButtons } from "../table/extensions.js";
import { board } from "../table/table.js";
import { Dock } from "./dock.js";
import { Guide } from "./guide.js";
import { Hint } from "./hint.js";

const dock = new Dock(board);
const guide = new Guide(() => dock.pointAgain());
const hint = new Hint(() => dock.pointAgain());
const reviewPage = `/t/${store.id}/review`;

function toggleHint() {
  if (hint.open) return hint.close();
  if (!store.play || store.busy) return;
  hint.ask();
  dock.focus();
}

function hintButton() {
  const { table, me, play } = store;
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
  const { table, me, scene } = store;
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
watch(() => dock.show(hint.open ? hint.panel() : guide.panel()));
