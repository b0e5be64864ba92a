// Who has won, and what can be done with that.

import { icon } from "../art/icons.js";
import { nameTag } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { randomKey } from "../lib/player.js";
import { request } from "../lib/transport.js";
import { podium } from "../story/podium.js";
import { button } from "../widgets/button.js";
import { openDialog } from "../widgets/dialog.js";
import { toast } from "../widgets/notice.js";
import { submit } from "../widgets/submit.js";
import { breakTies } from "./final.js";
import { share } from "./share.js";
import { change, colours, entries, names, state } from "./state.js";
import { goButton, newGameButton } from "./steps.js";

/** @import { FinalSheet } from "../lib/shapes.js" */
/** @typedef {{ name: string, colour: string, vp: number[], total: number }} Line one player's */
/** @typedef {{ title: string, sources: { icon: string, label: string }[], lines: Line[], note: string }} Standing */

/**
 * @param {FinalSheet} sheet
 * @param {number[]} ranking
 */
export function resultStep({ sources, scores, ties }, ranking) {
  const lines = ranking.map((seat) => {
    const { vp = [], total = 0 } = scores[seat] ?? {};
    return { name: names()[seat], colour: colours()[seat], vp, total };
  });
  const title = t("{name} wins", { name: isolate(lines[0].name) });
  const note = ties.length ? t("The tie goes to whoever is ahead on the king track.") : "";
  const isKept = state.pad.mine !== null;
  return [
    h("h1", { tabindex: -1 }, title),
    podium({ ranking, scores: scores.map((score) => score?.total ?? 0) }, names(), colours()),
    note && h("p", { class: "muted" }, note),
    ledger(sources, lines),
    h(
      "div",
      { class: "pad-actions even" },
      button("share", "upload", t("Share"), () => share({ title, sources, lines, note }), "primary"),
      button(
        "history",
        isKept ? "check" : "chart",
        isKept ? t("Update my history") : t("Add to my history"),
        askWho,
      ),
      goButton("final", t("Correct a number"), false),
      note && !state.sheets?.rounds.at(-1)?.ranking && button("tie", "king", t("Correct the tie"), breakTies),
      newGameButton(),
    ),
  ];
}

/**
 * @param {Standing["sources"]} sources
 * @param {Line[]} lines
 */
function ledger(sources, lines) {
  const rows = sources.map(({ icon: picture, label }, at) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, icon(picture), " ", label),
      lines.map(({ vp }) => h("td", null, vp[at])),
    )
  );
  const heads = lines.map(({ name, colour }) => h("th", { scope: "col" }, nameTag(name, colour)));
  return h(
    "table",
    { class: "ledger" },
    h("thead", null, h("tr", null, h("td"), heads)),
    h("tbody", null, rows),
  );
}

function askWho() {
  const isAnother = h("input", { type: "checkbox", name: "another" });
  const choice = h(
    "label",
    { class: "check" },
    isAnother,
    t("This is another game: keep the earlier one too"),
  );
  openDialog({ title: t("Which player are you?") }, (close) => {
    /** @param {number} seat */
    const keep = (seat) =>
      submit(async () => {
        const id = isAnother.checked ? randomKey() : state.pad.id;
        await request(`/ui/me/pad/${id}`, { body: { ...entries(), names: names(), seat } });
        close();
        change((pad) => Object.assign(pad, { id, mine: seat }));
        toast(t("The game is on My page. It is not rated."));
      });
    const buttons = names().map((name, seat) =>
      h(
        "button",
        { class: "button", "data-seat": seat, onclick: () => keep(seat) },
        nameTag(name, colours()[seat]),
      )
    );
    const warning = h("p", null, t("This replaces the result that you added from this pad."));
    return [state.pad.mine !== null && [warning, choice], h("div", { class: "seat-buttons" }, buttons)];
  });
}
