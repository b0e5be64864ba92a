// Trying a turn of the review again, on the board and without the answer.

import { icon } from "../art/icons.js";
import { Dock } from "../learn/dock.js";
import { follow } from "../learn/follow.js";
import { Hint } from "../learn/hint.js";
import { here, visit } from "../lib/address.js";
import { judgeTry } from "../lib/api.js";
import { find, h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadLanguage } from "../lib/language.js";
import { observed, onChange, watch } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { menuItems, promptButtons, waysBack } from "../table/extensions.js";
import { undo } from "../table/session.js";
import { board, startTable } from "../table/table.js";
import { announce, toast } from "../widgets/notice.js";
import { keep, kept, TryFeed } from "./feed.js";
import { taskPanel, verdictPanel } from "./panels.js";

/** @import { Exercise, TryVerdict } from "../lib/shapes.js" */

const { turn } = here();
const reviewPage = `/t/${store.id}/review`;
const state = observed({
  exercise: /** @type {Exercise | null} */ (null),
  /** On the try that has ended, or why there is none. Null while the coach thinks. */
  verdict: /** @type {TryVerdict | Error | null} */ (null),
});
const dock = new Dock(board);
const hint = new Hint(() => dock.pointAgain(), bestTurn, () => t("Restart turn"));

function thisTurn() {
  return { id: store.id, turn, token: store.token };
}

/** @type {import("../table/session.js").Source} */
const source = {
  open: (_id, _reader, listener) => new TryFeed(thisTurn(), listener, (found) => state.exercise = found),
  // Here the reader has that turn's seat, whoever they are at the real table.
  rights: () => Promise.resolve({ ...store.me, seats: [state.exercise?.turn.seat ?? 0] }),
};

/** The board starts again, unless it is already on the way of the best turn. */
async function bestTurn() {
  const plans = state.exercise?.best ? [state.exercise.best] : [];
  if (!store.play || !follow(plans[0].steps, store.play.made)?.rest) await undo(true);
  return { after: [], plans };
}

function showBest() {
  if (!state.exercise?.best) return visit(`${reviewPage}#${turn}/better`);
  hint.ask();
  dock.focus();
}

/** A best turn that ends by refreshing the characters leaves the rest to the player. */
function handOver() {
  const [best, play] = [state.exercise?.best, store.play];
  if (!hint.open || !best || !play || follow(best.steps, play.made)?.rest !== null) return;
  hint.close();
  toast(t("The rest depends on the new characters. Finish the turn as you see fit."));
}

async function judge() {
  const { scene } = store;
  state.verdict = null;
  if (!scene || scene.play) return;
  const verdict = await judgeTry(thisTurn(), kept().moves).catch((/** @type {Error} */ error) => error);
  if (scene !== store.scene) return;
  state.verdict = verdict;
  if (!(verdict instanceof Error)) announce(`${verdict.title}. ${verdict.why}`);
}

function nextPage() {
  return state.exercise?.next ? `/t/${store.id}/try/${state.exercise.next}` : null;
}

function panel() {
  const { exercise, verdict } = state;
  if (!exercise || !store.scene) return null;
  if (hint.open) return hint.panel();
  if (store.scene.play) return taskPanel(exercise.turn, nextPage());
  return verdictPanel(verdict, { again: () => undo(true), showBest, judge, next: nextPage(), reviewPage });
}

function bestButton() {
  const onclick = () => hint.open ? hint.close() : store.busy || showBest();
  const props = { key: "best", class: "button dark", "data-control": "best", "aria-expanded": hint.open };
  return store.play &&
    h("button", { ...props, onclick }, icon("hint"), h("span", { class: "wordy" }, t("Best turn")));
}

function faultNotice() {
  return store.fault && h(
    "section",
    { class: "practice-fault panel padded" },
    h("p", { role: "alert" }, store.fault),
    h("a", { class: "button primary", href: reviewPage }, icon("chart"), t("Back to the review")),
  );
}

waysBack.push(() => ({ icon: "chart", label: t("Back to the review"), href: reviewPage }));
promptButtons.push(bestButton);
menuItems.push(() => {
  const href = nextPage();
  return !!href && { icon: "next", label: t("Next costly turn"), href };
});
watch(() => dock.show(panel()));
watch(() => patch(find("#fault"), faultNotice()));
watch(() => document.title = `${t("Practice")} · Tiletum`);
onChange(() => store.scene, judge);
onChange(() => store.scene, handOver);
onChange(() => hint.open, () => keep({ showing: hint.open }));

await loadLanguage();
await startTable(source);
if (kept().showing && store.play) showBest();
