// <table-board>: every part of the table in its place. It draws any scene, and plays out moves.

import { h } from "../lib/dom.js";
import { brand } from "../lib/header.js";
import { refreshTooltip } from "../lib/tooltip.js";
import { refreshCard } from "./card.js";
import { spotsAbout } from "./locate.js";
import { TownMap } from "./map.js";
import { animate, settle } from "./motion.js";
import { Part } from "./part.js";
import { settings, wantsMotion } from "./settings.js";
import { actionInPlay, BoardTabs, tabOfAction } from "./tabs.js";
import "./fairs.js";
import "./king.js";
import "./offers.js";
import "./pointing.js";
import "./rivals.js";
import "./wheel.js";

/** @import { Context, Scene } from "../story/scene.js" */
/** @import { Played } from "./locate.js" */
/** @import { Position } from "./part.js" */
/** @typedef {Scene["frames"][number]} Frame */

// The same query as in table.css.
const COMPACT = matchMedia("(max-width: 1099px), (max-height: 599px)");
const PAUSE_MS = { usual: 800, brisk: 300 };

export class TableBoard extends HTMLElement {
  /** For the prompt, or the replay's controls. */
  bar = h("div", { class: "bar" });
  logBox = h("div", { class: "log-box panel", "data-tab": "log" });
  /** At the top right, for a menu. */
  corner = h("div", { class: "corner" });
  /** What is drawn now. @type {Position | undefined} */
  position;

  #map = new TownMap();
  #tabs = new BoardTabs();
  /** @type {string | null} */
  #followed = null;
  /** @type {string[]} */
  #spotlit = [];
  #skipping = false;
  #wake = () => {};

  connectedCallback() {
    if (this.childElementCount) return;
    /** @type {(name: string, tab?: string) => HTMLElement} */
    const part = (name, tab) => h(/** @type {"div"} */ (name), { "data-tab": tab });
    this.#map.dataset.tab = "map";
    this.dataset.showing = "wheel";
    this.append(
      h("div", { class: "top" }, brand(), part("round-status"), part("player-purse"), this.corner),
      h(
        "div",
        { class: "middle" },
        h(
          "div",
          { class: "left" },
          part("action-wheel", "wheel"),
          h(
            "div",
            { class: "market panel", "data-tab": "offers" },
            part("contract-offer"),
            part("character-offer"),
          ),
        ),
        h("div", { class: "right" }, part("rival-boards", "rivals"), this.logBox),
        this.#map,
        part("fair-list", "court"),
        part("king-track", "court"),
        part("player-board", "board"),
      ),
      this.bar,
      this.#tabs,
    );
    COMPACT.addEventListener(
      "change",
      () => this.position && this.#draw({ ...this.position, compact: COMPACT.matches }),
    );
  }

  /**
   * Draw a scene at once. It can be played on only if `context.mine` holds the seat to move.
   * @param {Scene} scene
   * @param {Context} context
   */
  update(scene, context) {
    this.#show(this.#positionOf(scene, context), []);
  }

