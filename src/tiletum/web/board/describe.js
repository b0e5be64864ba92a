// What each spot of the board is, in words: for its tooltip and for its card.

import { icon, seal } from "../art/icons.js";
import { die, nameTag } from "../art/pieces.js";
import { rewardIcons, tileFace } from "../art/tiles.js";
import { h } from "../lib/dom.js";
import { isolate, t, tn } from "../lib/i18n.js";
import { behind } from "../story/sources.js";
import { capital, signed } from "./part.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Position } from "../lib/store.js" */
/**
 * @typedef {object} Description
 * @property {string} title
 * @property {Child} [picture]
 * @property {Child[]} lines
 * @property {string} rule its topic in the rule book
 */

/** @type {Record<string, string>} */
const RULE_OF_TILE = { crest: "crests", contract: "contract", helper: "helpers", character: "character" };

/**
 * @param {Position} position
 * @param {string} key
 */
export function describe(position, key) {
  const [kind, ...address] = key.split(":");
  return DESCRIPTIONS[kind](position, ...address);
}

/** @type {Record<string, (position: Position, ...address: string[]) => Description>} */
const DESCRIPTIONS = {
  die: ({ components }, value, colour) => ({
    title: t("Die: {resource} {value}", { resource: components.names[colour], value }),
    picture: die(colour, Number(value)),
    lines: [],
    rule: "dice",
  }),
  action,
  wheel: (position, value) => tile(position, position.view.wheel[Number(value) - 1].tile),
  "king-tile": (position) => ({
    ...tile(
      position,
      position.view.king_tile,
      t("The first in the king ranking may take it when the round ends."),
    ),
    rule: "king-phase",
  }),
  "king-prize": ({ figures }) => ({
    title: t("{n} VP for leading the king track", { n: figures.king_prize }),
    picture: icon("king"),
    lines: [t("The last round has no king's tile. The first in the king ranking scores these VP instead.")],
    rule: "king-phase",
  }),
  contract: (position, place) => {
    const index = Number(place) - 1;
    return tile(position, position.view.contract_offer[index], position.figures.contract_offer[index]?.text);
  },
  character: (position, place) => tile(position, position.view.character_offer[Number(place) - 1]),
  refresh: () => ({
    title: t("Refresh"),
    picture: icon("character"),
    lines: [t("Shuffle these characters back into the pile and lay out new ones.")],
    rule: "character",
  }),
  town: (position, id) => town(position, id, "merchant"),
  house: (position, id) => town(position, id, "merchant"),
  pillar: (position, id) => town(position, id, "architect"),
  cathedral: ({ view, components, figures }, id) => ({
    title: t("Cathedral of {town}", { town: components.towns[id].name }),
    picture: icon("cathedral"),
    lines: [capital(view.towns[id].closed ? t("closed in this game") : figures.cathedrals[id].text)],
    rule: "cathedrals",
  }),
  tile: (position, id) => tile(position, position.view.towns[id].tile),
  held: (position, id) => tile(position, id),
  warehouse: (position, slot) => tile(position, position.view.players[position.me].warehouse[Number(slot)]),
  resource: ({ view, components, me }, name) => ({
    title: `${capital(components.names[name])}: ${view.players[me].resources[name]}`,
    picture: icon(name),
    lines: [],
    rule: "tasks",
  }),
  building: (position, number) => building(position, number, t("Building {n}", { n: number })),
  room: (position, number, floor) => {
    const id = position.view.players[position.me].buildings[Number(number) - 1].rooms[Number(floor) - 1];
    if (id) return tile(position, id);
    return building(position, number, t("Building {building}, floor {floor}", { building: number, floor }));
  },
  crest: (position, number) => ({
    ...building(position, number, t("Crest space of building {n}", { n: number })),
    picture: icon("crest"),
    rule: "crests",
  }),
  fulfilled,
  supply: ({ view, components, me }) => ({
    title: t("Supply"),
    picture: icon("house"),
    lines: [
      tn(
        "{n} house to build. Filling a building frees another.",
        "{n} houses to build. Filling a building frees another.",
        view.players[me].houses,
      ),
      tn(
        "{n} pillar to build. Fulfilling a contract frees another.",
        "{n} pillars to build. Fulfilling a contract frees another.",
        view.players[me].pillars,
      ),
      view.players[me].cathedrals.map((id) =>
        h("p", null, t("Cathedral of {town}", { town: components.towns[id].name }))
      ),
    ],
    rule: "buildings",
  }),
  score,
  // It is brief, so that it leaves their lit pieces in sight.
  player: (position, seat) => ({
    ...score(position, seat),
    lines: [t("{n} if the game ended now", { n: position.figures.players[Number(seat)].final_vp })],
  }),
  round: (position) => ({
    title: t("Turn order"),
    picture: icon("die"),
    lines: [standings(position, position.view.turn_order, () => null), nextWheel(position)],
    rule: "round",
  }),
  fair: (position, round) => {
    const { town, text, held, players } = position.figures.fairs[Number(round) - 1];
    /** @param {number} seat */
    const takings = (seat) => {
      const { attends, vp, sum } = players[seat];
      if (attends) return [`${sum} = `, seal(vp)];
      return held ? t("was not there") : t("not there yet: {sum} = {n} VP if they come", { sum, n: vp });
    };
    return {
      title: t("Fair of round {n}: {town}", { n: round, town: position.components.towns[town].name }),
      picture: icon("fair"),
      lines: [text, standings(position, [...players.keys()], takings)],
      rule: "fairs",
    };
  },
  king: (position) => ({
    title: t("King ranking"),
    picture: icon("king"),
    lines: [
      standings(
        position,
        position.view.king_ranking,
        (seat) => seal(signed(position.figures.players[seat].king.vp)),
      ),
      t("When the round ends, everyone scores their space and this ranking becomes the turn order."),
    ],
    rule: "king-phase",
  }),
  corruption: ({ figures }) => ({
    title: t("Corruption"),
    picture: icon("corruption"),
    lines: [figures.corruption.text],
    rule: "corruption",
  }),
};

