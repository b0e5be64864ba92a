// Says what a spot is and what its offers would do, before anything is played.

import { amount, icon } from "../art/icons.js";
import { die } from "../art/pieces.js";
import { amountIcon, tileFace } from "../art/tiles.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { capital } from "./part.js";

/** @import { Amount, Offer } from "../lib/shapes.js" */
/** @import { Position } from "../lib/store.js" */
/** @import { Description } from "./describe.js" */

/** @param {Description} description */
export function heading({ title, picture, lines }) {
  return [
    h("div", { class: "about-head" }, picture, h("strong", null, title)),
    lines.filter(Boolean).map((line) => typeof line === "string" ? h("p", null, line) : line),
  ];
}

/**
 * @param {Position} position
 * @param {string} key the spot that offers it
 * @param {Offer} offer
 */
export function preview(position, key, offer) {
  const notes = [
    offer.notes.map((note) => h("small", null, note)),
    offer.warning && h("small", { class: "caution" }, icon("warning"), " ", offer.warning),
    offer.final && h("small", { class: "caution" }, icon("lock"), " ", t("This cannot be undone.")),
  ];
  const line = offer.value
    ? dieOffer(position, key.split(":")[2], offer)
    : [h("span", { class: "offer-words" }, offer.brief ?? offer.label), exchange(offer)];
  return [h("span", { class: "offer-line" }, line), notes];
}

/**
 * @param {Position} position
 * @param {string} colour
 * @param {Offer} offer
 */
function dieOffer({ components }, colour, offer) {
  const { value = 1, action = "", tile } = offer;
  return [
    h("span", { class: "visually-hidden" }, `${offer.label}. `),
    die(colour, value),
    h("span", { class: "offer-words" }, capital(components.names[action])),
    exchange(offer),
    h(
      "span",
      { class: "offer-tile small-tiles" },
      tile &&
        [tileFace(components, tile), h("span", { class: "visually-hidden" }, components.tiles[tile].name)],
    ),
  ];
}

/**
 * The values of a die that the player cannot pay for.
 * @param {Position} position
 * @param {string} key
 */
export function tooDear({ play, components: { names } }, key) {
  const values = play?.spots[key]?.too_dear;
  return values && h(
    "div",
    { class: "too-dear" },
    h("p", { class: "offer-heading" }, t("With more gold it could become:")),
    h(
      "ul",
      { class: "plain-list" },
      values.map(({ value, action, gold }) =>
        h(
          "li",
          null,
          h("span", { class: "visually-hidden" }, `${value}: `),
          die(key.split(":")[2], value),
          icon(action, { label: names[action] }),
          amount("gold", gold, names.gold),
        )
      ),
    ),
  );
}

/** @param {Offer[]} offers a die without its tile is shown only beside the same die with it */
export function mainOffers(offers) {
  return offers.filter(({ takes_tile }) => takes_tile !== false);
}

/** @param {Offer} offer */
export function withoutTile({ label }) {
  return [h("span", { class: "visually-hidden" }, `${label}. `), t("Without the tile")];
}

/** @param {Offer} offer */
function exchange({ cost, gain }) {
  /** @type {(amounts: Amount[], sign: string, words: string) => import("../lib/dom.js").Child} */
  const side = (amounts, sign, words) =>
    amounts.length > 0 && h(
      "span",
      { class: sign === "+" ? "gain" : "cost", role: "img", "aria-label": words },
      sign,
      amounts.map(amountIcon),
    );
  /** @param {Amount[]} amounts */
  const list = (amounts) => amounts.map(({ text }) => text).join(", ");
  return h(
    "span",
    { class: "exchange" },
    side(cost, "−", t("Pay {amounts}.", { amounts: list(cost) })),
    side(gain, "+", t("Gain {amounts}.", { amounts: list(gain) })),
  );
}

/**
 * @param {Position} position
 * @param {string} key
 */
export function refusal({ play }, key) {
  const reason = play?.spots[key]?.reason;
  return reason && h("p", { class: "refusal" }, icon("warning"), h("span", null, reason.text));
}
