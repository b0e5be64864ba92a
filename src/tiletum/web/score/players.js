// Who is playing, in the order in which they sit.

import { icon } from "../art/icons.js";
import { badge } from "../art/pieces.js";
import { h, single } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { own } from "../lib/own-box.js";
import { change, COLOURS, LONGEST_NAME, names, state } from "./state.js";
import { goButton, newGameButton } from "./steps.js";

/** @import { PadPlayer } from "./state.js" */

const FEWEST = 2;

export function playersStep() {
  const { players, pack } = state.pad;
  const box = pack ?? own.box?.pack;
  const onchange = () => change((pad) => pad.pack = pad.pack ? null : box ?? null);
  return [
    h("h1", { tabindex: -1 }, t("Score pad")),
    h("p", null, t("For a game on a real table. Enter the players in the order in which they sit.")),
    h("ol", { class: "plain-list pad-players" }, players.map(row)),
    players.length < COLOURS.length &&
    h("button", { class: "button", "data-action": "add", onclick: add }, icon("plus"), t("Add a player")),
    box && h(
      "label",
      { class: "check box-switch" },
      h("input", { type: "checkbox", name: "use-box", "data-bound": true, checked: !!pack, onchange }),
      h("span", null, t("Play with “{name}”, not the standard game", { name: isolate(String(box.name)) })),
    ),
    !pack && h(
      "p",
      { class: "advice" },
      icon("hint"),
      h(
        "span",
        null,
        t("Our king track and fair numbers are a reconstruction. For exact scores, enter the printed ones first:"),
        " ",
        h("a", { href: "/box" }, t("My box")),
      ),
    ),
    h(
      "div",
      { class: "pad-actions" },
      newGameButton(),
      goButton("final", t("Only final scoring"), false),
      goButton("setup", t("Set up the table")),
    ),
  ];
}

/**
 * @param {PadPlayer} player
 * @param {number} seat
 */
function row({ name, colour }, seat) {
  const shown = names()[seat];
  /** @param {Event} event */
  const oninput = (event) =>
    change((pad) => pad.players[seat].name = /** @type {HTMLInputElement} */ (event.target).value);
  return h(
    "li",
    null,
    h(
      "button",
      {
        class: "button square",
        "data-action": "colour",
        "aria-label": t("Change the colour of {name}", { name: shown }),
        onclick: () => repaint(seat),
      },
      badge(colour),
    ),
    h("input", {
      class: "field",
      name: "name",
      dir: "auto",
      "data-bound": true,
      value: name,
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      placeholder: t("Player {n}", { n: seat + 1 }),
      "aria-label": t("Player {n}", { n: seat + 1 }),
      oninput,
    }),
    state.pad.players.length > FEWEST && h(
      "button",
      {
        class: "button quiet square",
        "data-action": "remove",
        "aria-label": t("Remove: {thing}", { thing: shown }),
        onclick: single(() => remove(seat)),
      },
      icon("close"),
    ),
  );
}

function add() {
  change(({ players, sheets }) => {
    const [colour] = COLOURS.filter((each) => !players.some((player) => player.colour === each));
    players.push({ name: "", colour });
    for (const sheet of sheets) sheet.players.push({ typed: {} });
  });
}

/** @param {number} seat */
function remove(seat) {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  change((pad) => {
    pad.players.splice(seat, 1);
    for (const sheet of pad.sheets) {
      sheet.players.splice(seat, 1);
      sheet.ahead = [];
    }
  });
}

/**
 * To the next colour that no earlier seat has, so that choosing from the top leaves those alone.
 * @param {number} seat
 */
function repaint(seat) {
  change(({ players }) => {
    const mine = players[seat];
    const settled = players.slice(0, seat).map(({ colour }) => colour);
    const from = COLOURS.indexOf(mine.colour);
    const others = [...COLOURS.slice(from + 1), ...COLOURS.slice(0, from)];
    const next = others.find((colour) => !settled.includes(colour)) ?? others[0];
    const holder = players.find(({ colour }) => colour === next);
    if (holder) holder.colour = mine.colour;
    mine.colour = next;
  });
}
