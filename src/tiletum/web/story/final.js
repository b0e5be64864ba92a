// Who won and why, and what to do next.

import { icon } from "../art/icons.js";
import { visit } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { store } from "../lib/store.js";
import { openDialog } from "../widgets/dialog.js";
import { toastError } from "../widgets/notice.js";
import { downloadRecord, rematch } from "./again.js";
import { scoreChart } from "./chart.js";
import { podium } from "./podium.js";
import { bySource } from "./sources.js";
import { groupStandings } from "./standings.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Result, Scene } from "../lib/shapes.js" */
/** @import { Context } from "../lib/store.js" */

/** Further buttons for the final screen. @type {((context: Context, close: () => void) => Child)[]} */
export const finalActions = [];

export class StoryFinal {
  /** @type {{result: Result, figures: Scene["figures"], names: string[], context: Context} | null} */
  #ending = null;
  /** @type {ReturnType<typeof openDialog> | null} */
  #dialog = null;
  #busy = false;
  #inReplay;

  constructor({ inReplay = false } = {}) {
    this.#inReplay = inReplay;
  }

  /**
   * Opens the first time that the game is seen to be over, except in a replay.
   * @param {Scene} scene
   * @param {Context} context
   */
  update({ result, figures, names }, context) {
    if (!result) return;
    const isNews = !this.#ending;
    this.#ending = { result, figures, names, context };
    if (isNews && !this.#inReplay) this.open(true);
    else this.#dialog?.redraw();
  }

  open(unasked = false) {
    if (!this.#ending || this.#dialog) return;
    const options = { title: () => this.#title(), class: "final", unasked };
    this.#dialog = openDialog(options, (close) => this.#draw(close));
    this.#dialog.closed.then(() => this.#dialog = null);
  }

  #title() {
    if (!this.#ending) return "";
    const { result: { ranking: [winner] }, names, context: { mine, seats } } = this.#ending;
    const isReader = mine.length === 1 && mine[0] === winner;
    const { bot, name } = seats[winner];
    if (isReader) return t("You win!");
    if (bot && bot !== "random" && !name) return t("The {bot} wins", { bot: names[winner] });
    return t("{name} wins", { name: isolate(names[winner]) });
  }

  /** @param {() => void} close */
  #draw(close) {
    if (!this.#ending) return null;
    const { result, figures, names, context } = this.#ending;
    const colours = context.seats.map(({ colour }) => colour);
    return [
      podium(result, names, colours),
      result.tie &&
      h("p", { class: "final-tie muted" }, t("The tie goes to whoever is ahead on the king track.")),
      h(
        "div",
        { class: "final-figures" },
        h(
          "div",
          null,
          h("h3", null, t("Victory points by source")),
          bySource({ figures, names, colours }, result.ranking, true),
        ),
        h(
          "div",
          null,
          h("h3", null, t("Scores turn by turn")),
          scoreChart(result, names, context.seats),
          context.mine.length > 0 && groupStandings(),
        ),
      ),
      h(
        "div",
        { class: "dialog-actions" },
        context.mine.length > 0 &&
          this.#button(
            "rematch",
            "restart",
            store.table?.rematch && store.table.group ? t("Join the rematch") : t("Rematch"),
            async () => visit(await rematch(context.id)),
          ),
        finalActions.map((action) => action(context, close)),
        !this.#inReplay &&
          h(
            "a",
            { class: "button", "data-action": "replay", href: `/t/${context.id}/replay` },
            icon("play"),
            t("Replay"),
          ),
        this.#button("download", "download", t("Download"), () => downloadRecord(context.id)),
      ),
    ];
  }

  /**
   * @param {string} name
   * @param {string} emblem
   * @param {string} words
   * @param {() => Promise<void>} act
   */
  #button(name, emblem, words, act) {
    const onclick = async (/** @type {MouseEvent} */ event) => {
      if (this.#busy || event.detail > 1) return;
      this.#busy = true;
      await act().catch(toastError);
      this.#busy = false;
    };
    const props = { class: ["button", name === "rematch" && "primary"], "data-action": name, onclick };
    return h("button", props, icon(emblem), words);
  }
}
