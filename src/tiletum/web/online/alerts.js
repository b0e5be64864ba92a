// Tells a player who is looking elsewhere that it is their turn, by the tab's title and a chime.

import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { onChange, watch } from "../lib/reactive.js";
import { sound, wakeSound } from "../lib/sound.js";
import { recall, remember } from "../lib/storage.js";
import { store } from "../lib/store.js";
import { seatNames } from "../widgets/names.js";
import { pushSwitch } from "../widgets/push-switch.js";

const wanted = { sound: false, ...recall("alerts", {}) };
/** Null until the table is known, since opening the page on one's turn calls for no alert. @type {boolean | null} */
let wasMyTurn = null;

/** It follows the table rather than the board, whose animations stand still in a hidden tab. */
export function watchTurns() {
  onChange(() => store.table && isMyTurn(), () => {
    const mine = isMyTurn();
    if (mine && wasMyTurn === false && wanted.sound) chime();
    wasMyTurn = mine;
  });
  watch(showTitle);
}

export function alertSettings() {
  /** @param {Event} event */
  const onchange = (event) => {
    wanted.sound = /** @type {HTMLInputElement} */ (event.target).checked;
    remember("alerts", wanted);
    if (wanted.sound) chime();
  };
  return h(
    "div",
    null,
    store.table?.group && pushSwitch(),
    h(
      "label",
      { class: "check" },
      h("input", { type: "checkbox", name: "sound", checked: wanted.sound, onchange }),
      t("Ring a bell when it is my turn"),
    ),
  );
}

function isMyTurn() {
  return store.table?.status === "playing" && store.me.seats.includes(store.toMove ?? -1);
}

function showTitle() {
  const { table } = store;
  if (!table) return;
  const status = isMyTurn()
    ? `● ${t("Your turn")}`
    : table.status === "playing"
    ? t("{name} to play", { name: isolate(seatNames(table.seats)[store.toMove ?? 0]) })
    : { waiting: t("Waiting for players"), closed: t("Closed"), over: t("Final scores") }[table.status];
  document.title = store.fault ? "Tiletum" : `${status} · ${table.title ? isolate(table.title) : "Tiletum"}`;
}

/** It was asked for, so it rings even when the table's sounds are turned off. */
async function chime() {
  // A page that has not been touched must stay silent, and a bell kept for later would only confuse.
  if (!navigator.userActivation.hasBeenActive) return;
  await wakeSound();
  sound("chime", { volume: 1 });
}
