// On a small screen the parts of the board are tabs, and the tab follows the action.

import { amount, icon, seal } from "../art/icons.js";
import { badge } from "../art/pieces.js";
import { h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Part, RESOURCES } from "./part.js";
import { counter } from "./player.js";

/** @import { Position } from "../lib/store.js" */

/** The tab that answers each kind of choice, and that spends each action's AP. @type {Record<string, string>} */
const TAB_FOR = {
  tile: "wheel",
  town: "map",
  building: "board",
  architect: "map",
  merchant: "map",
  character: "offers",
  contract: "offers",
};

/**
 * Where the next thing to do is, or null if anywhere will do.
 * @param {Position} position
 */
export function tabOfAction({ view: { turn, phase }, play }) {
  if (!play) return null;
  if (phase === "king") return "court";
  if (turn.choice) return TAB_FOR[turn.choice] ?? null;
  const action = actionInPlay(turn);
  return action ? TAB_FOR[action] : turn.die ? null : "wheel";
}

/** @param {Position["view"]["turn"]} turn */
export function actionInPlay({ extras, ap, action }) {
  const held = Object.keys(ap).filter((each) => ap[each] > 0);
  return extras.at(0)?.action ?? held.find((each) => each === action) ?? held.at(0);
}

export class BoardTabs extends HTMLElement {
  /**
   * @param {HTMLElement} board
   * @param {(tab: string) => void} select
   */
  update(board, select) {
    const tabs = [
      ["wheel", "die", t("Dice")],
      ["map", "map", t("Map")],
      ["offers", "contract", t("Offers")],
      ["board", "building", t("Board")],
      ["court", "fair", t("Fairs")],
      ["rivals", "character", t("Rivals")],
      ["log", "book", t("Log")],
    ];
    this.setAttribute("role", "navigation");
    this.setAttribute("aria-label", t("Parts of the table"));
    patch(
      this,
      tabs.map(([tab, picture, name]) => {
        const lit = board.querySelector(`[data-tab="${tab}"] .lit:not(.resource)`);
        return h(
          "button",
          {
            class: [lit && "has-moves"],
            "data-opens": tab,
            "aria-current": tab === board.dataset.showing,
            onclick: () => select(tab),
          },
          icon(picture),
          name,
        );
      }),
    );
  }
}

/** The player's score and resources, which stay in sight on every tab. */
class PlayerPurse extends Part {
  /** @override */
  heading() {
    return t("Score and resources");
  }

  /** @override @param {Position} position */
  draw({ view, components, colours, me }) {
    const { vp, resources } = view.players[me];
    return [
      h("span", { class: "amount" }, badge(colours[me]), counter(seal(vp), me, "vp")),
      RESOURCES.map((name) => counter(amount(name, resources[name], components.names[name]), me, name)),
    ];
  }
}

customElements.define("board-tabs", BoardTabs);
customElements.define("player-purse", PlayerPurse);
