// The end of a round: where the king markers stand, who is at the fair, and what that scores.

import { icon, seal } from "../art/icons.js";
import { badge, nameTag } from "../art/pieces.js";
import { signed } from "../board/part.js";
import { h, single } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { observed } from "../lib/reactive.js";
import { fairTile, kingSpaceClasses, withMinus } from "../printed/parts.js";
import { countRow, grid, tieBreaks } from "./counts.js";
import { change, colours, fairTileOf, names, ROUNDS, state } from "./state.js";
import { goButton } from "./steps.js";

/** @import { PadSetup, Printed, RoundSheet } from "../lib/shapes.js" */

/** The marker that the next tap on the track places, if that is not the first one missing. */
const hand = observed({ round: -1, seat: 0 });

/**
 * @param {number} round from 0
 * @param {PadSetup} setup
 * @param {RoundSheet} sheet
 */
export function roundStep(round, setup, sheet) {
  const isLast = round === ROUNDS - 1;
  return [
    h("h1", { tabindex: -1 }, t("End of round {n}", { n: round + 1 })),
    h(
      "div",
      { class: "round" },
      h(
        "section",
        { class: "stack" },
        h("h2", null, icon("king"), t("King track")),
        king(round, setup.printed),
        tieBreaks(round, sheet.ties, t("They share a space. Whose marker is lowest in the stack?")),
      ),
      h("section", { class: "stack" }, fair(round, setup, sheet)),
      h(
        "section",
        { class: "stack outcome", "aria-live": "polite" },
        h("h2", null, icon("vp"), t("What each scores")),
        outcome(sheet, isLast),
      ),
      !isLast && h(
        "section",
        { class: "stack" },
        h("h2", null, icon("repeat"), t("Before the next round")),
        h("ul", { class: "clean-up" }, setup.clean_up[round].map((line) => h("li", null, line))),
      ),
    ),
    h(
      "div",
      { class: "pad-actions" },
      isLast
        ? goButton("final", t("Final scoring"))
        : goButton(String(round + 1), t("Round {n}", { n: round + 2 })),
    ),
  ];
}

/**
 * @param {number} round
 * @param {Printed} printed
 */
function king(round, { components }) {
  const spaces = state.pad.sheets[round].players.map(({ space }) => space);
  const inHand = hand.round === round && hand.seat < spaces.length
    ? hand.seat
    : Math.max(0, spaces.indexOf(undefined));
  const seats = names().map((name, seat) => {
    const onclick = () => Object.assign(hand, { round, seat });
    const props = { class: "button", "data-marker": seat, "aria-pressed": seat === inHand, onclick };
    return h("button", props, nameTag(name, colours()[seat]));
  });
  /** @param {number} space */
  const place = (space) => {
    const missing = spaces.findIndex((each, seat) => each === undefined && seat !== inHand);
    Object.assign(hand, { round, seat: missing < 0 ? inHand : missing });
    change((pad) => {
      const sheet = pad.sheets[round];
      sheet.players[inHand].space = space;
      sheet.ahead = sheet.ahead.filter((seat) => ![space, spaces[inHand]].includes(spaces[seat]));
    });
  };
  const track = components.king.map((each) => {
    const here = spaces.flatMap((space, seat) => space === each.space ? [seat] : []);
    const label = t("Space {n}: {vp} VP", { n: each.space, vp: each.vp });
    return h(
      "button",
      {
        class: kingSpaceClasses(each),
        "data-space": each.space,
        "aria-label": [label, ...here.map((seat) => names()[seat])].join(", "),
        onclick: single(() => place(each.space)),
      },
      here.length
        ? h("span", { class: "markers" }, here.map((seat) => badge(colours()[seat])))
        : h("i", null, withMinus(each.space)),
      h("b", null, withMinus(each.vp)),
    );
  });
  return [
    h("p", { class: "muted" }, t("Put each marker on its space. The VP are at the foot of each.")),
    h("div", { class: "seat-buttons" }, seats),
    h("div", { class: "printed-part court" }, h("div", { class: "printed-track" }, track)),
  ];
}

