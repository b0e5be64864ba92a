// On a small screen the score, the resources and the warehouse leave the player's board, to stay in sight.

import { t } from "../lib/i18n.js";
import { layout } from "./layout.js";
import { Part } from "./part.js";
import { resources, score, warehouse } from "./player.js";

/** @import { Position } from "../lib/store.js" */

class PlayerPurse extends Part {
  /** @override */
  heading() {
    return t("Score and resources");
  }

  /** @override @param {Position} position */
  draw(position) {
    return layout.compact && [score(position), resources(position)];
  }
}

class PlayerWarehouse extends Part {
  /** @override */
  heading() {
    return t("Warehouse");
  }

  /** @override @param {Position} position */
  draw(position) {
    return layout.compact && warehouse(position);
  }
}

customElements.define("player-purse", PlayerPurse);
customElements.define("player-warehouse", PlayerWarehouse);
