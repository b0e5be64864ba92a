// Opening a record: watch it again, or play on from where it stops.

import { icon } from "../art/icons.js";
import { nameTag } from "../art/pieces.js";
import { serverFacts } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { request } from "../lib/transport.js";
import { openDialog } from "../widgets/dialog.js";
import { levelName } from "../widgets/levels.js";
import { Draft } from "./draft.js";
import { checkFile, pickFile } from "../lib/files.js";
import { Setup } from "./setup.js";
import { submit } from "../widgets/submit.js";

export function pickRecord() {
  pickFile(openRecord);
}

/** @param {File} file */
export function openRecord(file) {
  submit(async () => {
    const [opened, facts] = await Promise.all([checkFile("record", file), serverFacts()]);
    offer(file, Draft.from(opened.record, facts), opened);
  }, (error) => refuse(file, error));
}

/**
 * @param {File} file
 * @param {Draft} draft
 * @param {{ moves: number, is_over: boolean }} opened
 */
function offer(file, draft, { moves, is_over: over }) {
  openDialog({ title: file.name, class: "record" }, (close) => {
    const playOn = () => {
      close();
      new Setup(draft);
    };
    return [
      h(
        "ul",
        { class: "plain-list record-seats" },
        seatsToWatch(draft).map(({ name, colour }) => h("li", null, nameTag(name, colour))),
      ),
      h(
        "p",
        { class: "muted" },
        over
          ? tn("A finished game of {n} move.", "A finished game of {n} moves.", moves)
          : tn("A game in progress, after {n} move.", "A game in progress, after {n} moves.", moves),
      ),
      h(
        "div",
        { class: "dialog-actions" },
        h(
          "button",
          {
            class: ["button", over && "primary"],
            "data-action": "replay",
            onclick: () => submit(() => replay(draft, over)),
          },
          icon("rewind"),
          t("Watch the replay"),
        ),
        !over &&
          h(
            "button",
            { class: "button primary", "data-action": "play-on", onclick: playOn },
            icon("play"),
            t("Play on"),
          ),
      ),
    ];
  });
}

/**
 * No seat goes to a bot, which would start playing.
 * @param {Draft} draft
 */
function seatsToWatch(draft) {
  return draft.seats.map((seat) => ({
    name: seat.kind === "bot" && !seat.name ? levelName(seat.level) : draft.nameOf(seat),
    colour: seat.colour,
  }));
}

/**
 * The viewer shows tables. This one stays out of the list of games, and is closed so that it needs no token.
 * @param {Draft} draft
 * @param {boolean} over
 */
async function replay(draft, over) {
  const body = over ? draft.request() : { seats: seatsToWatch(draft), record: draft.record };
  /** @type {import("../lib/player.js").NewTable} */
  const { id, token } = await request("/api/tables", { body });
  if (!over) await request(`/api/tables/${id}/close`, { method: "POST", token });
  return `/t/${id}/replay`;
}

/**
 * @param {File} file
 * @param {Error} error
 */
function refuse(file, error) {
  openDialog({ title: t("{file} cannot be opened", { file: file.name }) }, (close) => {
    const again = () => {
      close();
      pickRecord();
    };
    return [
      h(
        "div",
        { class: "problem", role: "alert" },
        error.message.split("\n").map((line) => h("p", null, line)),
      ),
      h(
        "div",
        { class: "dialog-actions" },
        h("button", { class: "button primary", onclick: again }, icon("upload"), t("Choose another file")),
      ),
    ];
  });
}
