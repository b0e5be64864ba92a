// The seats of a planned table, as a row of cards.

import { icon } from "../art/icons.js";
import { badge, piece } from "../art/pieces.js";
import { IS_LOCAL } from "../lib/address.js";
import { h, range } from "../lib/dom.js";
import { t, tc } from "../lib/i18n.js";
import { levelPortrait, LEVELS, levelSelect } from "../widgets/levels.js";
import { COLOURS, FEWEST_SEATS } from "./draft.js";

/** @import { Draft, DraftSeat, Kind } from "./draft.js" */
/** @typedef {(edit: () => unknown) => void} Change makes an edit to the draft, and draws it again */

/** @type {Record<string, () => string>} */
const COLOUR_NAMES = {
  red: () => tc("colour", "Red"),
  blue: () => tc("colour", "Blue"),
  green: () => tc("colour", "Green"),
  yellow: () => tc("colour", "Yellow"),
};

/**
 * @param {Draft} draft
 * @param {Change} change
 */
export function seatCards(draft, change) {
  const vacancies = draft.record ? 0 : COLOURS.length - draft.seats.length;
  const add = () => change(() => draft.add("bot"));
  return h(
    "div",
    { class: "seat-cards" },
    draft.seats.map((seat) => seatCard(draft, seat, change)),
    range(vacancies).map(() =>
      h(
        "button",
        { type: "button", class: "seat-card vacant", "data-action": "add", onclick: add },
        icon("plus"),
        t("Add a player"),
      )
    ),
  );
}

/**
 * @param {Draft} draft
 * @param {DraftSeat} seat
 * @param {Change} change
 */
function seatCard(draft, seat, change) {
  const n = draft.seats.indexOf(seat) + 1;
  return h(
    "div",
    {
      key: seat.key,
      class: `seat-card colour-${seat.colour}`,
      role: "group",
      "aria-label": t("Seat {n}", { n }),
    },
    h(
      "div",
      { class: "seat-banner" },
      seat.kind === "bot" ? levelPortrait(seat.level) : h(
        "span",
        { class: "cameo" },
        piece(seat.kind === "person" ? "architect" : "merchant", seat.colour),
      ),
      h("b", null, t("Seat {n}", { n })),
      !draft.record && draft.seats.length > FEWEST_SEATS && h("button", {
        type: "button",
        class: "button quiet square",
        "data-action": "remove",
        "aria-label": t("Remove seat {n}", { n }),
        onclick: () => change(() => draft.remove(seat)),
      }, icon("close")),
    ),
    kinds(draft, seat, change),
    h("div", { key: seat.kind, class: "seat-detail" }, detail(draft, seat, change)),
    h(
      "div",
      { key: "colours", class: "swatches", role: "group", "aria-label": t("Colour") },
      COLOURS.map((colour) =>
        h("button", {
          type: "button",
          "aria-label": COLOUR_NAMES[colour](),
          "aria-pressed": colour === seat.colour,
          onclick: () => change(() => draft.paint(seat, colour)),
        }, badge(colour))
      ),
    ),
  );
}

/**
 * @param {Draft} draft
 * @param {DraftSeat} seat
 * @param {Change} change
 */
function kinds(draft, seat, change) {
  /** @param {Kind} kind @param {string} picture @param {string} label */
  const option = (kind, picture, label) =>
    h(
      "button",
      {
        type: "button",
        "data-kind": kind,
        "aria-pressed": kind === seat.kind,
        onclick: () => change(() => seat.kind = kind),
      },
      icon(picture),
      label,
    );
  return h(
    "div",
    { key: "kinds", class: "segments", role: "group", "aria-label": t("Who plays") },
    option("person", "person", tc("seat", "Here")),
    // Whoever holds a record knows the dice to come, so nobody can be invited to it.
    !draft.record && option("friend", "link", tc("seat", "Invited")),
    option("bot", "bot", tc("seat", "Bot")),
  );
}

/**
 * @param {Draft} draft
 * @param {DraftSeat} seat
 * @param {Change} change
 */
function detail(draft, seat, change) {
  if (seat.kind === "friend") {
    return h(
      "p",
      { class: "muted" },
      IS_LOCAL
        ? t("A friend on another device needs a server.")
        : t("A friend on another device. You get a link and a QR code to send."),
    );
  }
  if (seat.kind === "bot") {
    return [
      levelSelect(seat.level, (level) => change(() => seat.level = level), t("Level")),
      h("small", { class: "muted" }, LEVELS[seat.level].about()),
    ];
  }
  /** @param {Event} event */
  const oninput = (event) => change(() => seat.name = /** @type {HTMLInputElement} */ (event.target).value);
  return [
    h("input", {
      class: "field",
      name: "name",
      dir: "auto",
      value: seat.name,
      placeholder: draft.nameOf(seat),
      autocomplete: "off",
      "aria-label": t("Name"),
      oninput,
    }),
    h("small", { class: "muted" }, t("Plays on this screen.")),
  ];
}
