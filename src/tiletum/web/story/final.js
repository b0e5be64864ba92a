// Who won and why, and what to do next.

import { icon, seal } from "../art/icons.js";
import { nameTag } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { store } from "../lib/store.js";
import { openDialog } from "../widgets/dialog.js";
import { toastError } from "../widgets/notice.js";
import { downloadRecord, rematch } from "./again.js";
import { scoreChart } from "./chart.js";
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
    const tags = names.map((name, seat) => nameTag(name, colours[seat]));
    return [
      podium(result, tags, context),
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
            async () => location.assign(await rematch(context.id)),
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

/**
 * @param {Result} result
 * @param {Child[]} tags by seat
 * @param {Context} context
 */
function podium({ ranking, scores }, tags, { seats }) {
  return h(
    "ol",
    // It takes the focus, so that the dialog is read from the top and no stray key starts a rematch.
    { class: "podium plain-list", tabindex: -1, autofocus: true },
    ranking.map((seat, place) =>
      h(
        "li",
        { class: `colour-${seats[seat].colour}`, css: { "--place": place } },
        place === 0 && icon("king"),
        tags[seat],
        h("span", { class: "podium-step" }, h("i", { "aria-hidden": true }, place + 1), seal(scores[seat])),
      )
    ),
  );
}
