// The seats of a planned table, as a row of cards.

import { icon } from "../art/icons.js";
import { badge, piece } from "../art/pieces.js";
import { h, range } from "../lib/dom.js";
import { t, tc } from "../lib/i18n.js";
import { levelPortrait, LEVELS, levelSelect } from "./levels.js";
import { COLOURS, FEWEST_SEATS } from "./plan.js";

/** @import { Kind, Plan, PlannedSeat } from "./plan.js" */
/** @typedef {(edit: () => unknown) => void} Change makes an edit to the plan, and draws it again */

/** @type {Record<string, () => string>} */
const COLOUR_NAMES = {
  red: () => tc("colour", "Red"),
  blue: () => tc("colour", "Blue"),
  green: () => tc("colour", "Green"),
  yellow: () => tc("colour", "Yellow"),
};

/**
 * @param {Plan} plan
 * @param {Change} change
 */
export function seatCards(plan, change) {
  const vacancies = plan.record ? 0 : COLOURS.length - plan.seats.length;
  const add = () => change(() => plan.add("bot"));
  return h(
    "div",
    { class: "seat-cards" },
    plan.seats.map((seat) => seatCard(plan, seat, change)),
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
 * @param {Plan} plan
 * @param {PlannedSeat} seat
 * @param {Change} change
 */
function seatCard(plan, seat, change) {
  const n = plan.seats.indexOf(seat) + 1;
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
      !plan.record && plan.seats.length > FEWEST_SEATS && h("button", {
        type: "button",
        class: "button quiet square",
        "data-action": "remove",
        "aria-label": t("Remove seat {n}", { n }),
        onclick: () => change(() => plan.remove(seat)),
      }, icon("close")),
    ),
    kinds(plan, seat, change),
    h("div", { key: seat.kind, class: "seat-detail" }, detail(plan, seat, change)),
    h(
      "div",
      { key: "colours", class: "swatches", role: "group", "aria-label": t("Colour") },
      COLOURS.map((colour) =>
        h("button", {
          type: "button",
          "aria-label": COLOUR_NAMES[colour](),
          "aria-pressed": colour === seat.colour,
          onclick: () => change(() => plan.paint(seat, colour)),
        }, badge(colour))
      ),
    ),
  );
}

/**
 * @param {Plan} plan
 * @param {PlannedSeat} seat
 * @param {Change} change
 */
function kinds(plan, seat, change) {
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
    !plan.record && option("friend", "link", tc("seat", "Invited")),
    option("bot", "bot", tc("seat", "Bot")),
  );
}

/**
 * @param {Plan} plan
 * @param {PlannedSeat} seat
 * @param {Change} change
 */
function detail(plan, seat, change) {
  if (seat.kind === "friend") {
    return h("p", { class: "muted" }, t("A friend on another device. You get a link and a QR code to send."));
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
      placeholder: plan.nameOf(seat),
      autocomplete: "off",
      "aria-label": t("Name"),
      oninput,
    }),
    h("small", { class: "muted" }, t("Plays on this screen.")),
  ];
}
