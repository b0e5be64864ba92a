// Taking an open seat by invitation.

import { icon } from "../art/icons.js";
import { keepName, lastName } from "../home/names.js";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/notice.js";
import { recall, remember } from "../lib/storage.js";
import { takeFragment } from "../lib/tokens.js";
import { session } from "../table/session.js";

let sending = false;
let problem = "";
/** Whether this visit began with an invitation that has not been used. */
let expectsSeat = false;

/** The invitation leaves the address at once, so it is kept in case the page is reloaded. */
export function takeInvitation() {
  const invite = takeFragment("invite");
  if (!invite) return;
  remember("invitation", { id: session.id, invite });
  expectsSeat = true;
}

export function invitation() {
  const { id, invite } = recall("invitation", { id: "", invite: "" });
  return id === session.id && !session.me.seats.length && !session.me.host ? invite : null;
}

export function tellIfTooLate() {
  if (!expectsSeat || sending || session.table?.status !== "playing") return;
  expectsSeat = false;
  if (!session.me.seats.length) toast(t("Every seat is taken, so you are watching."), { error: true });
}

/** @param {() => void} redraw */
export function joinForm(redraw) {
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (sending) return;
    await join(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name")));
    redraw();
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
    problem && h("p", { class: "problem", role: "alert" }, problem),
    h("button", { class: "button primary large", "data-action": "join" }, icon("play"), t("Take a seat")),
  );
}

/** @param {string} name */
async function join(name) {
  sending = true;
  try {
    const { token } = await api(`/api/tables/${session.id}/seats`, { body: { invite: invitation(), name } });
    keepName(name);
    remember("invitation", null);
    expectsSeat = false;
    await session.sitWith(token);
  } catch (error) {
    problem = /** @type {Error} */ (error).message;
  }
  sending = false;
  tellIfTooLate();
}
