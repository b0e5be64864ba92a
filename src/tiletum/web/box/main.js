// The pack editor's page. The address names the page of the form that is open, so that Back works.

import { icon } from "../art/icons.js";
import { find, h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadLanguage, onLanguage } from "../lib/language.js";
import { flush, observed, onChange, watch } from "../lib/reactive.js";
import { map, pointed, restOfBoard, showMap, tableSize } from "./board.js";
import { fileButtons, openFile, overview, saveButton } from "./overview.js";
import { box, redo, refresh, start, undo } from "./state.js";
import { onward, stepPage } from "./step.js";
import "../widgets/header.js";

/** As in box.css. */
const ROOM_BESIDE = matchMedia("(min-width: 800px) and (min-aspect-ratio: 1)");
const TALL = matchMedia("(min-height: 1000px)");

const place = observed({ hash: location.hash, ...room() });

function room() {
  return { hasRoomBeside: ROOM_BESIDE.matches, isTall: TALL.matches };
}

function allStops() {
  return box.editor?.steps.flatMap((step) => step.pages.map((page) => ({ step, page }))) ?? [];
}

/** @param {import("./step.js").Stop[]} stops */
function openStop(stops) {
  return stops.find(({ page }) => encodeURI(`#${page.id}`) === place.hash);
}

function draw() {
  const { editor, trouble, isStored } = box;
  const stops = allStops();
  const stop = openStop(stops);
  document.title = [stop?.step.title, t("My box"), "Tiletum"].filter(Boolean).join(" · ");
  if (editor) showMap(editor, stop?.step.id ?? "", stop?.page);
  const { hasRoomBeside, isTall } = place;
  const above = editor && !hasRoomBeside && isTall &&
    h("section", { key: "above", class: "above", "aria-label": t("The board") }, map, tableSize());
  const form = !editor
    ? trouble && [h("h1", null, t("My box")), fileButtons()]
    : stop
    ? stepPage(editor, stop, !hasRoomBeside && !isTall && map)
    : overview(editor);
  patch(
    find("#box"),
    above,
    h(
      "section",
      { key: "form", class: "form panel" },
      trouble && h("p", { class: "problem", role: "alert" }, trouble, " ", t("Your draft is kept.")),
      !isStored &&
        h(
          "p",
          { class: "problem", role: "alert" },
          t("This browser is not keeping your draft. Save or download it."),
        ),
      h("div", { class: "form-page stack" }, form),
      h(
        "nav",
        { class: "form-bar", "aria-label": t("Steps") },
        stop && h("a", { class: "button", href: "#", "data-action": "steps" }, icon("list"), t("Steps")),
        barButton("undo", t("Undo"), !box.past.length && !box.waiting.length, undo),
        barButton("redo", t("Redo"), !box.undone.length, redo),
        h("span", { class: "gap" }),
        !stop && editor && box.isUnsaved && saveButton(editor, t("Save")),
        onward(stops, stop),
      ),
    ),
    editor && hasRoomBeside &&
      h("section", { class: "beside", "aria-label": t("The board") }, map, tableSize(), restOfBoard(editor)),
  );
  find("#box").ariaBusy = String(!editor || box.waiting.length > 0);
}

/** @type {(action: string, label: string, isOff: boolean, onclick: () => unknown) => HTMLElement} */
function barButton(action, label, isOff, onclick) {
  const props = { "data-action": action, "aria-label": label, title: label, "aria-disabled": isOff, onclick };
  return h("button", { key: action, class: ["button square", action], ...props }, icon("undo"));
}

function turnPage() {
  place.hash = location.hash;
  pointed.town = pointed.news = "";
  flush();
  find(".form-page").scrollTo(0, 0);
  /** @type {HTMLElement | null} */ (document.querySelector("h1"))?.focus({ preventScroll: true });
  map.sheet.centreOn(openStop(allStops())?.page.fields.town ?? box.editor?.printed.components.start ?? "");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  (event.shiftKey ? redo : undo)();
}

await loadLanguage();
await start();
watch(draw);
turnPage();
onLanguage(refresh);
onChange(() => box.undone, () => box.undone.length && (pointed.news = ""));
addEventListener("resize", () => Object.assign(place, room()));
addEventListener("hashchange", turnPage);
addEventListener("keydown", onKey);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  openFile(file);
});
