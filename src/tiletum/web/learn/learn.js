// The coach at the table: the guide of the first game, the hint, and the way to the review.

import { icon } from "../art/icons.js";
import { fetchExercise, fetchHint } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { onChange, watch } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { tokenFor } from "../lib/player.js";
import { finalActions } from "../story/final.js";
import { menuItems, promptButtons, waysBack } from "../table/extensions.js";
import { board } from "../table/table.js";
import { Dock } from "./dock.js";
import { Guide } from "./guide.js";
import { Hint } from "./hint.js";

const dock = new Dock(board);
const guide = new Guide(() => dock.pointAgain());
const hint = new Hint(() => dock.pointAgain(), consult);
const reviewPage = `/t/${store.id}/review`;

/** In the turn that a practice table starts from, the hint is the review's better turn. */
async function consult() {
  return await betterTurn() ?? fetchHint(store.id, store.token);
}

async function betterTurn() {
  const { me: { practice }, scene, play } = store;
  if (!practice || !scene || !play) return null;
  const of = { id: practice.table, turn: practice.turn, token: await tokenFor(practice.table) };
  const exercise = await fetchExercise(of).catch(() => null);
  return exercise?.best && exercise.turn.start === scene.moves
    ? { after: play.made, plans: [exercise.best] }
    : null;
}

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
      "data-tip": table.rated
        ? t("Ask the coach for the best turn from here. The game will then not be rated.")
        : t("Ask the coach for the best turn from here"),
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
waysBack.push(() =>
  store.me.practice &&
  { icon: "chart", label: t("Back to the review"), href: `/t/${store.me.practice.table}/review` }
);
// A new practice table opens on the better turn.
onChange(
  () => !!store.me.practice && store.scene?.version === 1,
  () => store.scene?.version === 1 && hint.ask(),
);
menuItems.push(
  () => guide.canResume && { icon: "hint", label: t("Bring back the guide"), action: () => guide.resume() },
  () => mayReview() && { icon: "chart", label: t("Review the game"), href: reviewPage },
);
finalActions.push(() =>
  h("a", { class: "button", "data-action": "review", href: reviewPage }, icon("hint"), t("Review"))
);
watch(() => dock.show(hint.open ? hint.panel() : guide.panel()));
