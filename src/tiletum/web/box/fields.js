// Draws the server's fields. What each one means, and what may go in it, is the server's to say.

import { icon } from "../art/icons.js";
import { tileFace } from "../art/tiles.js";
import { h, single } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { edit, valueOf } from "./state.js";

/** @import { Child, Props } from "../lib/dom.js" */
/** @import { Editor, Field, FieldGroup } from "../lib/shapes.js" */
/** `town` is the one chosen on the map. @typedef {{ editor: Editor, town: string }} Setting */

const LONGEST_TEXT = 80;
const NUDGE = 2;

/**
 * @param {FieldGroup} group
 * @param {Setting} setting
 * @returns {HTMLElement}
 */
export function fieldGroup(group, setting) {
  const { id, title, look, tile, remove } = group;
  const items = group.items.filter((item) => look !== "by-town" || item.town === setting.town || item.faults);
  const copies = look === "tiles" && items.reduce((sum, item) => sum + (isCount(item) ? item.value : 0), 0);
  const head = title && h(
    "div",
    { class: "group-head" },
    tile && tileFace(setting.editor.printed.components, tile),
    h("b", null, h("bdi", null, title)),
    copies !== false && h("small", { class: "muted" }, tn("{n} tile", "{n} tiles", copies)),
    removeButton(remove, title),
  );
  return h(
    "div",
    { key: id, class: "field-group", role: title && "group", "aria-label": title, "data-group": id },
    head,
    faultsOf(group),
    h(
      "div",
      { class: ["group-items", look] },
      items.map((item) => item.kind === "group" ? fieldGroup(item, setting) : field(item, setting.editor)),
    ),
  );
}

/**
 * @param {Field} given
 * @param {Editor} editor
 */
export function field(given, editor) {
  const { id, kind, label, icon: picture, tile, remove, was } = given;
  const props = {
    key: id,
    class: ["edit", `edit-${kind}`, was !== undefined && "changed"],
    "data-field": id,
  };
  if (kind === "button") {
    return h(
      "button",
      { ...props, class: "button adder", onclick: () => edit(id) },
      icon(picture ?? ""),
      label,
    );
  }
  if (kind === "switch") return h("label", { ...props, class: ["check", ...props.class] }, tick(given));
  if (kind === "choice" && given.value === undefined) {
    return h("div", { ...props, class: "adder" }, menu(given, editor));
  }
  const controls = { number: stepper, count: stepper, text, new: namer, choice: menu, place: arrows };
  return h(
    "div",
    props,
    h(
      "span",
      { class: "edit-label" },
      tile ? tileFace(editor.printed.components, tile) : picture && icon(picture),
      h(
        "span",
        null,
        h("bdi", null, label),
        was !== undefined && h("small", null, t("Standard: {value}", { value: was })),
      ),
    ),
    controls[kind](given, editor),
    removeButton(remove, label),
    faultsOf(given),
  );
}

/**
 * @param {Field | FieldGroup} item
 * @returns {item is Field}
 */
function isCount(item) {
  return item.kind === "count";
}

/** @param {Field | FieldGroup} item */
function faultsOf({ id, faults }) {
  return faults &&
    h("p", { id: `faults-${id}`, class: "fault", role: "alert" }, icon("warning"), faults.join(" "));
}

/**
 * @param {string | undefined} id
 * @param {string} thing
 */
function removeButton(id, thing) {
  const label = t("Remove: {thing}", { thing });
  const props = { class: "button quiet square remove", "aria-label": label, "data-field": id };
  return id && h("button", { ...props, onclick: single(() => edit(id)) }, icon("close"));
}

/**
 * @param {Field} field
 * @returns {Props}
 */
function described({ id, label, faults }) {
  const fault = faults && { "aria-invalid": true, "aria-describedby": `faults-${id}` };
  return { class: "field", "data-bound": true, "aria-label": label, ...fault };
}

/** @param {Event} event */
function entered(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * @param {Field} field
 * @param {Props} [more]
 */
function input(field, more) {
  return h("input", {
    ...described(field),
    value: valueOf(field),
    maxlength: LONGEST_TEXT,
    autocomplete: "off",
    oninput: (/** @type {Event} */ event) => edit(field.id, entered(event)),
    ...more,
  });
}

/** @param {Field} field */
function text(field) {
  return input(field, { dir: "auto" });
}

/** @param {Field} field */
function stepper(field) {
  const { id, kind, label, low = 0, high = 0 } = field;
  const value = Number(valueOf(field));
  /** @type {(by: number, name: string, words: string) => HTMLElement} */
  const button = (by, name, words) => {
    const next = Math.max(low, Math.min(high, Math.round(value || 0) + by));
    const onclick = () => {
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur(); // Safari would not
      if (next !== value) edit(id, kind === "count" ? next : String(next));
    };
    const props = { "aria-label": words, "aria-disabled": next === value, "data-by": by };
    return h("button", { class: "button square", ...props, onclick }, icon(name));
  };
  return h(
    "span",
    { class: "stepper" },
    button(-1, "minus", t("One less: {thing}", { thing: label })),
    kind === "count" ? h("output", null, value) : input(field, {
      inputmode: low < 0 ? null : "numeric", // a phone's number pad has no minus sign
      onfocus: (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select(),
    }),
    button(1, "plus", t("One more: {thing}", { thing: label })),
  );
}

/** @param {Field} field */
function tick(field) {
  const { id, label, icon: picture } = field;
  const checked = !!valueOf(field);
  const onchange = () => edit(id, !checked);
  return [
    h("input", { type: "checkbox", "data-bound": true, checked, onchange }),
    picture && icon(picture),
    h("bdi", null, label),
  ];
}

/**
 * @param {Field} field one with no value adds what is chosen
 * @param {Editor} editor
 */
function menu(field, { menus }) {
  const adds = field.value === undefined;
  const onchange = (/** @type {Event} */ event) => edit(field.id, entered(event));
  return h(
    "select",
    { ...described(field), onchange },
    adds && h("option", { selected: true, disabled: true }, field.label),
    menus[field.menu ?? ""].map(({ value, label }) =>
      h("option", { value, selected: !adds && value === valueOf(field) }, label)
    ),
  );
}

/** @param {Field} field */
function namer({ id, label }) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    edit(id, new FormData(form).get("name"));
    form.reset();
  };
  const props = {
    name: "name",
    required: true,
    pattern: ".*\\S.*",
    maxlength: LONGEST_TEXT,
    autocomplete: "off",
  };
  return h(
    "form",
    { onsubmit },
    h("input", { class: "field", dir: "auto", "aria-label": label, placeholder: t("Its name"), ...props }),
    h("button", { class: "button" }, icon("plus"), t("Add")),
  );
}

/** @param {Field} field */
function arrows(field) {
  const at = /** @type {number[]} */ (valueOf(field));
  const ways = { west: t("West"), north: t("North"), south: t("South"), east: t("East") };
  const steps = { west: [-1, 0], north: [0, -1], south: [0, 1], east: [1, 0] };
  const buttons = Object.entries(ways).map(([way, words]) => {
    const step = steps[/** @type {keyof steps} */ (way)];
    const next = at.map((part, axis) => Math.max(0, Math.min(100, Math.round(part) + step[axis] * NUDGE)));
    const props = { class: ["button square", way], "aria-label": words, onclick: () => edit(field.id, next) };
    return h("button", props, icon("arrow"));
  });
  return h("span", { class: "stepper arrows" }, buttons);
}
