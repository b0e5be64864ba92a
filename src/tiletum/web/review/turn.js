// One turn of the review on the board: the turn played, the better one, or the rival's reply.

import { icon } from "../art/icons.js";
import { Dock } from "../learn/dock.js";
import { outcome, stepList, tabs } from "../learn/plan.js";
import { fetchScene } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { store } from "../lib/store.js";
import { StoryLog } from "../story/log.js";
import { plain, rich } from "../story/rich.js";
import { playFromButton, tryLink } from "./costly.js";

/** @import { TableBoard } from "../board/board.js" */
/** @import { Study } from "./data.js" */

/** @typedef {"played" | "better" | "reply"} Way */

/** @type {Way[]} */
const WAYS = ["played", "better", "reply"];

export class TurnOnBoard {
  #board;
  #dock;
  #bar = h("div", { class: "review-bar" });

  /** @param {TableBoard} board */
  constructor(board) {
    this.#board = board;
    this.#dock = new Dock(board);
    board.bar.append(this.#bar);
    board.logBox.append(new StoryLog());
  }

  /**
   * Fetch the position. The function that this gives draws it, for a caller who still wants it by then.
   * @param {Study} study
   * @param {number} place
   * @param {string} [wanted] one of WAYS
   */
  async prepare(study, place, wanted) {
    const turn = study.turns[place];
    const way = WAYS.find((each) => each === wanted && turn[each]) ?? "played";
    const { seat, start } = way === "reply" && turn.reply ? { seat: turn.reply.seat, start: turn.end } : turn;
    const { scene, log: [current] } = await fetchScene(study.context.id, start);
    return () => {
      store.context = { ...study.context, mine: [seat] };
      store.log = study.log.slice(0, current.index);
      this.#board.show(scene, store.context);
      this.#drawBar(study, place);
      this.#drawPlan(study, place, way, 0);
      this.#board.dataset.way = way;
      this.#board.dataset.turn = String(place + 1);
    };
  }

  /**
   * @param {Study} study
   * @param {number} place
   */
  #drawBar(study, place) {
    const turn = study.turns[place];
    /** @type {(picture: string, label: string, to: number) => Node} */
    const link = (picture, label, to) =>
      h("button", {
        class: "button dark square",
        "aria-label": label,
        "data-tip": label,
        "aria-disabled": !study.turns[to],
        onclick: () => study.turns[to] && location.replace(`#${to + 1}`),
      }, icon(picture));
    patch(
      this.#bar,
      h("h1", null, h("span", null, rich(turn.title, study.context)), h("small", null, turn.cost)),
      link("prev", t("Previous turn"), place - 1),
      link("next", t("Next turn"), place + 1),
      tryLink(study, place),
      playFromButton(study, place),
    );
    const back = [icon("chart"), h("span", { class: "wordy" }, t("Review"))];
    patch(this.#board.corner, h("a", { class: "button dark", "data-coach": "overview", href: "#" }, back));
  }

  /**
   * @param {Study} study
   * @param {number} place
   * @param {Way} way
   * @param {number} current
   */
  #drawPlan(study, place, way, current) {
    const turn = study.turns[place];
    const plan = turn[way] ?? turn.played;
    const faces = [t("Played"), turn.better && t("Better"), turn.reply && t("Reply")];
    const pick = (/** @type {number} */ index) => this.#drawPlan(study, place, way, index);
    const lead = way === "reply" && turn.reply && h("strong", null, plain(turn.reply.opening));
    const body = [
      h(
        "div",
        { class: "dock-head" },
        tabs(faces, WAYS.indexOf(way), (index) => location.replace(`#${place + 1}/${WAYS[index]}`)),
      ),
      outcome(plan, lead),
      way === "played" && turn.why && h("p", { class: "plan-why lost" }, turn.why),
      stepList(plan, { current, pick }),
    ];
    const pointing = { step: plan.steps[current], numbered: plan.steps };
    this.#dock.show({ kind: "hint", label: t("Review"), body, pointing }, true);
  }
}
