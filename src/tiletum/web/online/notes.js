// `<turn-notes>`, in the prompt: the time left, and what a player can do while it is another's turn.

import { icon } from "../art/icons.js";
import { h, LiveElement, patch } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { myGames, player } from "../lib/player.js";
import { push, turnOnPush, whyNoPush } from "../lib/push.js";
import { observed, onChange } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { timeLeft } from "../lib/time.js";
import { request } from "../lib/transport.js";
import { rematch } from "../story/again.js";
import { refresh } from "../table/session.js";
import { reach, showLink } from "../widgets/link.js";
import { seatNames } from "../widgets/names.js";
import { toast } from "../widgets/notice.js";
import { submit } from "../widgets/submit.js";
import { group, secondsLeft } from "./group.js";
import { presence } from "./presence.js";

const URGENT = 0.25; // of a turn's time

/** The player's other tables where it is their turn, the most urgent first. */
const others = observed({ waiting: /** @type {string[]} */ ([]) });

export function watchOtherGames() {
  onChange(
    () => store.table?.group && presence.looking && isWaiting() && store.table.turn_version,
    async () => {
      if (!store.table?.group || !isWaiting() || player.forgetful) return;
      const games = await myGames().catch(() => []);
      others.waiting = games.filter((game) => game.your_turn && !game.hidden && game.id !== store.id).map((
        { id },
      ) => id);
    },
  );
}

export function turnNotes() {
  return store.table?.group && h(/** @type {"div"} */ ("turn-notes"), { key: "notes" });
}

class TurnNotes extends LiveElement {
  /** @override */
  render() {
    const { table } = store;
    const left = table?.status === "playing" && mover() ? secondsLeft() : null;
    const isUrgent = left !== null && left < URGENT * (table?.turn_seconds ?? 0);
    patch(
      this,
      left !== null && h("small", { class: ["clock", isUrgent && "urgent"] }, icon("clock"), timeLeft(left)),
      isWaiting() && [
        left !== null && left <= 0 && button("overdue", "bot", t("Let a bot play it"), callOverdue),
        table?.rematch &&
        button("join-rematch", "restart", t("Join the rematch"), () => submit(() => rematch(store.id))),
        nextGame(),
        ...left !== null && left > 0 ? [tellNext(), notifyMe()] : [],
      ].filter(Boolean).slice(0, 2),
    );
  }
}

customElements.define("turn-notes", TurnNotes);

function isWaiting() {
  const { table, me, toMove } = store;
  return me.seats.length > 0 && !!table?.started && !me.seats.includes(toMove ?? -1);
}

/** The person whose turn it is, unless a bot has it. */
function mover() {
  const { table, toMove } = store;
  const isPerson = table && toMove !== null && !table.overdue && !table.seats[toMove].bot;
  return isPerson ? { seat: toMove, name: isolate(seatNames(table.seats)[toMove]) } : null;
}

function callOverdue() {
  const body = { version: store.table?.version };
  submit(() => request(`/api/tables/${store.id}/overdue`, { token: store.token, body }).then(refresh));
}

function nextGame() {
  const [id] = others.waiting;
  return id && h(
    "a",
    { key: "next", class: "button dark", "data-action": "next-game", href: `/t/${id}` },
    icon("next"),
    t("Next game ({n})", { n: others.waiting.length }),
  );
}

function notifyMe() {
  const hasNone = !store.me.seats.some((seat) => group.notified.includes(seat));
  const turnOn = async () => {
    await turnOnPush();
    toast(push.problem || t("You will be told of your turn, even with this page closed."), {
      error: !push.on,
    });
  };
  return hasNone && push.on === false && !push.problem && !whyNoPush() &&
    button("notify", "bell", t("Notify me"), turnOn);
}

/** For a friend whom no notice reaches. */
function tellNext() {
  const next = mover();
  if (!next || group.notified.includes(next.seat)) return null;
  const text = t("{name}, it is your turn in Tiletum:", next);
  const path = `/t/${store.id}`;
  const share = async () => {
    const url = (await reach()).origin + path;
    if ("share" in navigator) return navigator.share({ text, url }).catch(() => {}); // or think better of it
    const about = t("No notice reaches {name}. Here is a message to send them.", next);
    showLink(t("Tell {name}", next), about, path, text);
  };
  return button("tell", "upload", t("Tell {name}", next), share);
}

/**
 * @param {string} action
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} onclick
 */
function button(action, picture, label, onclick) {
  const props = { key: action, class: "button dark", "data-action": action, onclick };
  return h("button", props, icon(picture), h("span", null, label));
}
