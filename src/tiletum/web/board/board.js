// <table-board>: every part of the table in its place. It draws any scene, and plays out moves.

import { find, h } from "../lib/dom.js";
import { flush, watch } from "../lib/reactive.js";
import { settings, wantsMotion } from "../lib/settings.js";
import { store } from "../lib/store.js";
import { refreshTooltip } from "../lib/tooltip.js";
import { brand } from "../widgets/header.js";
import { refreshCard } from "./card.js";
import { feel } from "./feel.js";
import { layout } from "./layout.js";
import { spotsAbout } from "./locate.js";
import { TownMap } from "./map.js";
import { animate, settle } from "./motion.js";
import { owner } from "./owners.js";
import { actionInPlay, areaOfAction, BoardTabs } from "./tabs.js";
import "../story/look-up.js";
import "./fairs.js";
import "./king.js";
import "./offers.js";
import "./pointing.js";
import "./purse.js";
import "./rivals.js";
import "./wheel.js";

/** @import { Frame, Operands, Scene } from "../lib/shapes.js" */
/** @import { Context, Position } from "../lib/store.js" */

const PAUSE_MS = { usual: 800, brisk: 300 };

export class TableBoard extends HTMLElement {
  /** For the prompt, or the replay's controls. */
  bar = h("div", { class: "bar" });
  logBox = h("div", { class: "log-box panel", "data-area": "rivals" });
  /** At the top right, for a menu. */
  corner = h("div", { class: "corner" });

  #map = new TownMap();
  #tabs = new BoardTabs(this);
  /** @type {string | null} */
  #followed = null;
  /** @type {string[]} */
  #spotlit = [];
  #skipping = false;
  #wake = () => {};

  connectedCallback() {
    if (this.childElementCount) return;
    /** @type {(name: string, area?: string) => HTMLElement} */
    const part = (name, area) => h(/** @type {"div"} */ (name), { "data-area": area });
    this.#map.dataset.area = "map";
    this.append(
      h(
        "div",
        { class: "top" },
        brand(),
        part("round-status"),
        part("player-warehouse"),
        part("player-purse"),
        this.corner,
      ),
      h(
        "div",
        { class: "middle" },
        h(
          "div",
          { class: "left" },
          part("action-wheel", "wheel"),
          h(
            "div",
            { class: "market panel", "data-area": "market" },
            part("contract-offer"),
            part("character-offer"),
          ),
        ),
        h("div", { class: "right" }, part("rival-boards", "rivals"), part("look-up", "rivals"), this.logBox),
        this.#map,
        part("king-track", "court"),
        part("fair-list", "court"),
        part("player-board", "board"),
      ),
      this.bar,
      this.#tabs,
    );
    watch(() => {
      this.dataset.layout = layout.name;
      this.#tabs.update();
    });
    watch(() => this.dataset.pointed = owner.pointed || owner.pressed);
  }

  /**
   * Draw a scene, with its last moves in flight. It can be played on only if `context.mine` holds the seat to move.
   * @param {Scene} scene
   * @param {Context} context
   * @param {Frame[]} [frames] the moves since the position now drawn
   */
  show(scene, context, frames = []) {
    store.caption = null;
    const position = this.#positionOf(scene, context);
    this.#show(position, frames);
    if (position.play || !context.mine.length) this.#skipping = false;
  }

  /**
   * Show moves one by one, with a pause after each of the others'. Those shown are taken from `frames`.
   * @param {Frame[]} frames
   * @param {Context} context
   * @param {() => Promise<void>} [interlude] awaited between the end of a round and the moves after it
   */
  async playOut(frames, { mine }, interlude) {
    while (frames.length && store.position && !this.#skipping && settings.animate && !document.hidden) {
      const [frame] = frames.splice(0, 1);
      const theirs = !mine.includes(frame.seat);
      if (theirs) {
        // Someone who reads the log or a rival's board is left there.
        const about = this.dataset.showing === "rivals"
          ? []
          : spotsAbout(frame.operands, store.position.view);
        this.#reveal(about, "action-wheel, town-map, .market");
        store.caption = frame.lines.length ? frame.lines.slice(0, 2) : store.caption ?? [];
      }
      this.#show({ ...store.position, view: frame.view, play: null }, [frame]);
      if (theirs || endsRound(frame)) await this.#pause(endsRound(frame) ? 2 : frame.lines.length ? 1 : 0.3);
      if (endsRound(frame) && frames.length) await interlude?.();
    }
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
    const wasLit = this.#spotlit.length > 0;
    this.#spotlit = keys;
    this.#light();
    this.#reveal(keys);
    // What was pointed out may have scrolled the action away.
    if (!keys.length && wasLit && store.position?.play) this.#scrollTo(areaOfAction(store.position));
  }

