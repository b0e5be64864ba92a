// The other players in brief. A click on one opens their whole board.

import { amount, crestSymbol, icon, seal, symbol } from "../art/icons.js";
import { nameTag } from "../art/pieces.js";
import { portrait } from "../art/tiles.js";
import { h, range } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { movable, Part, RESOURCES, spot, tileAt } from "./part.js";
import { counter, stock } from "./player.js";

/** @import { Position } from "../lib/store.js" */

class RivalBoards extends Part {
  /** @override */
  heading() {
    return t("Other players");
  }

  /** @override @param {Position} position */
  draw(position) {
    const { view: { players }, me } = position;
    return range(players.length - 1).map((step) => {
      const seat = (me + step + 1) % players.length;
      return this.section(`player:${seat}`, rival, position, seat);
    });
  }
}

/**
 * @param {Position} position
 * @param {number} seat
 */
function rival(position, seat) {
  const { view, components, names, colours } = position;
  const player = view.players[seat];
  const roomy = view.players.length === 2;
  const warehouse = range(components.warehouse).map((slot) => {
    const id = player.warehouse[slot];
    return id
      ? h("span", { "data-spot": `held:${id}` }, tileAt(position, id, `warehouse:${seat}`))
      : h("span", { class: "tile-space" });
  });
  return spot(
    position,
    `player:${seat}`,
    {
      label: t("{name}: {n} VP. Show their board.", { name: isolate(names[seat]), n: player.vp }),
      class: [`rival panel colour-${colours[seat]}`, roomy && "roomy", seat === view.to_move && "to-move"],
      "data-owner": colours[seat],
    },
    h(
      "span",
      { class: "rival-head" },
      nameTag(names[seat], colours[seat]),
      counter(seal(player.vp), seat, "vp"),
    ),
    h(
      "span",
      { class: "rival-goods" },
      RESOURCES.map((name) => counter(amount(name, player.resources[name]), seat, name)),
      stock("house", player.houses, seat, colours[seat]),
      stock("pillar", player.pillars, seat, colours[seat]),
    ),
    h("span", { class: ["rival-warehouse", !roomy && "small-tiles"] }, warehouse),
    h(
      "span",
      { class: "rival-street" },
      player.buildings.map((_, index) => smallBuilding(position, seat, index)),
    ),
    h(
      "span",
      { class: "rival-works" },
      amount("contract", player.contracts.length),
      amount("cathedral", player.cathedrals.length),
    ),
  );
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {number} index
 */
function smallBuilding({ view, components: { tiles } }, seat, index) {
  const { rooms, crest } = view.players[seat].buildings[index];
  const windows = rooms.map((id) =>
    id
      ? movable(
        h(
          "span",
          { key: id, class: `window action-${tiles[id].action}` },
          portrait(tiles[id]),
        ),
        `tile:${id}`,
        `lodged:${seat}`,
      )
      : h("span", { class: "window" })
  );
  const arms = crest
    ? movable(symbol(crestSymbol(crest, tiles[crest].crest ?? 0)), `tile:${crest}`, `placed:${seat}`)
    : icon("crest", { class: "vacant" });
  return h("span", { class: "small-building" }, windows.reverse(), arms);
}

customElements.define("rival-boards", RivalBoards);
