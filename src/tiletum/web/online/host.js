// What keeps a table from getting stuck: resigning, and the host's say over each seat and the table.

import { icon } from "../art/icons.js";
import { DEFAULT_LEVEL, levelSelect } from "../home/levels.js";
import { seatNames } from "../home/names.js";
import { api } from "../lib/api.js";
import { confirmDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { session } from "../table/session.js";
import { showLink } from "./links.js";

/** @import { Child } from "../lib/dom.js" */

/** The host's token, which is set aside if they sit down again with a reissued one. */
export function hostToken() {
  return session.me.host ? session.token : recall(`host.${session.id}`, "") || null;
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
    token: session.token,
  });
}

/** @param {number} seat */
export function giveToBot(seat) {
  askForBot({
    title: t("Give the seat to a bot"),
    about: session.table?.seats[seat].open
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
  const { name = null, bot = null } = session.table?.seats[seat] ?? {};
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
    !session.me.seats.length &&
    h(
      "label",
      { class: "check" },
      h("input", { type: "checkbox", name: "here" }),
      t("I will play it myself, here"),
    ),
  ];
  ask(t("Reissue the seat"), fields, t("Reissue the seat"), async (answers) => {
    const [host, name] = [hostToken(), String(answers.get("name"))];
    const { token } = await post(`seats/${seat}/reissue`, host, { name });
    if (answers.has("here")) {
      remember(`host.${session.id}`, host);
      await session.sitWith(token);
    } else {
      const about = t("Send this link to {name}. It is shown only once.", { name: isolate(name.trim()) });
      showLink(t("The seat's new link"), about, `#seat=${token}`);
    }
  });
}

/** @returns {Promise<any>} the closed table, or false if the host thought better of it */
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
  return sure && await post("close", hostToken(), {});
}

/** @param {{ title: string, about: string, yes: string, path: string, token: string | null }} question */
function askForBot({ title, about, yes, path, token }) {
  let bot = DEFAULT_LEVEL;
  const fields = [
    h("p", null, about),
    h("label", { class: "labelled" }, t("Level"), levelSelect(bot, (level) => bot = level, t("Level"))),
  ];
  ask(title, fields, yes, async () => void session.accept(await post(path, token, { bot })));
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
  return api(`/api/tables/${session.id}/${path}`, { token, body });
}

/** @param {number} seat */
function nameAt(seat) {
  return isolate(seatNames(session.table?.seats ?? [])[seat]);
}
