// The board as the draft has it, and what touching its towns does at each step.

import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { observed } from "../lib/reactive.js";
import { PrintedMap } from "../printed/map.js";
import { contractSpaces, fairSpaces, kingTrack, offerPlaces } from "../printed/parts.js";
import { box, edit, refresh } from "./state.js";

/** @import { Editor, EditorPage, Field, FieldGroup } from "../lib/shapes.js" */
/** @import { MapView } from "../printed/map.js" */

const TABLE_SIZES = [2, 3, 4];

export const map = new PrintedMap();

export const pointed = observed({
  /** The town whose fields show, at the steps that are by town. */
  town: "",
  /** What the last two towns did to their road. */
  news: "",
});

/**
 * @param {Editor} editor
 * @param {string} stepId
 * @param {EditorPage} [page]
 */
export function showMap(editor, stepId, page) {
  const { printed, steps } = editor;
  const roads = steps.find(({ id }) => id === "roads")?.pages[0].fields.items ?? [];
  const townPages = steps.find(({ id }) => id === "towns")?.pages ?? [];
  /** @type {Record<string, Partial<MapView>>} */
  const uses = {
    roads: { chosen: pointed.town, choose: (town) => chooseEnd(editor, roads, town) },
    places: {
      chosen: pointed.town,
      choose: (town) => pointed.town = town,
      move: (town, at) => edit(`map.towns.${pointed.town = town}.at`, at),
    },
  };
  /** @type {Partial<MapView>} */
  const usual = {
    chosen: page?.fields.town,
    choose(town) {
      const its = townPages.find(({ fields }) => fields.town === town);
      if (its) location.hash = its.id;
    },
  };
  const faulty = [
    ...roads.filter(({ faults }) => faults),
    ...townPages.filter(({ faults }) => faults.length).map(({ fields }) => fields),
  ].map(({ town }) => town ?? "");
  map.show({ printed, faulty, ...uses[stepId] ?? usual });
}

/**
 * @param {Editor} editor
 * @param {(Field | FieldGroup)[]} roads a group for each town
 * @param {string} town
 */
function chooseEnd({ printed }, roads, town) {
  const first = pointed.town;
  [pointed.town, pointed.news] = [first ? "" : town, ""];
  const from = roads.find((each) => each.town === first);
  if (!from || first === town) return;
  const road = fieldsIn(from).find((each) => each.town === town);
  if (road) edit(road.id, false);
  else edit(`roads:${first}`, town);
  const [one, other] = [first, town].map((id) => isolate(printed.components.towns[id].name));
  pointed.news = road
    ? t("Road removed: {one} – {other}", { one, other })
    : t("Road added: {one} – {other}", { one, other });
}

/**
 * @param {Field | FieldGroup} item
 * @returns {Field[]}
 */
function fieldsIn(item) {
  return item.kind === "group" ? item.items.flatMap(fieldsIn) : [item];
}

/** @param {Editor} editor */
export function restOfBoard({ printed }) {
  return [
    kingTrack(printed),
    h("div", { class: "strips" }, fairSpaces(printed), offerPlaces(printed), contractSpaces(printed)),
  ];
}

export function tableSize() {
  const buttons = TABLE_SIZES.map((n) => {
    const onclick = () => {
      box.players = n;
      refresh();
    };
    return h(
      "button",
      { "aria-pressed": n === box.players, "aria-label": t("{n} players", { n }), onclick },
      n,
    );
  });
  const label = t("The map for this many players");
  return h(
    "div",
    { key: "size", class: "table-size" },
    h("span", { "aria-hidden": true }, label),
    h("div", { class: "segments", role: "group", "aria-label": label }, buttons),
  );
}
