// Several resources of choice are picked in one dialog. It is not modal, so Undo stays within reach.

import { icon } from "../art/icons.js";
import { capital } from "../board/part.js";
import { h, range } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { flush, observed } from "../lib/reactive.js";
import { recall, remember } from "../lib/storage.js";
import { store } from "../lib/store.js";
import { attempt } from "./attempt.js";

/** @import { Choice } from "../lib/shapes.js" */
/** @import { Position } from "../lib/store.js" */

/** `at` is the scene that it was opened on. It is kept through a reload. */
const kept = observed({ picks: recall("picks", { at: "", open: false, ids: /** @type {string[]} */ ([]) }) });

/** @param {Choice} choice */
export function needsPicker({ kind, count }) {
  return kind === "resource" && count > 1;
}

export function openPicker() {
  change({ open: true });
  flush();
  /** @type {HTMLElement | null} */ (document.querySelector("[data-pick]"))?.focus({ preventScroll: true });
}

export function closePicker() {
  if (picks().open) change({ open: false });
}

function picks() {
  const at = `${store.id} ${store.scene?.version}`;
  return kept.picks.at === at ? kept.picks : { at, open: false, ids: [] };
}

/** @param {Partial<typeof kept.picks>} changes */
function change(changes) {
  remember("picks", kept.picks = { ...picks(), ...changes });
}

/**
 * @param {Choice} choice
 * @param {Position} position
 */
export function picker({ count, options }, { view, components: { names } }) {
  const { open, ids } = picks();
  if (!open) return null;
  const held = view.players[view.to_move ?? 0].resources;
  /** @param {string} id */
  const source = (id) =>
    h(
      "button",
      {
        class: "button pick",
        "data-pick": id,
        "data-repeats": true,
        "aria-disabled": ids.length === count,
        onclick: () => ids.length < count && change({ ids: [...ids, id] }),
      },
      icon(id),
      capital(names[id]),
      h("small", null, t("have {n}", { n: held[id] + ids.filter((each) => each === id).length })),
    );
  /** @param {number} index */
  const slot = (index) =>
    h("button", {
      class: "picked",
      "aria-disabled": !ids[index],
      "aria-label": ids[index]
        ? t("Put back: {resource}", { resource: names[ids[index]] })
        : t("Empty space"),
      onclick: () => change({ ids: ids.toSpliced(index, 1) }),
    }, ids[index] && icon(ids[index]));
  const moves = ids.flatMap((id) => options.find((option) => option.id === id)?.offer.moves ?? []);
  const title = tn("Choose {n} resource", "Choose {n} resources", count);
  return h(
    "dialog",
    { key: "picker", class: "picker panel", open: true, "aria-label": title },
    h("h2", null, title),
    h("div", { class: "picks" }, options.map(({ id }) => source(id))),
    h("div", { class: "picks" }, range(count).map(slot)),
    h(
      "div",
      { class: "dialog-actions" },
      h("button", { class: "button", onclick: closePicker }, t("Look at the board")),
      h("button", {
        class: "button primary",
        "data-answer": "yes",
        disabled: ids.length < count,
        onclick: () => attempt({ moves, label: "" }),
      }, t("Take them")),
    ),
  );
}
