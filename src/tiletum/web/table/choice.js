// The answers to an open choice, as buttons by the prompt. Several resources are picked in one dialog.

import { icon } from "../art/icons.js";
import { capital } from "../board/part.js";
import { h, range } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { watch } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { openDialog } from "../widgets/dialog.js";
import { attempt } from "./attempt.js";

/** @import { Choice, Offer, Option } from "../lib/shapes.js" */
/** @import { Context } from "../lib/store.js" */

/**
 * @param {Choice} choice
 * @param {Context} context
 */
export function choiceButtons(choice, { components: { names } }) {
  /** @type {(offer: Offer, classes: string, ...face: import("../lib/dom.js").Child[]) => HTMLElement} */
  const answer = (offer, classes, ...face) =>
    h("button", {
      key: offer.moves[0],
      class: `button ${classes}`,
      "data-moves": offer.moves.join(";"),
      "data-tip": [offer.label, ...offer.notes, offer.final ? t("This cannot be undone.") : ""].filter(
        Boolean,
      ).join(" · "),
      "aria-disabled": store.busy,
      onclick: () => attempt(offer),
    }, face);
  /** @param {Option} option */
  const pictured = ({ id, offer }) => answer(offer, "answer", icon(id), capital(names[id]));
  /** @type {Record<string, () => import("../lib/dom.js").Child>} */
  const answers = {
    resource: () =>
      needsDialog(choice)
        ? h(
          "button",
          { class: "button primary", onclick: () => pickResources(choice) },
          t("Choose resources"),
        )
        : choice.options.map(pictured),
    action: () => choice.options.map(pictured),
    "king-tile": () =>
      choice.options.map(({ offer }) => answer(offer, "primary", icon("lock"), t("Take the tile"))),
    tile: () => choice.options.map(({ offer }) => answer(offer, "primary", t("Take the tile"))),
    // These are answered on the board.
    town: () => null,
    building: () => null,
  };
  const decline = ["king-tile", "tile"].includes(choice.kind) ? t("Leave it") : t("Do without");
  return h(
    "div",
    { class: "answers", key: "answers" },
    answers[choice.kind](),
    choice.skip && answer(choice.skip, "", decline),
  );
}

/** @param {Choice} choice */
export function needsDialog({ kind, count }) {
  return kind === "resource" && count > 1;
}

/** @param {Choice} choice */
export async function pickResources({ count, options }) {
  if (!store.scene || !store.context) return;
  const { names } = store.context.components;
  const { version, view } = store.scene;
  const held = view.players[view.to_move ?? 0].resources;
  /** @type {Option[]} */
  const picked = [];
  /** @param {() => void} change */
  const redrawAfter = (change) => () => {
    change();
    dialog.redraw();
  };
  /** @param {Option} option */
  const source = (option) =>
    h(
      "button",
      {
        class: "button pick",
        "data-pick": option.id,
        "aria-disabled": picked.length === count,
        onclick: redrawAfter(() => picked.length < count && picked.push(option)),
      },
      icon(option.id),
      capital(names[option.id]),
      h(
        "small",
        null,
        t("have {n}", { n: held[option.id] + picked.filter((each) => each === option).length }),
      ),
    );
  /** @param {number} index */
  const slot = (index) =>
    h("button", {
      class: "picked",
      disabled: !picked[index],
      "aria-label": picked[index]
        ? t("Put back: {resource}", { resource: names[picked[index].id] })
        : t("Empty space"),
      onclick: redrawAfter(() => picked.splice(index, 1)),
    }, picked[index] && icon(picked[index].id));
  const dialog = openDialog({
    title: tn("Choose {n} resource", "Choose {n} resources", count),
    class: "picker",
  }, (close) => [
    h("div", { class: "picks" }, options.map(source)),
    h("div", { class: "picks" }, range(count).map(slot)),
    h(
      "div",
      { class: "dialog-actions" },
      h("button", { class: "button", onclick: () => close() }, t("Look at the board")),
      h(
        "button",
        {
          class: "button primary",
          "data-answer": "yes",
          disabled: picked.length < count,
          onclick: () => close(true),
        },
        t("Take them"),
      ),
    ),
  ]);
  // The same seat may be open in another window, and answer there.
  const stop = watch(() => store.scene?.version !== version && dialog.close());
  const taken = await dialog.closed;
  stop();
  if (taken) await attempt({ moves: picked.flatMap(({ offer }) => offer.moves), label: "" });
}
