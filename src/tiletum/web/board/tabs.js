// On a small screen the areas of the board are shared out among tabs, and the tab follows the action.

import { icon } from "../art/icons.js";
import { h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { layout } from "./layout.js";

/** @import { Position } from "../lib/store.js" */
/** @typedef {{ id: string, picture: string, name: string, areas: string[] }} Tab */

/** The area that answers each kind of choice, and that spends each action's AP. @type {Record<string, string>} */
const AREA_FOR = {
  tile: "wheel",
  town: "map",
  building: "board",
  architect: "map",
  merchant: "map",
  character: "market",
  contract: "market",
};

/** @returns {Tab[]} an area that is in none of them is always in sight */
function tabs() {
  if (!layout.compact) return [];
  const map = { id: "map", picture: "map", name: t("Map"), areas: ["map"] };
  if (layout.name === "tablet") {
    return [map, {
      id: "rivals",
      picture: "building",
      name: t("Boards and log"),
      areas: ["board", "rivals"],
    }];
  }
  const besideDice = layout.name === "side" ? ["market"] : [];
  return [
    { id: "wheel", picture: "die", name: t("Dice"), areas: ["wheel", "court", ...besideDice] },
    map,
    { id: "offers", picture: "contract", name: t("Offers and board"), areas: ["market", "board"] },
    { id: "rivals", picture: "character", name: t("Rivals and log"), areas: ["rivals"] },
  ];
}

/**
 * Where the next thing to do is, or null if anywhere will do.
 * @param {Position} position
 */
export function areaOfAction({ view: { turn, phase }, play }) {
  if (!play) return null;
  if (phase === "king") return "court";
  if (turn.choice) return AREA_FOR[turn.choice] ?? null;
  const action = actionInPlay(turn);
  return action ? AREA_FOR[action] : turn.die ? null : "wheel";
}

/** @param {Position["view"]["turn"]} turn */
export function actionInPlay({ extras, ap, action }) {
  const held = Object.keys(ap).filter((each) => ap[each] > 0);
  return extras.at(0)?.action ?? held.find((each) => each === action) ?? held.at(0);
}

export class BoardTabs extends HTMLElement {
  #board;

  /** @param {HTMLElement} board its `data-showing` names the open tab */
  constructor(board) {
    super();
    this.#board = board;
  }

  /** @param {string} area open a tab that has it, unless it is in sight */
  reveal(area) {
    const having = tabs().filter(({ areas }) => areas.includes(area)).map(({ id }) => id);
    if (having.length && !having.includes(this.#board.dataset.showing ?? "")) this.update(having.at(-1));
  }

  /** @param {string} [wanted] the tab to open */
  update(wanted = this.#board.dataset.showing) {
    const [board, all] = [this.#board, tabs()];
    const open = all.find(({ id }) => id === wanted) ?? all.at(0);
    if (open && board.dataset.showing !== open.id) {
      board.dataset.showing = open.id;
      board.querySelector(".middle")?.scrollTo(0, 0);
    }
    for (const element of board.querySelectorAll("[data-area]")) {
      const has = (/** @type {Tab} */ { areas }) => areas.includes(element.getAttribute("data-area") ?? "");
      element.toggleAttribute("hidden", !!open && !has(open) && all.some(has));
    }
    this.role = "navigation";
    this.ariaLabel = t("Parts of the table");
    patch(
      this,
      all.map(({ id, picture, name, areas }) =>
        h(
          "button",
          {
            class: [areas.some((area) => board.querySelector(`[data-area="${area}"] .lit`)) && "has-moves"],
            "data-opens": id,
            "data-areas": areas,
            "aria-current": id === open?.id,
            onclick: () => this.update(id),
          },
          icon(picture),
          name,
        )
      ),
    );
  }
}

customElements.define("board-tabs", BoardTabs);
