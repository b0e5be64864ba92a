// The book's parts and chapters.

/** @import { BookChapter } from "../lib/shapes.js" */

import { icon } from "../art/icons.js";
import { die } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { wheelFigure } from "./wheel.js";

const LONG_ROW = 10; // cells: a longer table is folded to fit the page

/** @param {[string, BookChapter[]]} part */
export function partPages([title, chapters]) {
  return h("div", { class: "part" }, partTitle(title), chapters.map(chapterPages));
}

/** @param {string} title */
export function partTitle(title) {
  return h("h2", { class: "part-title" }, title);
}

/** @param {string} name an icon's, or a die's such as "die-wool-3" */
export function picture(name) {
  const [kind, colour, value] = name.split("-");
  const drawing = kind === "die" && value ? die(colour, Number(value)) : icon(name);
  return h("span", { class: "picture", "aria-hidden": true }, drawing);
}

/** @param {BookChapter} chapter */
function chapterPages(chapter) {
  const text = h("div", { class: "text" });
  text.innerHTML = chapter.html; // made by the server from our own files, with a pack's text escaped
  for (const item of text.querySelectorAll("ul > li")) {
    item.classList.toggle("with-bullet", item.innerHTML.startsWith("<span data-icon"));
  }
  text.querySelectorAll("[data-icon]").forEach(drawIcon);
  text.querySelectorAll("table").forEach(fitTable);
  if (chapter.id === "turn") text.prepend(wheelFigure());
  if (chapter.id === "aid") layOutAid(text);
  const title = h("h3", null, picture(chapter.icon), h("span", null, chapter.title));
  return h(
    "section",
    { id: chapter.id, class: "chapter" },
    title,
    chapter.id === "aid" && printButton(),
    text,
  );
}

/** An icon and the word that it adorns stay on one line. @param {Element} place */
function drawIcon(place) {
  const next = place.nextSibling;
  const pair = h("span", { class: "with-icon" }, picture(place.getAttribute("data-icon") ?? ""));
  const holder = next instanceof Text ? next : next?.firstChild;
  if (holder instanceof Text) {
    holder.splitText(holder.data.search(/\s|$/));
    holder.before(pair);
    pair.append(holder);
    place.remove();
  } else place.replaceWith(pair);
}

/** @param {HTMLTableElement} table */
function fitTable(table) {
  const [head, ...rows] = [...table.rows].map((row) => [...row.cells]);
  if (head.length <= LONG_ROW) return;
  const spaces = head.slice(1).map((cell, index) =>
    h(
      "li",
      null,
      h("small", null, h("span", { class: "visually-hidden" }, `${head[0].textContent} `), cell.textContent),
      h("b", null, rows[0][index + 1].textContent),
    )
  );
  const key = h("figcaption", null, `${head[0].textContent} / `, h("b", null, [...rows[0][0].childNodes]));
  table.replaceWith(h("figure", { class: "track" }, key, h("ol", { class: "plain-list" }, spaces)));
}

/** Each heading and what follows it becomes a box of the sheet. @param {HTMLElement} text */
function layOutAid(text) {
  const sheet = h("div", { class: "aid-sheet" });
  for (const element of [...text.children]) {
    if (element.matches("h4")) sheet.append(h("div"));
    sheet.lastElementChild?.append(element);
  }
  text.append(sheet);
}

function printButton() {
  const printAid = () => {
    const root = document.documentElement.classList;
    root.add("only-aid");
    addEventListener("afterprint", () => root.remove("only-aid"), { once: true });
    print();
  };
  return h("button", { type: "button", class: "button print-aid", onclick: printAid }, t("Print this sheet"));
}
