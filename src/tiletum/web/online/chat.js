// The table's chat: in the waiting room, and later in a panel beside the board.

import { icon } from "../art/icons.js";
import { nameTag } from "../art/pieces.js";
import { h, LiveElement, patch } from "../lib/dom.js";
import { isolate, t, tn } from "../lib/i18n.js";
import { observed, onChange, watch } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { age } from "../lib/time.js";
import { request } from "../lib/transport.js";
import { seatNames } from "../widgets/names.js";
import { dismissToast, toast } from "../widgets/notice.js";
import { group, lastNumber, refreshGroup } from "./group.js";
import { presence } from "./presence.js";

/** @import { ChatLine } from "../lib/shapes.js" */

const LONGEST = 500;
const PREVIEW = 80;
const SAME_BREATH = 300; // seconds within which one player's messages go under one name

const state = observed({ open: false, problem: "" });
const panel = h("aside", { class: "chat-panel panel", popover: "manual", "aria-labelledby": "chat-title" });
/** It outlives the field, which goes when the panel is closed or the game starts. */
let draft = "";

class TableChat extends LiveElement {
  #sending = false;

  /** @override */
  render() {
    const { chat } = group;
    const lines = chat.length
      ? h("ul", { class: "plain-list" }, chat.map((line, at) => drawLine(line, chat[at - 1])))
      : h("p", { class: "muted" }, t("No messages yet. Anyone who watches this table can read them."));
    patch(
      this,
      h("div", { class: "chat-lines", role: "log", tabindex: 0, "aria-label": t("Chat") }, lines),
      state.problem && h("p", { class: "problem", role: "alert" }, state.problem),
      store.me.seats.length > 0 && h(
        "form",
        { class: "link-row", onsubmit: (/** @type {Event} */ event) => this.#send(event) },
        h("input", {
          class: "field",
          name: "message",
          value: draft,
          oninput: (/** @type {Event} */ event) =>
            draft = /** @type {HTMLInputElement} */ (event.target).value,
          dir: "auto",
          maxlength: LONGEST,
          autocomplete: "off",
          enterkeyhint: "send",
          placeholder: t("Write a message"),
          "aria-label": t("Write a message"),
        }),
        h("button", { class: "button primary square", "aria-label": t("Send") }, icon("arrow")),
      ),
    );
    if (presence.looking) group.read = lastNumber();
  }

  /** @param {Event} event */
  async #send(event) {
    event.preventDefault();
    const text = draft;
    if (this.#sending || !text.trim()) return;
    this.#sending = true;
    try {
      await request(`/api/tables/${store.id}/chat`, { token: store.token, body: { text } });
      if (draft.startsWith(text)) draft = draft.slice(text.length); // they may have typed on
      const field = ownField();
      if (field) field.value = draft;
      state.problem = "";
      refreshGroup();
    } catch (error) {
      state.problem = /** @type {Error} */ (error).message;
    }
    this.#sending = false;
  }
}

customElements.define("table-chat", TableChat);

export function tableChat() {
  return h(/** @type {"div"} */ ("table-chat"));
}

export function startChat() {
  document.body.append(panel);
  panel.addEventListener("keydown", (event) => event.key === "Escape" && toggle());
  watch(() => {
    const shown = state.open && !!store.table?.started && !store.fault;
    const close = { class: "button quiet square", "aria-label": t("Close"), onclick: toggle };
    patch(
      panel,
      shown && [
        h("header", null, h("h2", { id: "chat-title" }, t("Chat")), h("button", close, icon("close"))),
        tableChat(),
      ],
    );
    panel.togglePopover(shown);
  });
  onChange(() => store.table?.started, () => draft && !state.open && toggle());
  let heard = /** @type {number | null} */ (null);
  onChange(() => group.known && lastNumber(), () => {
    if (heard !== null) preview(group.chat.at(-1));
    heard = lastNumber();
  });
}

export function chatButton() {
  if (!store.table?.group && !group.chat.length) return null;
  const read = Math.max(group.read, store.arrival?.chat_read ?? 0);
  const unread =
    group.chat.filter(({ number, seat }) => number > read && !store.me.seats.includes(seat)).length;
  const label = unread ? tn("Chat: {n} unread message", "Chat: {n} unread messages", unread) : t("Chat");
  return h(
    "button",
    {
      key: "chat",
      class: "button dark square chat-button",
      "data-control": "chat",
      "aria-label": label,
      "aria-expanded": state.open,
      onclick: toggle,
    },
    icon("chat"),
    unread > 0 && h("b", { class: "unread" }, Math.min(unread, 99)),
  );
}

/** @returns {HTMLInputElement | null} */
function ownField() {
  return document.querySelector("table-chat input");
}

function toggle() {
  state.open = !state.open;
  dismissToast("chat");
  // On a phone the keyboard would cover what there is to read.
  const writes = draft || !matchMedia("(pointer: coarse)").matches;
  setTimeout(() => {
    const field = writes ? ownField() : null;
    field?.setSelectionRange(draft.length, draft.length);
    const next = state.open ? field ?? panel.querySelector(".chat-lines") : null;
    /** @type {HTMLElement | null} */ (next ?? document.querySelector(".chat-button"))?.focus();
  });
}

/** @param {ChatLine | undefined} line */
function preview(line) {
  if (!line || state.open || !store.table?.started || store.me.seats.includes(line.seat)) return;
  const letters = [...line.text];
  const text = letters.length > PREVIEW ? `${letters.slice(0, PREVIEW).join("")}…` : line.text;
  toast(`${isolate(seatNames(store.table.seats)[line.seat])}: ${isolate(text)}`, { picture: "chat" });
}

/**
 * @param {ChatLine} line
 * @param {ChatLine | undefined} before
 */
function drawLine({ number, seat, text, at }, before) {
  const seats = store.table?.seats ?? [];
  const { colour = "" } = seats[seat] ?? {};
  const goesOn = before?.seat === seat && at - before.at < SAME_BREATH;
  return h(
    "li",
    { key: number, class: [`colour-${colour}`, store.me.seats.includes(seat) && "mine"] },
    !goesOn &&
      h("small", null, nameTag(seatNames(seats)[seat], colour), h("span", { class: "muted" }, age(at))),
    h("p", { dir: "auto" }, text),
  );
}
