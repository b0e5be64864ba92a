// Taking an open seat by invitation.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { takeFragment } from "../lib/player.js";
import { observed } from "../lib/reactive.js";
import { recall, remember } from "../lib/storage.js";
import { store } from "../lib/store.js";
import { ApiError, request } from "../lib/transport.js";
import { sitWith } from "../table/session.js";
import { openDialog } from "../widgets/dialog.js";
import { textField } from "../widgets/form.js";
import { keepName, lastName } from "../widgets/names.js";
import { claimSeat } from "./claims.js";

const KEPT = `invitation.${store.id}`;

/** `isFresh`: this visit began with the invitation, and nothing has come of it yet. */
export const joining = observed({ invite: recall(KEPT, ""), isFresh: false, sending: false, problem: "" });

/** The invitation leaves the address at once, so it is kept in case the page is reloaded. */
export function takeInvitation() {
  const invite = takeFragment("invite");
  if (!invite) return;
  remember(KEPT, joining.invite = invite);
  joining.isFresh = true;
}

/** The one that this browser came with, while it has no use for the host's. */
export function invitation() {
  return !store.me.seats.length && !store.me.host && joining.invite || null;
}

export function joinForm() {
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const name = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name")).trim();
    if (!joining.sending && await isNewcomer(name)) await join(name);
  };
  return h(
    "form",
    { key: "join", class: "stack", onsubmit },
    h("h3", null, t("You are invited")),
    textField(t("Your name"), { name: "name", value: lastName(), autocomplete: "nickname" }),
    joining.problem && h("p", { class: "problem", role: "alert" }, joining.problem),
    h("button", { class: "button primary large", "data-action": "join" }, icon("play"), t("Take a seat")),
  );
}

/**
 * A friend on a second device must not take the seat of the last to come.
 * @param {string} name
 */
async function isNewcomer(name) {
  const { compare } = new Intl.Collator(store.language, { sensitivity: "base" });
  const seat = store.table?.seats.findIndex((each) => !each.bot && each.name && !compare(each.name, name)) ??
    -1;
  if (seat < 0) return true;
  const title = t("{name} has a seat already", { name: isolate(name) });
  const isSame = await openDialog({ title, class: "confirm" }, (close) => [
    h("p", null, t("Is that you, on another device or browser?")),
    h(
      "div",
      { class: "dialog-actions" },
      h(
        "button",
        { class: "button", "data-answer": "no", onclick: () => close(false) },
        t("No, I am someone else"),
      ),
      h(
        "button",
        { class: "button primary", "data-answer": "yes", onclick: () => close(true) },
        t("This is my seat"),
      ),
    ),
  ]).closed;
  if (isSame) await claimSeat(seat, joining.invite);
  return isSame === false;
}

/** @param {string} name */
async function join(name) {
  joining.sending = true;
  try {
    /** @type {{ token: string }} */
    const { token } = await request(`/api/tables/${store.id}/seats`, {
      body: { invite: joining.invite, name },
      headers: { "Idempotency-Key": store.arrival?.joining_key ?? "" },
    });
    keepName(name);
    await sitWith(token);
    joining.problem = "";
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    joining.problem = error.message;
    // An earlier try, or another of the player's devices, may have got the seat.
    if (error.status === 0 || error.status === 409) await sitWith(null);
  }
  joining.sending = false;
}
