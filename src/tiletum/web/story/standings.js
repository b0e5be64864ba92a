// `<group-standings>`: how the same people and bots have done over all their games.

import { nameTag } from "../art/pieces.js";
import { fetchStandings } from "../lib/api.js";
import { h, LiveElement, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { observed } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { seatNames } from "../widgets/names.js";

/** @import { Standings } from "../lib/shapes.js" */

class GroupStandings extends LiveElement {
  #state = observed({ standings: /** @type {Standings | null} */ (null) });

  /** @override */
  async connectedCallback() {
    super.connectedCallback();
    this.#state.standings = await fetchStandings(store.id, store.token).catch(() => null);
  }

  /** @override */
  render() {
    const [{ standings }, seats] = [this.#state, store.table?.seats];
    // After one game they are the podium again.
    if (!standings || standings.games < 2 || !seats) return;
    const names = seatNames(seats);
    const heads = [t("Wins"), t("Mean VP"), t("Best score")].map((head) => h("th", { scope: "col" }, head));
    const rows = standings.rows.map(({ seat, won, mean_vp, best }) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, nameTag(names[seat], seats[seat].colour)),
        [won, Math.round(mean_vp), best].map((figure) => h("td", null, figure)),
      )
    );
    patch(
      this,
      h("h3", null, t("Standings after {n} games", { n: standings.games })),
      h(
        "table",
        { class: "ledger" },
        h("thead", null, h("tr", null, h("td"), heads)),
        h("tbody", null, rows),
      ),
    );
  }
}

customElements.define("group-standings", GroupStandings);

export function groupStandings() {
  return h(/** @type {"div"} */ ("group-standings"));
}
