// The table's menu: where else to go, the language and the settings.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { changeSetting, settings } from "../lib/settings.js";
import { sound, wakeSound } from "../lib/sound.js";
import { store } from "../lib/store.js";
import { downloadRecord } from "../story/again.js";
import { openDialog } from "../widgets/dialog.js";
import { languageSwitch } from "../widgets/header.js";
import { rulesUrl, toastError } from "../widgets/notice.js";
import { cornerItems, menuItems, settingRows, waysBack } from "./extensions.js";

/** @import { MenuItem } from "./extensions.js" */

export function cornerButtons() {
  const back = waysBack.map((way) => way()).find(Boolean);
  const { icon: name, label, href } = back ?? { icon: "book", label: t("Rule book"), href: rulesUrl() };
  return [
    cornerItems.map((draw) => draw()),
    h(
      "a",
      {
        class: ["button dark square", back ? "way-back" : "rules"],
        href,
        target: back ? null : "tiletum-rules",
        "aria-label": label,
        "data-tip": label,
      },
      icon(name),
    ),
    h(
      "button",
      { class: "button dark", "data-control": "menu", onclick: openMenu },
      icon("menu"),
      h("span", { class: "wordy" }, t("Menu")),
    ),
  ];
}

function openMenu() {
  openDialog({ title: () => t("Menu"), class: "menu" }, (close) => [
    h("div", { class: "menu-items" }, items().map((item) => item && entry(item, close))),
    h("h3", null, t("Settings")),
    languageSwitch(),
    h(
      "div",
      null,
      volumeControl(),
      "vibrate" in navigator && toggle("vibrate", t("Vibrate lightly at my moves")),
      toggle("confirm", t("Ask before wasteful or final moves")),
      toggle("animate", t("Animate moves")),
      toggle("brisk", t("Play out the others' turns quickly")),
      toggle(
        "shortcuts",
        t("Keyboard shortcuts: E ends the turn, F finishes an extra action, M lists all moves, / types one, S skips"),
      ),
      settingRows.map((draw) => draw()),
    ),
  ]);
}

/** @returns {(MenuItem | null | false)[]} */
function items() {
  return [
    ...waysBack.map((way) => way()),
    { icon: "home", label: t("Home"), href: "/" },
    { icon: "book", label: t("Rule book"), href: rulesUrl() },
    store.me.can_export && !!store.scene &&
    {
      icon: "download",
      label: t("Download the record"),
      action: () => downloadRecord(store.id).catch(toastError),
    },
    ...menuItems.map((item) => item()),
  ];
}

/**
 * @param {MenuItem} item
 * @param {() => void} close
 */
function entry({ icon: name, label, href, action }, close) {
  if (href) return h("a", { class: "button", href }, icon(name), label);
  const onclick = () => {
    close();
    action?.();
  };
  return h("button", { class: "button", onclick }, icon(name), label);
}

function volumeControl() {
  /** @param {Event} event */
  const onchange = async (event) => {
    changeSetting("volume", /** @type {HTMLInputElement} */ (event.target).valueAsNumber);
    await wakeSound();
    sound("coins");
  };
  const props = {
    type: "range",
    name: "volume",
    min: 0,
    max: 1,
    step: 0.1,
    value: settings.volume,
    onchange,
  };
  return h("label", { class: "check volume" }, icon("volume"), t("Sound"), h("input", props));
}

/**
 * @param {Exclude<keyof typeof settings, "volume">} name
 * @param {string} label
 */
function toggle(name, label) {
  /** @param {Event} event */
  const onchange = (event) => changeSetting(name, /** @type {HTMLInputElement} */ (event.target).checked);
  return h(
    "label",
    { class: `check setting-${name}` },
    h("input", { type: "checkbox", name, checked: settings[name], onchange }),
    label,
  );
}