  /**
   * Draw a scene after showing the moves that led to it: one's own at once, the others' one by one.
   * Each of those is told as a "frame" event.
   * @param {Scene} scene
   * @param {Context} context
   * @param {() => Promise<void>} [interlude] awaited between the end of a round and the moves after it
   */
  async play(scene, context, interlude) {
    const last = this.#positionOf(scene, context);
    let unseen = scene.frames;
    if (this.position && unseen.some((frame) => !context.mine.includes(frame.seat) || endsRound(frame))) {
      for (const frame of scene.frames) {
        if (this.#skipping || !settings.animate || document.hidden) break;
        unseen = unseen.slice(1);
        const spots = spotsAbout(frame.events[0], this.position.view);
        const theirs = !context.mine.includes(frame.seat);
        if (theirs) this.#reveal(spots, "action-wheel, town-map, .market");
        this.#show({ ...this.position, view: frame.view, play: null }, [frame]);
        this.dispatchEvent(new CustomEvent("frame", { detail: frame }));
        if (theirs || endsRound(frame)) {
          await this.#pause(endsRound(frame) ? 2 : frame.lines.length ? 1 : 0.3);
        }
        if (endsRound(frame) && unseen.length) await interlude?.();
      }
    }
    this.#show(last, unseen);
    if (last.play || !context.mine.length) this.#skipping = false;
  }

  /** Stop playing out moves, until this browser has a decision to make. */
  skip() {
    this.#skipping = true;
    this.#wake();
  }

  /**
   * Pick out things on the board, until the next call.
   * @param {string[]} keys of spots; none, to stop
   */
  spotlight(keys) {
    this.#spotlit = keys;
    this.#light();
    this.#reveal(keys);
  }

  /** @param {Played} move pick out the things that it is about, in the position now drawn */
  spotlightMove(move) {
    this.spotlight(this.position ? spotsAbout(move, this.position.view) : []);
  }

  /** @param {string} tab on a small screen: wheel, map, offers, board, court, rivals or log */
  showTab(tab) {
    this.dataset.showing = tab;
    this.#tabs.update(this, (tab) => this.showTab(tab));
  }

  /**
   * @param {Scene} scene
   * @param {Context} context
   * @returns {Position}
   */
  #positionOf({ view, figures, names, play }, { components, seats, mine }) {
    // People who share the screen take turns to have their board at the bottom.
    const me = [view.to_move, this.position?.me].find((seat) => mine.includes(seat)) ?? mine[0] ?? 0;
    return {
      view,
      figures,
      components,
      names,
      colours: seats.map(({ colour }) => colour),
      play: play && mine.includes(play.seat) ? play : null,
      me,
      compact: COMPACT.matches,
    };
  }

  /**
   * @param {Position} position
   * @param {Frame[]} frames what led to it
   */
  #show(position, frames) {
    const before = this.position;
    const redraw = () => {
      this.#draw(position);
      this.#follow(position);
      this.dispatchEvent(new Event("draw"));
    };
    if (before && frames.length && before.me === position.me && wantsMotion()) {
      const events = frames.flatMap((frame) => frame.events);
      animate(this, redraw, events, spotsAbout(events[0], before.view)[0]);
    } else {
      settle();
      redraw();
    }
  }

  /** @param {Position} position */
  #draw(position) {
    const focused = document.activeElement;
    const home = focused?.closest("[data-part]");
    this.position = position;
    for (const part of this.querySelectorAll(".top > *, .middle > *, .middle > div > *, .market > *")) {
      if (part instanceof Part) part.update(position);
    }
    this.#light();
    this.showTab(this.dataset.showing ?? "");
    refreshCard();
    refreshTooltip();
    // What was clicked may have left the board; the keyboard then carries on from where it was.
    if (home instanceof HTMLElement && !focused?.isConnected) {
      home.focus({ preventScroll: true });
    }
  }

  #light() {
    for (const spot of this.querySelectorAll("[data-spot]")) {
      spot.classList.toggle("spotlit", this.#spotlit.includes(spot.getAttribute("data-spot") ?? ""));
    }
  }

  /** @param {Position} position */
  #follow(position) {
    const tab = tabOfAction(position);
    const { turn, players } = position.view;
    const piece = actionInPlay(turn) === "architect" ? "architect" : "merchant";
    // An extra action is followed even to the tab of the one before it, which the player may have left.
    const action = tab && `${tab} ${piece} ${turn.extras.length}`;
    if (tab && action !== this.#followed) {
      this.showTab(tab);
      if (tab === "map") this.#map.centreOn(players[position.me][piece]);
    }
    this.#followed = action;
  }

  /**
   * Bring the first of these spots into view, where the layout has tabs.
   * @param {string[]} keys
   * @param {string} [within] only if it lies in one of these parts
   */
  #reveal(keys, within = "[data-tab]") {
    const spot = COMPACT.matches && keys.length > 0 && this.querySelector(`[data-spot="${keys[0]}"]`);
    const tab = spot && spot.closest(within)?.getAttribute("data-tab");
    if (!spot || !tab) return;
    this.showTab(tab);
    if (tab === "map") this.#map.centreOn(keys[0].split(":")[1]);
    else spot.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} share of the usual pause */
  #pause(share) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(this.#wake, share * (settings.brisk ? PAUSE_MS.brisk : PAUSE_MS.usual));
    });
  }
}

/** @param {Frame} frame */
function endsRound({ events }) {
  return events.some(({ type }) => type === "fair");
}

customElements.define("table-board", TableBoard);
