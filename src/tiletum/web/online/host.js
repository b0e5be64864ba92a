// What keeps a table from getting stuck: resigning, and the host's say over each seat and the table.

import { icon } from "../art/icons.js";
import { IS_LOCAL } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { store } from "../lib/store.js";
import { request } from "../lib/transport.js";
import { refresh, sitWith } from "../table/session.js";
import { confirmDialog } from "../widgets/dialog.js";
import { ask, textField } from "../widgets/form.js";
import { DEFAULT_LEVEL, levelSelect } from "../widgets/levels.js";
import { showLink } from "../widgets/link.js";
import { seatNames } from "../widgets/names.js";

/** @param {number} seat */
export function resign(seat) {
  askForBot(t("Resign to a bot"), botPlaysOn(seat), t("Resign"), `seats/${seat}/resign`);
}

/** @param {number} seat */
export function giveToBot(seat) {
  const about = store.table?.seats[seat].open
    ? t("A bot will take this seat instead of a friend.")
    : botPlaysOn(seat);
  askForBot(t("Give the seat to a bot"), about, t("Seat the bot"), `seats/${seat}/bot`);
}

/** @param {number} seat */
export function reissue(seat) {
  const { name = null, bot = null } = store.table?.seats[seat] ?? {};
  const fields = [
    h(
      "p",
      null,
      bot ? t("A person takes over from the bot, with a link that you send them.") : t(
        "For someone to take over: the player loses the seat. One who has only changed device can open the invitation again instead.",
      ),
    ),
    textField(t("Name"), { name: "name", value: name }),
    !store.me.seats.length &&
    h(
      "label",
      { class: "check" },
      h("input", { type: "checkbox", name: "here" }),
      t("I will play it myself, here"),
    ),
    countsAsLoss(),
  ];
  ask(t("Reissue the seat"), fields, t("Reissue the seat"), async (answers) => {
    const name = String(answers.get("name"));
    const { token } = /** @type {{ token: string }} */ (await post(`seats/${seat}/reissue`, { name }));
    if (answers.has("here")) return sitWith(token);
    const about = t("Send this link to {name}. It is shown only once.", { name: isolate(name.trim()) });
    showLink(t("The seat's new link"), about, `/t/${store.id}#seat=${token}`);
  });
}

/** @param {number} seat */
export function reopen(seat) {
  const about = t("{name} loses the seat, and the table waits for someone with the invitation to take it.", {
    name: nameAt(seat),
  });
  ask(t("Open the seat again"), [h("p", null, about)], t("Open the seat again"), async () => {
    await request(`/ui/tables/${store.id}/seats/${seat}/reopen`, { token: store.token, body: {} });
    await refresh();
  });
}

export async function closeTable() {
  const about = IS_LOCAL
    ? t("The game ends and cannot be resumed. Its record can still be downloaded.")
    : t("The game ends for everyone and cannot be resumed here. Its record can still be downloaded.");
  const body = [h("p", null, about), countsAsLoss()];
  const sure = await confirmDialog({ title: t("Close the table?"), body, yes: t("Close the table") });
  if (sure) await post("close", {}).then(refresh);
}

/**
 * @param {string} title
 * @param {string} about
 * @param {string} yes
 * @param {string} path
 */
function askForBot(title, about, yes, path) {
  let bot = DEFAULT_LEVEL;
  const fields = [
    h("p", null, about),
    h("label", { class: "labelled" }, t("Level"), levelSelect(bot, (level) => bot = level, t("Level"))),
    countsAsLoss(),
  ];
  ask(title, fields, yes, () => post(path, { bot }).then(refresh));
}

function countsAsLoss() {
  const counts = store.table?.status === "playing" && store.me.seats.length > 0 && !store.me.practice;
  return counts && h("p", { class: "advice" }, icon("warning"), t("This game will count as a loss for you."));
}

/** @param {number} seat */
function botPlaysOn(seat) {
  const name = nameAt(seat);
  if (IS_LOCAL) return t("A bot will play {name}'s seat from now on.", { name });
  return t("A bot will play {name}'s seat from now on. Only the host can give it back.", { name });
}

/**
 * @param {string} path
 * @param {object} body
 */
function post(path, body) {
  return request(`/api/tables/${store.id}/${path}`, { token: store.token, body });
}

/** @param {number} seat */
function nameAt(seat) {
  return isolate(seatNames(store.table?.seats ?? [])[seat]);
}
