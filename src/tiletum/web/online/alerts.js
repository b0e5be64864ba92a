// Tells a player who is looking elsewhere that it is their turn: tab title, chime and notification.

import { h, LiveElement, patch } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { onChange, watch } from "../lib/reactive.js";
import { recall, remember } from "../lib/storage.js";
import { store } from "../lib/store.js";
import { seatNames } from "../widgets/names.js";

const CHIME_HZ = [784, 1175];

const wanted = { sound: false, notify: false, ...recall("alerts", {}) };
/** Null until the table is known, since opening the page on one's turn calls for no alert. @type {boolean | null} */
let wasMyTurn = null;
/** @type {AudioContext | undefined} */
let audio;
/** @type {Notification | undefined} */
let notification;

/** It follows the table rather than the board, whose animations stand still in a hidden tab. */
export function watchTurns() {
  onChange(() => store.table && isMyTurn(), () => {
    const mine = isMyTurn();
    if (mine && wasMyTurn === false) callPlayer();
    if (!mine) notification?.close();
    wasMyTurn = mine;
  });
  watch(showTitle);
  addEventListener("focus", () => notification?.close());
}

export function alertSettings() {
  return h(/** @type {"div"} */ ("turn-alerts"));
}

class TurnAlerts extends LiveElement {
  /** @override */
  render() {
    const obstacle = whyNoNotifications();
    patch(
      this,
      this.#tick("sound", t("Ring a bell when it is my turn"), false),
      this.#tick("notify", t("Notify me when it is my turn"), !!obstacle),
      obstacle && h("small", { class: "muted" }, obstacle),
    );
  }

  /**
   * @param {keyof typeof wanted} name
   * @param {string} label
   * @param {boolean} disabled
   */
  #tick(name, label, disabled) {
    /** @param {Event} event */
    const onchange = async (event) => {
      const box = /** @type {HTMLInputElement} */ (event.target);
      if (box.checked && name === "sound") chime();
      if (box.checked && name === "notify") {
        box.checked = await Notification.requestPermission() === "granted";
      }
      wanted[name] = box.checked;
      remember("alerts", wanted);
      this.render();
    };
    const checked = wanted[name] && (name === "sound" || mayNotify());
    return h(
      "label",
      { class: "check" },
      h("input", { type: "checkbox", name, checked, disabled, onchange }),
      label,
    );
  }
}

customElements.define("turn-alerts", TurnAlerts);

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
  document.title = `${status} · Tiletum`;
}

function callPlayer() {
  if (wanted.sound) chime();
  if (!wanted.notify || !mayNotify() || document.hasFocus()) return;
  const body = seatNames(store.table?.seats ?? []).map(isolate).join(", ");
  notification = new Notification(`${t("Your turn")} · Tiletum`, {
    body,
    tag: store.id,
    icon: "/static/art/favicon.svg",
  });
  notification.onclick = () => focus();
}

function mayNotify() {
  return !whyNoNotifications() && Notification.permission === "granted";
}

function whyNoNotifications() {
  if (!isSecureContext) return t("Browsers allow notifications only at an https:// address.");
  // On Android the class is there, but only a service worker may use it.
  if (!("Notification" in globalThis) || /Android/.test(navigator.userAgent)) {
    return t("This browser cannot show notifications from a page.");
  }
  return Notification.permission === "denied" && t("Notifications are blocked in this browser's settings.");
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
