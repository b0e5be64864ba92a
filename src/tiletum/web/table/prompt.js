// The bar that says what to do now, with the die taken, the AP held, and the buttons of a turn.

import { icon } from "../art/icons.js";
import { badge, nameTag } from "../art/pieces.js";
import { h, LiveElement, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { store } from "../lib/store.js";
import { plain, rich } from "../story/rich.js";
import { toast } from "../widgets/notice.js";
import { choiceButtons } from "./choice.js";
import { promptButtons, promptNotes } from "./extensions.js";
import { actionLine, hand, use } from "./hand.js";
import { AllMoves } from "./moves.js";
import { needsPicker, picker } from "./picker.js";
import { inOrder, undo } from "./session.js";

/** @import { Play, Rich } from "../lib/shapes.js" */
/** @import { Context, Position } from "../lib/store.js" */

export class TurnPrompt extends LiveElement {
  allMoves = new AllMoves();
  #controls = h("div", { key: "controls" });
  #situation = h("div", { class: "situation" });
  #skip;

  /** @param {() => void} skip the others' turns */
  constructor(skip) {
    super();
    this.#skip = skip;
  }

  /** @override */
  render() {
    const { position, context, caption } = store;
    if (!position || !context) return;
    const hadFocus = this.contains(document.activeElement);
    const play = position.play && store.play;
    this.setAttribute("role", "region");
    this.setAttribute("aria-label", t("Your turn"));
    this.tabIndex = -1;
    this.className = play ? `deciding colour-${position.colours[play.seat]}` : "";
    const choice = play?.choice;
    this.#controls.className = choice || position.view.turn.extras.length ? "controls crowded" : "controls";
    // Undo, Restart turn and End turn come last and are always there, so they never move.
    patch(
      this.#controls,
      promptButtons.map((draw) => draw()),
      store.me.seats.length > 0 && [
        store.table?.status === "playing" && this.allMoves,
        undoButton(play, false),
        undoButton(play, true),
        endButton(play),
      ],
    );
    patch(
      this.#situation,
      h(
        "div",
        { class: "status" },
        this.#words(position, context, play),
        hand(position),
        caption && skipButton(this.#skip),
      ),
      promptNotes.map((draw) => draw()),
      actionLine(position, play),
      choice && choiceButtons(choice, context),
      choice && needsPicker(choice) && picker(choice, position),
    );
    patch(this, this.#situation, this.#controls);
    if (hadFocus && !this.contains(document.activeElement)) this.focus();
  }

  /**
   * @param {Position} position
   * @param {Context} context
   * @param {Play | null} play
   */
  #words({ view, names, colours }, context, play) {
    /** @param {Rich} parts */
    const sentence = (parts) => [rich(parts, context), " "];
    if (store.caption) return h("p", { class: "caption" }, store.caption.map(sentence));
    if (store.table?.status === "closed") return h("p", null, t("This table has been closed."));
    if (!play) {
      const watching = !store.me.seats.length && view.phase !== "over";
      return h(
        "p",
        null,
        sentence(store.scene?.prompt ?? []),
        watching && h("small", null, t("You are watching.")),
      );
    }
    const who = store.me.seats.length > 1
      ? nameTag(names[play.seat], colours[play.seat])
      : badge(colours[play.seat]);
    return h(
      "p",
      null,
      h("span", { class: "who" }, who),
      " ",
      // In words, since the icons of what is held stand right beside it.
      plain(play.prompt),
      play.tips.map((tip) => h("small", null, icon("hint"), " ", tip)),
    );
  }
}

/**
 * @param {Play | null} play
 * @param {boolean} all
 */
function undoButton(play, all) {
  const name = all ? "restart" : "undo";
  return h(
    "button",
    {
      key: name,
      class: "button dark",
      "data-control": name,
      "data-repeats": true,
      "data-tip": !play?.can_undo
        ? whyNoUndo()
        : all
        ? t("Take back every move that can be taken back")
        : t("Take back your last move (Ctrl+Z)"),
      "aria-disabled": !play?.can_undo || store.busy,
      onclick: () => takeBack(all),
    },
    icon(name),
    h("span", { class: "wordy" }, all ? t("Restart turn") : t("Undo")),
  );
}

/** @param {boolean} [all] */
export function takeBack(all = false) {
  return inOrder(() => store.play?.can_undo ? undo(all) : toast(whyNoUndo(), { picture: "lock" }));
}

function whyNoUndo() {
  const { play, table } = store;
  if (table?.status !== "playing") return t("The game is over.");
  if (!play) return t("A turn that has ended cannot be taken back.");
  return play.made.length
    ? t("Your last move revealed something, so it cannot be taken back.")
    : t("There is nothing to take back in this turn yet.");
}

/** @param {() => void} onclick */
function skipButton(onclick) {
  const props = { key: "skip", class: "button", "data-control": "skip", onclick };
  return h("button", props, icon("skip"), t("Skip"));
}

/** @param {Play | null} play */
function endButton(play) {
  const offer = play?.end.offers[0];
  return h("button", {
    key: "end",
    class: ["button last", offer && !offer.warning ? "primary ready" : offer ? "primary" : "dark"],
    "data-control": "end",
    "data-tip": offer ? t("This cannot be undone.") : play?.end.reason?.text,
    "aria-disabled": !offer || store.busy,
    onclick: endTurn,
  }, t("End turn"));
}

export function endTurn() {
  const seat = store.play?.seat;
  // If the press before this one ends the turn, this must not end the next player's.
  inOrder(() => store.play && store.play.seat === seat && use(store.play.end));
}

customElements.define("turn-prompt", TurnPrompt);
