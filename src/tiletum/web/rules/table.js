// Whose rules these are, a table's or the player's own box's, and the way back to a table.

/** @import { BookTable } from "../lib/shapes.js" */

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { own } from "../lib/own-box.js";
import { store } from "../lib/store.js";
import { boxSwitch } from "../widgets/box-switch.js";

/** @param {BookTable} table */
export function tableBar(table) {
  const address = `/t/${encodeURIComponent(table.id)}`;
  return [
    h(
      "a",
      { class: "button primary", href: address, onclick: () => leave(table.id) },
      icon("prev"),
      t("Back to the game"),
    ),
    table.earlier_rules
      ? h("a", { class: "earlier", href: "#earlier-rules" }, icon("warning"), t("Earlier rules"))
      : h("a", { href: "#cover" }, t("This table's rules")),
  ];
}

/** @param {BookTable} table */
export function tableCard(table) {
  const players = new Intl.ListFormat(store.language).format(table.players);
  const facts = [
    table.pack,
    t("From 6 to 1: {n} gold", { n: table.wrap_gold }),
    table.even_start && t("With even start"),
  ];
  return h(
    "div",
    { class: "table-card" },
    h("p", null, t("With the figures and options of the table of {players}", { players })),
    h("ul", { class: "plain-list" }, facts.map((fact) => fact && h("li", null, fact))),
  );
}

/** @param {() => unknown} changed */
export function boxCard(changed) {
  return own.box && h("div", { class: "table-card" }, boxSwitch(changed));
}

/** @param {string} reason */
export function noTableCard(reason) {
  return h(
    "div",
    { class: "table-card", role: "alert" },
    h("p", null, reason),
    h("p", null, t("These are the rules of the standard game.")),
  );
}

/**
 * If the game is still open in the tab that opened this one, closing this one leads back to it.
 * Otherwise the link is followed, and the tab must stop being the target of links to the rules.
 * @param {string} id the table's
 */
function leave(id) {
  self.name = "";
  try {
    if (!opener?.location.href.includes(id)) return;
    opener.focus();
    close();
  } catch {
    // The opener is another site's.
  }
}
