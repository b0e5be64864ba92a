// The king track, with the corruption tokens before it and the king's tile after it.

import { icon, seal } from "../art/icons.js";
import { badge } from "../art/pieces.js";
import { h, range } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { fair, fairByTheKing } from "./fairs.js";
import { movable, Part, signed, spot, tileSpace } from "./part.js";

/** @import { Position } from "../lib/store.js" */

class KingTrack extends Part {
  /** @override */
  heading() {
    return t("King track");
  }

  /** @override @param {Position} position */
  draw(position) {
    const { view, figures, components, colours, names } = position;
    const spaces = components.king.map(({ space, vp }) => {
      const stack = view.king_ranking.filter((seat) => view.players[seat].king === space);
      return h(
        "span",
        {
          class: [
            "king-space",
            space < 0 && "disgrace",
            space === 0 && "start",
            stack.length > 2 && "crowded",
          ],
        },
        h(
          "span",
          { class: "king-stack" },
          stack.map((seat) => movable(badge(colours[seat]), `courtier:${seat}`, String(space))),
        ),
        h("b", null, signed(vp).replace("+", "")),
      );
    });
    const ranking = view.king_ranking.map((seat) => names[seat]).join(", ");
    const faceDown = Math.max(0, components.passes - view.corruption.length);
    const round = fairByTheKing(position);
    return [
      round && fair(position, round),
      spot(
        position,
        "corruption",
        { label: `${t("Corruption")}. ${figures.corruption.text}`, class: "corruption" },
        h(
          "span",
          { class: "corruption-tokens" },
          view.corruption.map((value) => h("b", { class: "corruption-token" }, signed(-value))),
          range(faceDown).map(() => h("span", { class: "corruption-token face-down" }, icon("corruption"))),
        ),
        faceDown > 0 &&
          h(
            "span",
            null,
            t("Unseen: {values}", {
              values: figures.corruption.unseen.map((value) => signed(-value)).join(" "),
            }),
          ),
      ),
      spot(
        position,
        "king",
        { label: t("King ranking: {names}", { names: ranking }), class: "king-spaces" },
        spaces,
      ),
      h("div", { class: "king-gift" }, icon("king"), gift(position)),
    ];
  }
}

/** @param {Position} position */
function gift(position) {
  const vp = position.figures.king_prize;
  if (!vp) return tileSpace(position, "king-tile", position.view.king_tile);
  const label = t("{n} VP for leading the king track", { n: vp });
  return spot(position, "king-prize", { label, class: "tile-space king-prize" }, seal(vp));
}

customElements.define("king-track", KingTrack);
