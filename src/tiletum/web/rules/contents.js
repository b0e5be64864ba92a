// The table of contents: a column beside the book, or on a phone a sheet that opens from a button.

/** @import { Book } from "../lib/shapes.js" */

import { icon } from "../art/icons.js";
import { find, h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { parts } from "./book.js";
import { picture } from "./chapters.js";

const READING_LINE = 140; // pixels from the top of the window

/**
 * @param {HTMLElement} nav
 * @param {Book} book
 */
export function drawContents(nav, book) {
  const toggle = h(
    "button",
    {
      type: "button",
      class: "button primary square contents-toggle",
      "aria-expanded": false,
      onclick: () => open(),
    },
    icon("list"),
    h("span", { class: "visually-hidden" }, t("Contents")),
  );
  const open = (wanted = nav.querySelector("[aria-expanded=true]") === null) =>
    find(".contents-toggle", nav).setAttribute("aria-expanded", String(wanted));
  nav.setAttribute("aria-label", t("Contents"));
  nav.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    open(false);
    find(".contents-toggle", nav).focus();
  };
  /** @param {{ id: string, icon: string, title: string }} chapter */
  const link = (chapter) =>
    h(
      "li",
      null,
      h("a", { href: `#${chapter.id}`, onclick: () => open(false) }, picture(chapter.icon), chapter.title),
    );
  const tools = [
    { id: "cover", icon: "search", title: t("Ask a question") },
    { id: "faq", icon: "hint", title: t("Questions and answers") },
  ];
  const lists = parts(book).map(([part, chapters]) => [
    h("p", null, part),
    h("ul", { class: "plain-list" }, chapters.map(link)),
  ]);
  patch(
    nav,
    toggle,
    h("div", { class: "contents-list" }, h("ul", { class: "plain-list" }, tools.map(link)), lists),
  );
  markPlace();
}

/** @returns {string | undefined} the id of the chapter being read */
export function chapterInView() {
  const chapters = [...document.querySelectorAll(".chapter, #faq")];
  return chapters.findLast((chapter) => chapter.getBoundingClientRect().top < READING_LINE)?.id;
}

function markPlace() {
  const here = `#${chapterInView()}`;
  for (const link of document.querySelectorAll(".contents a")) {
    link.ariaCurrent = link.getAttribute("href") === here ? "location" : null;
  }
}

addEventListener("scroll", markPlace, { passive: true });
