// Taking an open seat by invitation.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { observed } from "../lib/reactive.js";
import { recall, remember } from "../lib/storage.js";
import { store } from "../lib/store.js";
import { takeFragment } from "../lib/tokens.js";
import { request } from "../lib/transport.js";
import { sitWith } from "../table/session.js";
import { keepName, lastName } from "../widgets/names.js";
import { toast } from "../widgets/notice.js";

let sending = false;
const form = observed({ problem: "", invitation: recall("invitation", { id: "", invite: "" }) });
/** Whether this visit began with an invitation that has not been used. */
let expectsSeat = false;

/** The invitation leaves the address at once, so it is kept in case the page is reloaded. */
export function takeInvitation() {
  const invite = takeFragment("invite");
  if (!invite) return;
  remember("invitation", form.invitation = { id: store.id, invite });
  expectsSeat = true;
}

export function invitation() {
  const { id, invite } = form.invitation;
  return id === store.id && !store.me.seats.length && !store.me.host ? invite : null;
}

export function tellIfTooLate() {
  if (!expectsSeat || sending || store.table?.status !== "playing") return;
  expectsSeat = false;
  if (!store.me.seats.length) toast(t("Every seat is taken, so you are watching."), { error: true });
}

export function joinForm() {
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (sending) return;
    await join(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name")));
  };
  return h(
    "form",
    { key: "join", class: "stack", onsubmit },
    h("h3", null, t("You are invited")),
    h(
      "label",
      { class: "labelled" },
      t("Your name"),
      h("input", {
        class: "field",
        name: "name",
        dir: "auto",
        value: lastName(),
        required: true,
        autocomplete: "nickname",
      }),
    ),
    form.problem && h("p", { class: "problem", role: "alert" }, form.problem),
    h("button", { class: "button primary large", "data-action": "join" }, icon("play"), t("Take a seat")),
  );
}

/** @param {string} name */
async function join(name) {
  sending = true;
  try {
    /** @type {{ token: string }} */
    const { token } = await request(`/api/tables/${store.id}/seats`, {
      body: { invite: invitation(), name },
    });
    keepName(name);
    remember("invitation", null);
    expectsSeat = false;
    await sitWith(token);
    form.invitation = { id: "", invite: "" };
  } catch (error) {
    form.problem = /** @type {Error} */ (error).message;
  }
  sending = false;
  tellIfTooLate();
}
