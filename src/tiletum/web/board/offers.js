// The contracts and characters on offer.

import { amount, icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Part, spot, tileSpace } from "./part.js";

/** @import { Position } from "../lib/store.js" */

class ContractOffer extends Part {
  /** @override */
  heading() {
    return t("Contracts on offer");
  }

  /** @override @param {Position} position */
  draw(position) {
    const places = position.view.contract_offer.map((id, index) =>
      h(
        "li",
        null,
        tileSpace(position, `contract:${index + 1}`, id),
        amount("ap", position.components.contract_costs[index], t("AP")),
      )
    );
    return [
      h("h2", { class: "part-title" }, icon("contract"), t("Contracts")),
      h("ol", { class: "offer-row plain-list" }, places),
    ];
  }
}

class CharacterOffer extends Part {
  /** @override */
  heading() {
    return t("Characters on offer");
  }

  /** @override @param {Position} position */
  draw(position) {
    const places = position.view.character_offer.map((id, index) =>
      h("li", null, tileSpace(position, `character:${index + 1}`, id))
    );
    return [
      h("h2", { class: "part-title" }, icon("character"), t("Characters")),
      spot(position, "refresh", { label: t("Refresh"), class: "refresh" }, icon("restart"), t("Refresh")),
      h("ol", { class: "offer-row plain-list" }, places),
    ];
  }
}

customElements.define("contract-offer", ContractOffer);
customElements.define("character-offer", CharacterOffer);
