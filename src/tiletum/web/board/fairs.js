// The top of the table: the round, the turn order and the four fairs.

import { icon, seal } from "../art/icons.js";
import { badge } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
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
    const round = t("Round {n} of {last}", { n: view.round, last: components.rounds });
    const stage = { king: t("King phase"), over: t("Game over") }[view.phase] ??
      t("Turn {n} of {last}", { n: view.pass, last: components.passes });
    const order = view.turn_order.map((seat) =>
      h("span", { key: seat, class: [seat === view.to_move && "to-move"] }, badge(colours[seat]))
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
    const { view, figures, components, colours } = position;
    return figures.fairs.map((fair, index) => {
      const town = components.towns[fair.town].name;
      const takings = fair.players.map(({ attends, vp }, seat) =>
        h(
          "span",
          { class: ["fair-player", !attends && "absent"] },
          badge(colours[seat]),
          attends ? vp : fair.held ? "–" : `(${vp})`,
        )
      );
      return spot(
        position,
        `fair:${index + 1}`,
        {
          label: `${t("Fair of round {n}: {town}", { n: index + 1, town })}. ${fair.text}`,
          class: ["fair panel", fair.held && "held", !fair.held && index + 1 === view.round && "coming"],
        },
        fairFlag(index + 1),
        h("bdi", { class: "fair-town" }, town),
        h("span", { class: "fair-players" }, takings),
        h("span", { class: "fair-condition" }, fair.icons.map((name) => icon(name)), seal(fair.vp)),
      );
    });
  }
}

/** @param {number} round */
export function fairFlag(round) {
  return h("span", { class: "fair-flag" }, icon("fair"), h("b", null, round));
}

customElements.define("round-status", RoundStatus);
customElements.define("fair-list", FairList);
