// The bar that says what to do now, with the die taken, the AP held, and the buttons of a turn.

import { icon } from "../art/icons.js";
import { badge, nameTag } from "../art/pieces.js";
import { h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { plain, rich } from "../story/rich.js";
import { choiceButtons } from "./choice.js";
import { actionLine, hand, use } from "./hand.js";
import { AllMoves } from "./moves.js";
import { promptButtons } from "./seams.js";
import { session } from "./session.js";

/** @import { Play, Rich } from "../story/scene.js" */
/** @import { TableBoard } from "./board.js" */
/** @import { Position } from "./part.js" */

export class TurnPrompt extends HTMLElement {
  allMoves = new AllMoves();
  /** What another player's move did, while their turn is played out. @type {Rich[] | null} */
  caption = null;
  #controls = h("div");

  /** @param {TableBoard} board */
  update(board) {
    const { position } = board;
    if (!position) return;
    const hadFocus = this.contains(document.activeElement);
    const play = position.play && session.play;
    this.setAttribute("role", "region");
    this.setAttribute("aria-label", t("Your turn"));
    this.tabIndex = -1;
    this.className = play ? `deciding colour-${position.colours[play.seat]}` : "";
    this.#controls.dataset.key = "controls";
    this.#controls.className = play?.choice ? "controls choosing" : "controls";
    patch(
      this.#controls,
      promptButtons.map((draw) => draw()),
      session.me.seats.length > 0 && session.table?.status === "playing" &&
        [this.allMoves, undoButton(play, false), undoButton(play, true), !this.caption && endButton(play)],
      this.caption && skipButton(board),
    );
    patch(
      this,
      h("div", { class: "status" }, this.#words(position, play), hand(position)),
      actionLine(position, play),
      play?.choice && choiceButtons(play.choice),
      this.#controls,
    );
    this.allMoves.update();
    if (hadFocus && !this.contains(document.activeElement)) this.focus();
  }

  /**
   * @param {Position} position
   * @param {Play | null} play
   */
  #words({ view, names, colours }, play) {
    /** @param {Rich} parts */
    const sentence = (parts) => [rich(parts, session.context), " "];
    if (this.caption) return h("p", { class: "caption" }, this.caption.map(sentence));
    if (session.table?.status === "closed") return h("p", null, t("This table has been closed."));
    if (!play) {
      const watching = !session.me.seats.length && view.phase !== "over";
      return h(
        "p",
        null,
        sentence(session.scene?.prompt ?? []),
        watching && h("small", null, t("You are watching.")),
      );
    }
    const who = session.me.seats.length > 1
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
      "data-tip": all
        ? t("Take back every move that can be taken back")
        : t("Take back your last move (Ctrl+Z)"),
      "aria-disabled": !play?.can_undo || session.busy,
      onclick: () => play?.can_undo && session.undo(all),
    },
    icon(name),
    h("span", { class: "wordy" }, all ? t("Restart turn") : t("Undo")),
  );
}

/** @param {TableBoard} board */
function skipButton(board) {
  const props = { key: "skip", class: "button last", "data-control": "skip", onclick: () => board.skip() };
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
    "aria-disabled": !offer || session.busy,
    onclick: endTurn,
  }, t("End turn"));
}

export function endTurn() {
  if (session.play) use(session.play.end);
}

customElements.define("turn-prompt", TurnPrompt);
