// The rule book's page.

import "../widgets/header.js";
import { icon } from "../art/icons.js";
import { find, h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadLanguage, onLanguage } from "../lib/language.js";
import { store } from "../lib/store.js";
import { fetchBook, parts } from "./book.js";
import { partPages } from "./chapters.js";
import { chapterInView, drawContents } from "./contents.js";
import { faqPages } from "./faq.js";
import { RulesSearch } from "./search.js";
import { boxCard, noTableCard, tableBar, tableCard } from "./table.js";

const pages = find("#pages");
const search = /** @type {RulesSearch} */ (find("rules-search"));
customElements.define("rules-search", RulesSearch);

await loadLanguage();
await draw();
showTarget();
onLanguage(async () => {
  const place = chapterInView();
  await draw();
  if (place) document.getElementById(place)?.scrollIntoView();
});
addEventListener("hashchange", showTarget);

async function draw() {
  const lang = store.language;
  document.title = `${t("Rule book")} · Tiletum`;
  patch(find("#cover"), cover());
  try {
    const book = await fetchBook(new URLSearchParams(location.search).get("table"));
    if (lang !== store.language) return;
    const card = book.table
      ? tableCard(book.table)
      : book.noTable
      ? noTableCard(book.noTable)
      : boxCard(draw);
    patch(find("#cover"), cover(), card);
    find("#table-bar").setAttribute("aria-label", t("This table's rules"));
    patch(find("#table-bar"), book.table && tableBar(book.table));
    pages.replaceChildren(...parts(book).map(partPages), faqPages(book));
    drawContents(find("#contents"), book);
    search.update(book);
  } catch (error) {
    pages.replaceChildren(failure(/** @type {Error} */ (error)));
  }
}

function cover() {
  const actions = ["architect", "merchant", "character", "contract", "king", "joker"];
  return [
    h("p", { class: "cover-icons" }, actions.map((action) => icon(action))),
    h("h1", null, t("The rules of Tiletum")),
    h(
      "p",
      { class: "cover-credit" },
      t("A game by Simone Luciani and Daniele Tascini, retold for this unofficial edition"),
    ),
  ];
}

/** @param {Error} error */
function failure(error) {
  const retry = () => draw().then(showTarget);
  return h(
    "p",
    { class: "failure", role: "alert" },
    error.message,
    h("button", { type: "button", class: "button", onclick: retry }, t("Try again")),
  );
}

// The browser looks for the address's anchor before the book has arrived.
function showTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
  target?.scrollIntoView();
}
