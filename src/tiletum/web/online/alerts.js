// Tells a player who is looking elsewhere that it is their turn, by the tab's title and a chime.

import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { onChange, watch } from "../lib/reactive.js";
import { recall, remember } from "../lib/storage.js";
import { store } from "../lib/store.js";
import { seatNames } from "../widgets/names.js";
import { pushSwitch } from "../widgets/push-switch.js";

const CHIME_HZ = [784, 1175];

const wanted = { sound: false, ...recall("alerts", {}) };
/** Null until the table is known, since opening the page on one's turn calls for no alert. @type {boolean | null} */
let wasMyTurn = null;
/** @type {AudioContext | undefined} */
let audio;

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

async function chime() {
  audio ??= new AudioContext();
  // A page that has not been touched must stay silent, and a bell kept for later would only confuse.
  if (navigator.userActivation?.hasBeenActive === false) return;
  await audio.resume();
  for (const [stroke, frequency] of CHIME_HZ.entries()) {
    const start = audio.currentTime + stroke * 0.16;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.25, start + 0.01)
      .exponentialRampToValueAtTime(0.001, start + 1.2);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1.2);
  }
}
