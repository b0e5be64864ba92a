// Tells a player who is looking elsewhere that it is their turn: tab title, chime and notification.

import { seatNames } from "../home/names.js";
import { h, patch } from "../lib/dom.js";
import { isolate, onLanguage, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { session } from "../table/session.js";

const CHIME_HZ = [784, 1175];

const wishes = { sound: false, notify: false, ...recall("alerts", {}) };
/** Null until the table is known, since opening the page on one's turn calls for no alert. @type {boolean | null} */
let wasMyTurn = null;
/** @type {AudioContext | undefined} */
let audio;
/** @type {Notification | undefined} */
let notification;

/** It follows the table rather than the board, whose animations stand still in a hidden tab. */
export function watchTurns() {
  session.addEventListener("table", () => {
    const mine = isMyTurn();
    if (mine && wasMyTurn === false) callPlayer();
    if (!mine) notification?.close();
    wasMyTurn = mine;
    showTitle();
  });
  onLanguage(showTitle);
  addEventListener("focus", () => notification?.close());
}

export function alertSettings() {
  return h(/** @type {"div"} */ ("turn-alerts"));
}

class TurnAlerts extends HTMLElement {
  connectedCallback() {
    this.#draw();
    this.stopListening = onLanguage(() => this.#draw());
  }

  disconnectedCallback() {
    this.stopListening?.();
  }

  #draw() {
    const obstacle = whyNoNotifications();
    patch(
      this,
      this.#tick("sound", t("Ring a bell when it is my turn"), false),
      this.#tick("notify", t("Notify me when it is my turn"), !!obstacle),
      obstacle && h("small", { class: "muted" }, obstacle),
    );
  }

  /**
   * @param {keyof typeof wishes} name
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
      wishes[name] = box.checked;
      remember("alerts", wishes);
      this.#draw();
    };
    const checked = wishes[name] && (name === "sound" || mayNotify());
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
  return session.table?.status === "playing" && session.me.seats.includes(session.table.view.to_move);
}

function showTitle() {
  const { table } = session;
  if (!table) return;
  const standing = isMyTurn()
    ? `● ${t("Your turn")}`
    : table.status === "playing"
    ? t("{name} to play", { name: isolate(seatNames(table.seats)[table.view.to_move]) })
    : { waiting: t("Waiting for players"), closed: t("Closed"), over: t("Final scores") }[table.status];
  document.title = `${standing} · Tiletum`;
}

function callPlayer() {
  if (wishes.sound) chime();
  if (!wishes.notify || !mayNotify() || document.hasFocus()) return;
  const body = seatNames(session.table?.seats ?? []).map(isolate).join(", ");
  notification = new Notification(`${t("Your turn")} · Tiletum`, {
    body,
    tag: session.id,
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