/**
 * @param {Position} position
 * @param {string | null} id
 * @param {string} [note]
 * @returns {Description}
 */
function tile({ components }, id, note) {
  if (!id) return { title: t("Empty space"), lines: [], rule: "tiles" };
  const { name, text, kind } = components.tiles[id];
  return {
    title: capital(name),
    picture: tileFace(components, id),
    lines: [text, note],
    rule: RULE_OF_TILE[kind],
  };
}

/**
 * @param {Position} position
 * @param {string} name
 */
function action(position, name) {
  const { view, components, figures } = position;
  const marked = view.turn_order.filter((seat) => view.players[seat].markers[name]);
  /** @param {number} seat */
  const marker = (seat) => t("bonus marker: +{n} AP", { n: view.players[seat].markers[name] });
  return {
    title: capital(components.names[name]),
    picture: icon(name),
    lines: [
      components.actions[name],
      marked.length > 0 && standings(position, marked, marker),
      figures.next_wheel &&
      t("Next round it will be at value {n}.", { n: figures.next_wheel.indexOf(name) + 1 }),
    ],
    rule: name,
  };
}

/** @param {Position} position */
function nextWheel({ figures, components }) {
  return figures.next_wheel && [
    h("p", null, t("Next round's wheel:")),
    h(
      "p",
      { class: "next-wheel" },
      figures.next_wheel.map((name, index) =>
        h("span", { class: "amount" }, h("b", null, index + 1), icon(name, { label: components.names[name] }))
      ),
    ),
  ];
}

/**
 * @param {Position} position
 * @param {string} id
 * @param {string} rule
 */
function town({ view, components, figures }, id, rule) {
  const { name, road } = components.towns[id];
  const picture = icon(road ? "map" : view.towns[id].cathedral ? "cathedral" : "house");
  return { title: name, picture, lines: [figures.towns[id].text], rule: road ? "action-points" : rule };
}

/**
 * @param {Position} position
 * @param {string} number
 * @param {string} title
 */
function building({ components }, number, title) {
  return {
    title,
    picture: icon("building"),
    lines: [components.buildings[Number(number) - 1].text],
    rule: "buildings",
  };
}

/** @param {Position} position */
function fulfilled({ view, components, figures, me }) {
  const next = figures.players[me].next_contract;
  const done = view.players[me].contracts.map((id) => components.tiles[id]);
  return {
    title: t("Contracts fulfilled"),
    picture: icon("contract"),
    lines: [
      !next
        ? t("All your contract spaces are filled.")
        : next.pillar
        ? t("The next contract scores {n} VP more and frees a pillar.", { n: next.vp })
        : t("The next contract scores {n} VP more.", { n: next.vp }),
      done.map(({ name, reward }) => h("p", { class: "figure-row" }, capital(name), rewardIcons(reward))),
    ],
    rule: "contract",
  };
}

/**
 * @param {Position} position
 * @param {string} seat
 */
function score({ view, figures, names }, seat) {
  const { vp } = view.players[Number(seat)];
  /** @type {(words: Child, figure: string | number) => HTMLElement} */
  const row = (words, figure) =>
    h("p", { class: "figure-row" }, h("span", null, words), h("b", null, figure));
  /** @param {boolean} final */
  const rows = (final) =>
    figures.sources.filter((each) => each.final === final).map((source) =>
      row(
        [icon(source.icon), " ", source.label, " ", behind(source, Number(seat))],
        signed(source.vp[Number(seat)]),
      )
    );
  return {
    title: t("{name}: {n} VP", { name: isolate(names[Number(seat)]), n: vp }),
    picture: icon("vp"),
    lines: view.phase === "over" ? [rows(false), rows(true)] : [
      rows(false),
      row(h("b", null, t("Score")), vp),
      rows(true),
      row(h("b", null, t("If the game ended now")), figures.players[Number(seat)].final_vp),
    ],
    rule: "scoring",
  };
}

/**
 * @param {Position} position
 * @param {number[]} seats
 * @param {(seat: number) => Child} figure
 */
function standings({ names, colours }, seats, figure) {
  return seats.map((seat) =>
    h("p", { class: "figure-row" }, nameTag(names[seat], colours[seat]), h("span", null, figure(seat)))
  );
}
