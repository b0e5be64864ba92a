// What the players count, in a grid with a column for each; and who is ahead where they are level.

import { icon } from "../art/icons.js";
import { nameTag } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { change, colours, names, state } from "./state.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Asked, Tie } from "../lib/shapes.js" */
/** @typedef {{ key: string, head: Child, cells: Child[] }} Row */

const LONGEST = 6;

/** @param {(Row | false)[]} rows */
export function grid(rows) {
  const tags = names().map((name, seat) => h("div", { class: "count-name" }, nameTag(name, colours()[seat])));
  const drawn = rows.map((row) =>
    row && [
      h("div", { key: row.key, class: "count-head" }, row.head),
      row.cells.map((cell, seat) => h("div", { key: `${row.key} ${seat}`, class: "count-cell" }, cell)),
    ]
  );
  const corner = h("div", { class: "count-corner" });
  return h("div", { class: "counts", css: { "--players": tags.length }, onkeydown }, corner, tags, drawn);
}

/**
 * A blank is questioned once it has been passed over, or if `insists`.
 * @param {number} at the sheet
 * @param {Asked} asked
 * @param {{ isAsked?: (seat: number) => boolean, usual?: (number | null)[], insists?: boolean, hint?: string }} options
 * @returns {Row}
 */
export function countRow(
  at,
  { thing, icon: picture, label, faults },
  { isAsked, usual, insists, hint } = {},
) {
  const counts = state.pad.sheets[at].players;
  const shown = counts.map(({ typed }, seat) => (insists || thing in typed) && faults[seat]);
  const id = (/** @type {number} */ seat) => `fault-${thing}-${seat}`;
  const cells = counts.map(({ typed }, seat) => {
    /** @param {Event} event */
    const enter = (event) =>
      change((pad) =>
        pad.sheets[at].players[seat].typed[thing] = /** @type {HTMLInputElement} */ (event.target).value
      );
    const value = typed[thing] ?? usual?.[seat] ?? "";
    return isAsked?.(seat) !== false && h("input", {
      class: "field",
      name: thing,
      "data-seat": seat,
      "data-bound": true,
      value,
      inputmode: "numeric",
      enterkeyhint: "next",
      maxlength: LONGEST,
      autocomplete: "off",
      "aria-label": `${label}: ${names()[seat]}`,
      ...shown[seat] && { "aria-invalid": true, "aria-describedby": id(seat) },
      oninput: enter,
      onblur: (/** @type {Event} */ event) => value === "" && !(thing in typed) && !hint && enter(event),
      onfocus: (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select(),
    });
  });
  const told = shown.map((fault, seat) =>
    fault &&
    h("small", { id: id(seat), class: "fault", role: "alert" }, `${isolate(names()[seat])}: ${fault}`)
  );
  const words = h("span", null, label, hint && h("span", { class: "muted" }, ` ${hint}`));
  return { key: thing, head: [h("span", null, icon(picture), words), told], cells };
}

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  if (event.key !== "Enter") return;
  const fields = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("input")];
  const field = /** @type {HTMLInputElement} */ (event.target);
  field.blur();
  fields[fields.indexOf(field) + 1]?.focus();
}

/**
 * @param {number} at the sheet
 * @param {Tie[]} ties
 * @param {string} question
 */
export function tieBreaks(at, ties, question) {
  const { ahead } = state.pad.sheets[at];
  return ties.map(({ seats, is_settled }) => {
    const picked = ahead.filter((seat) => seats.includes(seat));
    /** @param {number} seat pressing one again starts over from it */
    const pick = (seat) =>
      change((pad) => {
        const isAgain = is_settled || picked.includes(seat);
        pad.sheets[at].ahead = [...ahead.filter((each) => !isAgain || !seats.includes(each)), seat];
      });
    const buttons = seats.toSorted().filter((seat) => seat < names().length).map((seat) => {
      const place = picked.includes(seat) ? picked.indexOf(seat) : is_settled ? picked.length : -1;
      return h(
        "button",
        {
          key: seat,
          class: "button",
          "data-ahead": seat,
          "aria-pressed": picked.includes(seat),
          onclick: () => pick(seat),
        },
        place >= 0 && h("b", { class: "place" }, place + 1),
        nameTag(names()[seat], colours()[seat]),
      );
    });
    return h(
      "div",
      { class: ["tie", !is_settled && "open"], role: "group", "aria-label": question },
      h("p", null, question, seats.length > 2 && ` ${t("Choose them in order.")}`),
      h("div", { class: "seat-buttons" }, buttons),
    );
  });
}
