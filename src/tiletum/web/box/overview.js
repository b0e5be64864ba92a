// The editor's first screen: what is left to check, and what can be done with the draft.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { checkFile, download, pickFile } from "../lib/files.js";
import { isolate, t, tn } from "../lib/i18n.js";
import { fetchBox, own } from "../lib/own-box.js";
import { request } from "../lib/transport.js";
import { boxSwitch } from "../widgets/box-switch.js";
import { button } from "../widgets/button.js";
import { confirmDialog, openDialog } from "../widgets/dialog.js";
import { differenceList } from "../widgets/differences.js";
import { toast } from "../widgets/notice.js";
import { submit } from "../widgets/submit.js";
import { field } from "./fields.js";
import { box, isOvertaken, replaceDraft, save } from "./state.js";

/** @import { Editor, EditorStep } from "../lib/shapes.js" */

/** @param {Editor} editor */
export function overview(editor) {
  const { true: toCheck = [], false: rest = [] } = Object.groupBy(
    editor.steps,
    ({ pages }) => `${pages[0].checked !== null}`,
  );
  const left = toCheck.filter(({ pages }) => pages.some(({ checked }) => !checked));
  const { differences } = editor;
  return [
    h("h1", { tabindex: -1 }, t("My box")),
    h(
      "p",
      null,
      t("Some of our figures are a reconstruction. Open your box, put in the printed ones, and play with those."),
    ),
    isOvertaken() && overtaken(),
    lacks(editor),
    h(
      "h2",
      null,
      left.length
        ? tn("{n} part left to check", "{n} parts left to check", left.length)
        : t("All is checked"),
    ),
    stepList(toCheck),
    h("h2", null, t("Keep it")),
    field(editor.name, editor),
    saving(editor),
    fileButtons(),
    h(
      "details",
      { key: "differences" },
      h(
        "summary",
        null,
        tn(
          "{n} difference from the standard game",
          "{n} differences from the standard game",
          differences.length,
        ),
      ),
      h("div", { class: "stack" }, differenceList(differences)),
    ),
    h("h2", null, t("Anything else")),
    stepList(rest),
  ];
}

function overtaken() {
  const words = t(
    "Your box has been saved elsewhere since this draft was begun, and the draft lacks those changes.",
  );
  return h("p", { key: "overtaken", class: "advice" }, icon("warning"), words);
}

/** @param {Editor} editor */
function lacks({ steps, is_playable, name }) {
  const lines = steps.flatMap(({ title, pages }) =>
    pages.flatMap(({ id, faults }) => faults.map((fault) => ({ id, title, fault })))
  );
  // A few fields are in two steps.
  const once = lines.filter((line, at) => lines.findIndex(({ fault }) => fault === line.fault) === at);
  return !is_playable && h(
    "div",
    { key: "lacks", class: "problem lacks" },
    h("b", null, t("Your draft is kept, but it cannot be played yet:")),
    name.faults?.map((fault) => h("p", null, `${name.label}: ${fault}`)),
    once.map(({ id, title, fault }) => h("p", null, h("a", { href: `#${id}` }, title), " · ", fault)),
  );
}

/** @param {EditorStep[]} steps */
function stepList(steps) {
  const rows = steps.map(({ id, icon: picture, title, pages }) => {
    const [done, isFaulty] = [
      pages.filter(({ checked }) => checked).length,
      pages.some(({ faults }) => faults.length),
    ];
    const next = pages.find(({ faults }) => faults.length) ?? pages.find(({ checked }) => !checked) ??
      pages[0];
    const state = isFaulty
      ? icon("warning", { label: t("It has a fault") })
      : done === pages.length
      ? icon("check", { label: t("Checked") })
      : done > 0
      ? `${done}/${pages.length}`
      : icon("next");
    const classes = ["button step", isFaulty ? "faulty" : done === pages.length && "done"];
    return h(
      "li",
      null,
      h(
        "a",
        { class: classes, href: `#${next.id}`, "data-step": id },
        icon(picture),
        h("span", null, title),
        state,
      ),
    );
  });
  return h("ol", { class: "plain-list steps" }, rows);
}

/**
 * @param {Editor} editor
 * @param {string} label
 */
export function saveButton({ is_playable }, label) {
  const onclick = () =>
    submit(async () => {
      await fetchBox();
      const question = { title: t("Replace the saved box?"), body: overtaken(), yes: t("Replace it") };
      if (isOvertaken() && !await confirmDialog(question)) return;
      await save();
      toast(t("Saved. Play now, new tables, the rule book and the score pad use your box."));
    });
  const disabled = !is_playable || box.waiting.length > 0;
  return h(
    "button",
    { key: "save", class: "button primary", "data-action": "save", disabled, onclick },
    label,
  );
}

/** @param {Editor} editor */
function saving(editor) {
  return [
    own.box && !box.isUnsaved
      ? h("a", { class: "button primary", href: "/" }, icon("check"), t("Saved: go and play"))
      : saveButton(editor, own.box ? t("Save the changes to my box") : t("Use this as my box")),
    boxSwitch(),
    h("small", { class: "muted" }, t("A game with your own components is not rated.")),
  ];
}

export function fileButtons() {
  const saved = own.box && box.isUnsaved && own.box;
  return h(
    "div",
    { key: "files", class: "file-buttons" },
    box.editor && button("download", "download", t("Download"), () => submit(downloadDraft)),
    button("open", "upload", t("Open a file"), () => pickFile(openFile)),
    saved && button("revert", "undo", t("Back to my saved box"), () => startFrom(saved)),
    button("reset", "restart", t("Start again"), () => startFrom(null)),
  );
}

/** @param {import("../lib/shapes.js").StoredDraft | null} from */
async function startFrom(from) {
  box.basedOn = own.box?.saved_at ?? 0;
  await replaceDraft(from && { pack: from.pack, checked: from.checked });
  toast(t("The draft has been replaced. Undo brings it back."));
}

async function downloadDraft() {
  /** @type {{ text: string }} */
  const { text } = await request("/ui/box/file", { body: box.draft });
  const name = String(box.draft?.pack.name).replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  download(new Blob([text], { type: "application/toml" }), `${name || "tiletum"}.toml`);
}

/** @param {File} file */
export function openFile(file) {
  const name = isolate(file.name);
  submit(async () => {
    const { draft, was_older } = await checkFile("draft", file);
    await replaceDraft(draft);
    toast(
      was_older
        ? t("{file} was for our first edition. Here it follows the published game's rules.", { file: name })
        : t("{file} is open. Undo brings back the draft that you had.", { file: name }),
    );
  }, (error) =>
    openDialog({ title: t("{file} cannot be used", { file: name }) }, () => [
      h(
        "div",
        { class: "problem", tabindex: 0 },
        error.message.split("\n").map((line) => h("p", null, line)),
      ),
      h("p", null, t("Your draft is as it was.")),
    ]));
}
