// The top of the table: the round, the turn order and the four fairs.

import { icon, seal } from "../art/icons.js";
import { badge } from "../art/pieces.js";
import { h, range } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { layout } from "./layout.js";
import { Part, spot } from "./part.js";

/** @import { Position } from "../lib/store.js" */

class RoundStatus extends Part {
  /** @override */
  heading() {
    return t("Round and turn order");
  }

  /** @override @param {Position} position */
  draw(position) {
    const { view, colours, components } = position;
    const [rounds, turns] = [{ n: view.round, last: components.rounds }, {
      n: view.pass,
      last: components.passes,
    }];
    const round = layout.compact ? t("Round {n}/{last}", rounds) : t("Round {n} of {last}", rounds);
    const stage = { king: t("King phase"), over: t("Game over") }[view.phase] ??
      (layout.compact ? t("Turn {n}/{last}", turns) : t("Turn {n} of {last}", turns));
    const order = view.turn_order.map((seat) =>
      h(
        "span",
        { key: seat, class: [seat === view.to_move && "to-move"], "data-owner": colours[seat] },
        badge(colours[seat]),
      )
    );
    return spot(
      position,
      "round",
      { label: `${round}. ${stage}` },
      h("span", { class: "round-title" }, round),
      h("span", { class: "round-stage" }, stage),
      h("span", { class: "turn-order" }, order),
    );
  }
}

class FairList extends Part {
  /** @override */
  heading() {
    return t("Fairs");
  }

  /** @override @param {Position} position */
  draw(position) {
    const rounds = range(position.figures.fairs.length).map((index) => index + 1);
    return rounds.filter((round) => round !== fairByTheKing(position)).map((round) => fair(position, round));
  }
}

/**
 * On a phone the coming fair is drawn with the king track, where it needs no scrolling.
 * @param {Position} position
 */
export function fairByTheKing({ view }) {
  return ["phone", "side"].includes(layout.name) ? view.round : null;
}

/**
 * @param {Position} position
 * @param {number} round
 */
export function fair(position, round) {
  const { view, figures, components, colours, me } = position;
  const { town: id, text, held, players, icons, vp } = figures.fairs[round - 1];
  const town = components.towns[id].name;
  const takings = players.map(({ attends, vp }, seat) =>
    attends && h("span", { class: "fair-player" }, badge(colours[seat]), String(vp).replace("-", "−"))
  );
  const invitation = !held && !players[me].attends &&
    h("span", { class: "fair-player absent" }, t("{n} VP if you go", { n: players[me].vp }));
  return spot(
    position,
    `fair:${round}`,
    {
      label: `${t("Fair of round {n}: {town}", { n: round, town })}. ${text}`,
      class: ["fair panel", held && "held", !held && round === view.round && "coming"],
    },
    fairFlag(round),
    h("bdi", { class: "fair-town" }, town),
    h("span", { class: "fair-players" }, takings, invitation),
    h("span", { class: "fair-condition" }, icons.map((name) => icon(name)), seal(vp)),
  );
}

/** @param {number} round */
export function fairFlag(round) {
  return h("span", { class: "fair-flag" }, icon("fair"), h("b", null, round));
}

customElements.define("round-status", RoundStatus);
customElements.define("fair-list", FairList);