  /** @param {Operands} move pick out the things that it is about, in the position now drawn */
  spotlightMove(move) {
    this.spotlight(store.position ? spotsAbout(move, store.position.view) : []);
  }

  /**
   * @param {Scene} scene
   * @param {Context} context
   * @returns {Position}
   */
  #positionOf({ view, figures, names, play }, { components, seats, mine }) {
    // People who share the screen take turns to have their board at the bottom.
    const me = [view.to_move, store.position?.me].find((seat) => mine.includes(seat ?? -1)) ?? mine[0] ?? 0;
    return {
      view,
      figures,
      components,
      names,
      colours: seats.map(({ colour }) => colour),
      play: play && mine.includes(play.seat) ? play : null,
      me,
    };
  }

  /**
   * @param {Position} position
   * @param {Frame[]} frames what led to it
   */
  #show(position, frames) {
    const before = store.position;
    const events = frames.flatMap((frame) => frame.events);
    if (before) feel(before, position, events, !!before.play);
    const redraw = () => {
      this.#draw(position);
      this.#follow(position);
    };
    if (before && frames.length && before.me === position.me && wantsMotion()) {
      animate(this, redraw, events, spotsAbout(frames[0].operands, before.view)[0]);
    } else {
      settle();
      redraw();
    }
  }

  /** @param {Position} position */
  #draw(position) {
    const focused = document.activeElement;
    const home = focused?.closest("[data-part]");
    // Changing or removing the focused element has the browser lay out the half-drawn page.
    const clicked = home && store.position?.play && focused?.matches(":not(:focus-visible)");
    if (clicked && focused instanceof HTMLElement) focused.blur();
    store.position = position;
    flush();
    this.#light();
    if (layout.compact) this.#tabs.update();
    refreshCard();
    refreshTooltip();
    // What was clicked may have left the board; the keyboard then carries on from where it was.
    const next = focused?.isConnected ? clicked && focused : home;
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  #light() {
    for (const spot of this.querySelectorAll(this.#spotlit.length ? "[data-spot]" : ".spotlit")) {
      spot.classList.toggle("spotlit", this.#spotlit.includes(spot.getAttribute("data-spot") ?? ""));
    }
  }

  /** @param {Position} position */
  #follow(position) {
    const area = areaOfAction(position);
    const { turn, players } = position.view;
    const piece = actionInPlay(turn) === "architect" ? "architect" : "merchant";
    // An extra action is followed even to the tab of the one before it, which the player may have left.
    const action = area && `${area} ${piece} ${turn.extras.length}`;
    if (area && action !== this.#followed) {
      this.#tabs.reveal(area);
      if (area === "map") this.#map.centreOn(players[position.me][piece]);
      else this.#scrollTo(area);
    }
    this.#followed = action;
  }

  /** @param {string | null} area */
  #scrollTo(area) {
    if (area && layout.compact) find(`[data-area="${area}"]`, this).scrollIntoView({ block: "nearest" });
  }

  /**
   * Bring the first of these spots into view, where the layout has tabs.
   * @param {string[]} keys
   * @param {string} [within] only if it lies in one of these parts
   */
  #reveal(keys, within = "[data-area]") {
    const spot = layout.compact && keys.length > 0 && this.querySelector(`[data-spot="${keys[0]}"]`);
    const area = spot && spot.closest(within)?.getAttribute("data-area");
    if (!spot || !area) return;
    this.#tabs.reveal(area);
    if (area === "map") this.#map.centreOn(keys[0].split(":")[1]);
    else {
      // The first comes last, so that it wins where there is no room for all.
      for (const key of keys.toReversed()) {
        this.querySelector(`[data-spot="${key}"]`)?.scrollIntoView({ block: "nearest" });
      }
    }
  }

  /** @param {number} share of the usual pause */
  #pause(share) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(this.#wake, share * (settings.brisk ? PAUSE_MS.brisk : PAUSE_MS.usual));
    });
  }
}

/**
 * Whether these moves are worth `playOut`. One's own are shown at once, unless they end the round.
 * @param {Frame[]} frames
 * @param {Context} context
 */
export function needPlayingOut(frames, { mine }) {
  return frames.some((frame) => !mine.includes(frame.seat) || endsRound(frame));
}

/** @param {Frame} frame */
function endsRound({ events }) {
  return events.some(({ type }) => type === "fair");
}

customElements.define("table-board", TableBoard);