/**
 * @param {number} round
 * @param {PadSetup} setup
 * @param {RoundSheet} sheet
 */
function fair(round, { printed, lots }, sheet) {
  const [tile, counts] = [fairTileOf(round), state.pad.sheets[round].players];
  const town = printed.components.towns[lots?.fairs[round].town ?? (round ? "" : printed.components.start)];
  /** @param {Event} event */
  const onchange = (event) =>
    change((pad) => pad.sheets[round].tile = Number(/** @type {HTMLSelectElement} */ (event.target).value));
  const tiles = h(
    "select",
    { class: "field", name: "tile", "data-bound": true, "aria-label": t("The fair tile"), onchange },
    h("option", { disabled: true, selected: tile === undefined }, t("Choose the fair tile…")),
    printed.fair_tiles.map(({ text }, value) => h("option", { value, selected: value === tile }, text)),
  );
  const attendance = t("House or merchant there");
  const ticks = counts.map(({ attends }, seat) =>
    h(
      "label",
      { class: "check" },
      h("input", {
        type: "checkbox",
        name: "attends",
        "data-bound": true,
        checked: !!attends,
        "aria-label": `${attendance}: ${names()[seat]}`,
        onchange: () => change((pad) => pad.sheets[round].players[seat].attends = !attends),
      }),
    )
  );
  const isAsked = (/** @type {number} */ seat) => sheet.everyone_attends || !!counts[seat].attends;
  const face = printed.fair_tiles[tile ?? -1];
  return [
    h("h2", null, icon("fair"), town ? t("Fair in {town}", { town: town.name }) : t("Fair")),
    h("div", { class: "fair-choice" }, face && fairTile(face), tiles),
    face && printed.fair_bonus[round] > 0 &&
    h(
      "p",
      null,
      t("With this round's +{n}: {scoring}.", { n: printed.fair_bonus[round], scoring: sheet.fair ?? "" }),
    ),
    grid([
      !sheet.everyone_attends &&
      { key: "attends", head: h("span", null, icon("merchant"), attendance), cells: ticks },
      ...sheet.counts.map((asked) => countRow(round, asked, { isAsked })),
      countRow(round, sheet.score, { hint: t("(optional)") }),
    ]),
  ];
}

/**
 * @param {RoundSheet} sheet
 * @param {boolean} isLast
 */
function outcome({ scores, ranking, leader_vp }, isLast) {
  if (!scores || !ranking || scores.length !== names().length) {
    return h(
      "p",
      { class: "muted" },
      t("It shows here once the markers are placed and the fair is counted."),
    );
  }
  const heads = [t("King"), t("Fair"), t("In all")].map((head) => h("th", { scope: "col" }, head));
  const rows = ranking.map((seat) => {
    const { king, fair, fair_sum, total } = scores[seat];
    return h(
      "tr",
      { "data-seat": seat },
      h("th", { scope: "row" }, nameTag(names()[seat], colours()[seat])),
      h("td", null, signed(king)),
      h("td", null, fair_sum === null ? "—" : [signed(fair), h("small", null, fair_sum)]),
      h(
        "td",
        { class: "ledger-total" },
        h("b", null, signed(king + fair)),
        total !== null && [" ", seal(total)],
      ),
    );
  });
  const notes = [
    isLast
      ? t("The leader's figure includes {n} VP for leading.", { n: leader_vp })
      : t("This is the new turn order."),
    scores.some(({ king, fair, total }) => total === null && Math.min(king, fair) < 0) &&
    t("A score never falls below 0."),
  ];
  return [
    h("table", { class: "ledger" }, h("thead", null, h("tr", null, h("td"), heads)), h("tbody", null, rows)),
    h("p", { class: "muted" }, notes.filter(Boolean).join(" ")),
  ];
}
