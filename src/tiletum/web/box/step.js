// One page of a step: a picture of the part, and its fields.

import { icon } from "../art/icons.js";
import { h, single } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { townFace } from "../printed/map.js";
import * as parts from "../printed/parts.js";
import { pointed } from "./board.js";
import { fieldGroup } from "./fields.js";
import { edit, valueOf } from "./state.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Editor, EditorPage, EditorStep, Printed } from "../lib/shapes.js" */
/** @typedef {{ step: EditorStep, page: EditorPage }} Stop */

/** By page. The tiles are their own pictures. @type {Record<string, (printed: Printed) => Child>} */
const PICTURES = {
  fairs: parts.fairSpaces,
  king: parts.kingTrack,
  offer: parts.offerPlaces,
  contracts: parts.contractSpaces,
  "cathedrals/costs": parts.costTiles,
  "cathedrals/tiles": parts.cathedralTiles,
  "fair-tiles": parts.fairTiles,
};
const ON_THE_MAP = ["roads", "places"];

/**
 * @param {Editor} editor
 * @param {Stop} stop
 * @param {Child} map where it has no place beside the form
 */
export function stepPage(editor, { step, page }, map) {
  const { printed } = editor;
  const { town } = page.fields;
  const closeUp = town &&
    h(
      "div",
      { class: "printed-part close-up", "aria-hidden": true },
      h("span", { class: "town small-tiles" }, townFace(printed, town)),
    );
  return [
    h("h1", { tabindex: -1 }, icon(step.icon), step.title),
    h("p", { class: "about" }, step.about),
    step.pages.length > 1 && pagePicker(step, page),
    closeUp || PICTURES[page.id]?.(printed),
    step.id === "roads" && h("p", { key: "news", class: "road-news", role: "status" }, roadNews(printed)),
    ON_THE_MAP.includes(step.id) && [map, townPicker(editor)],
    fieldGroup({ ...page.fields, id: page.id }, { editor, town: pointed.town }),
    page.checked !== null && checkedBox(page),
  ];
}

/**
 * @param {EditorStep} step
 * @param {EditorPage} page
 */
function pagePicker({ title, pages }, page) {
  const onchange = (/** @type {Event} */ event) =>
    location.hash = /** @type {HTMLSelectElement} */ (event.target).value;
  const options = pages.map(({ id, title, checked, faults }, at) => {
    const mark = faults.length ? " ⚠" : checked ? " ✓" : "";
    return h(
      "option",
      { value: id, selected: id === page.id },
      `${at + 1}/${pages.length} · ${title}${mark}`,
    );
  });
  return h("select", {
    key: "page",
    class: "field picker",
    "data-bound": true,
    "aria-label": title,
    onchange,
  }, options);
}

/** @param {Editor} editor */
function townPicker({ menus }) {
  const onchange = (/** @type {Event} */ event) =>
    pointed.town = /** @type {HTMLSelectElement} */ (event.target).value;
  const label = t("Choose a town");
  const options = [{ value: "", label }, ...menus.places].map(({ value, label }) =>
    h("option", { value, selected: value === pointed.town }, label)
  );
  return h("select", {
    key: "town",
    class: "field picker",
    "data-bound": true,
    "aria-label": label,
    onchange,
  }, options);
}

/** @param {Printed} printed */
function roadNews({ components }) {
  const town = components.towns[pointed.town];
  if (!town) return pointed.news || t("Choose the first town.");
  return t("{town}: now choose the other end, or this again to cancel.", { town: isolate(town.name) });
}

/** @param {EditorPage} page */
function checkedBox(page) {
  const id = `check:${page.id}`;
  const checked = !!valueOf({ id, value: page.checked });
  return h(
    "label",
    { key: "checked", class: "check" },
    h("input", {
      type: "checkbox",
      name: "checked",
      "data-bound": true,
      checked,
      onchange: () => edit(id, !checked),
    }),
    t("I have checked this against my box"),
  );
}

/**
 * The main button, which leads through all that is left to check.
 * @param {Stop[]} stops
 * @param {Stop} [stop] none on the first screen
 */
export function onward(stops, stop) {
  const later = stops.slice(stop ? stops.indexOf(stop) + 1 : 0);
  const next = later.find(({ page }) => valueOf({ id: `check:${page.id}`, value: page.checked }) === false);
  const isToCheck = !!stop && stop.page.checked !== null;
  if (!isToCheck && (stop || !next)) return null;
  const onclick = () => {
    if (stop?.page.faults.length) {
      document.querySelector(".fault")?.scrollIntoView({ block: "center" });
      return;
    }
    if (stop) edit(`check:${stop.page.id}`, true);
    location.hash = next?.page.id ?? "";
  };
  const label = stop ? t("Checked") : stops.some(({ page }) => page.checked) ? t("Go on") : t("Begin");
  return h(
    "button",
    { key: "onward", class: "button primary onward", "data-action": "onward", onclick: single(onclick) },
    stop?.page.faults.length ? [icon("warning"), t("See the fault")] : [label, icon("next")],
  );
}
