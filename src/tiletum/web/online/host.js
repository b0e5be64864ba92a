// What keeps a table from getting stuck: resigning, and the host's say over each seat and the table.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { store } from "../lib/store.js";
import { request } from "../lib/transport.js";
import { refresh, sitWith } from "../table/session.js";
import { confirmDialog, openDialog } from "../widgets/dialog.js";
import { DEFAULT_LEVEL, levelSelect } from "../widgets/levels.js";
import { seatNames } from "../widgets/names.js";
import { showLink } from "./links.js";

/** @import { Child } from "../lib/dom.js" */

/** The host's token, which is set aside if they sit down again with a reissued one. */
export function hostToken() {
  return store.me.host ? store.token : recall(`host.${store.id}`, "") || null;
}

/** @param {number} seat */
export function resign(seat) {
  askForBot({
    title: t("Resign to a bot"),
    about: t("A bot will play {name}'s seat from now on. Only the host can give it back.", {
      name: nameAt(seat),
    }),
    yes: t("Resign"),
    path: `seats/${seat}/resign`,
    token: store.token,
  });
}

/** @param {number} seat */
export function giveToBot(seat) {
  askForBot({
    title: t("Give the seat to a bot"),
    about: store.table?.seats[seat].open
      ? t("A bot will take this seat instead of a friend.")
      : t("A bot will play {name}'s seat from now on. Only the host can give it back.", {
        name: nameAt(seat),
      }),
    yes: t("Seat the bot"),
    path: `seats/${seat}/bot`,
    token: hostToken(),
  });
}

/** @param {number} seat */
export function reissue(seat) {
  const { name = null, bot = null } = store.table?.seats[seat] ?? {};
  const fields = [
    h(
      "p",
      null,
      bot
        ? t("A person takes over from the bot, with a link that you send them.")
        : t("For a player who has lost their link, or for someone to take over. The old link stops working."),
    ),
    h(
      "label",
      { class: "labelled" },
      t("Name"),
      h("input", {
        class: "field",
        name: "name",
        dir: "auto",
        value: name,
        required: true,
        autocomplete: "off",
      }),
    ),
    !store.me.seats.length &&
    h(
      "label",
      { class: "check" },
      h("input", { type: "checkbox", name: "here" }),
      t("I will play it myself, here"),
    ),
  ];
  ask(t("Reissue the seat"), fields, t("Reissue the seat"), async (answers) => {
    const [host, name] = [hostToken(), String(answers.get("name"))];
    const { token } = /** @type {{ token: string }} */ (await post(`seats/${seat}/reissue`, host, { name }));
    if (answers.has("here")) {
      remember(`host.${store.id}`, host);
      await sitWith(token);
    } else {
      const about = t("Send this link to {name}. It is shown only once.", { name: isolate(name.trim()) });
      showLink(t("The seat's new link"), about, `#seat=${token}`);
    }
  });
}

export async function closeTable() {
  const sure = await confirmDialog({
    title: t("Close the table?"),
    body: h(
      "p",
      null,
      t("The game ends for everyone and cannot be resumed here. Its record can still be downloaded."),
    ),
    yes: t("Close the table"),
  });
  if (sure) await post("close", hostToken(), {}).then(refresh);
}

/** @param {{ title: string, about: string, yes: string, path: string, token: string | null }} question */
function askForBot({ title, about, yes, path, token }) {
  let bot = DEFAULT_LEVEL;
  const fields = [
    h("p", null, about),
    h("label", { class: "labelled" }, t("Level"), levelSelect(bot, (level) => bot = level, t("Level"))),
  ];
  ask(title, fields, yes, () => post(path, token, { bot }).then(refresh));
}

/**
 * A form that stays open, with the reason, if what it asks for is refused.
 * @param {string} title
 * @param {Child[]} fields
 * @param {string} yes
 * @param {(answers: FormData) => Promise<void>} act
 */
function ask(title, fields, yes, act) {
  const problem = h("p", { class: "problem", role: "alert", hidden: true });
  const submit = h("button", { class: "button primary", "data-answer": "yes" }, icon("check"), yes);
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await act(new FormData(/** @type {HTMLFormElement} */ (event.target)));
      dialog.close();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      problem.hidden = submit.disabled = false;
    }
  };
  const dialog = openDialog({ title }, (close) =>
    h(
      "form",
      { class: "stack", onsubmit },
      fields,
      problem,
      h(
        "div",
        { class: "dialog-actions" },
        h("button", { type: "button", class: "button", onclick: () => close() }, t("Cancel")),
        submit,
      ),
    ));
}

/**
 * @param {string} path
 * @param {string | null} token
 * @param {object} body
 */
function post(path, token, body) {
  return request(`/api/tables/${store.id}/${path}`, { token, body });
}

/** @param {number} seat */
function nameAt(seat) {
  return isolate(seatNames(store.table?.seats ?? [])[seat]);
}
