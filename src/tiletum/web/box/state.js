// The draft, which the browser keeps, and its edits, which the server makes one at a time.

import { fetchBox, own } from "../lib/own-box.js";
import { observed } from "../lib/reactive.js";
import { onStored, recall, remember } from "../lib/storage.js";
import { ApiError, request } from "../lib/transport.js";
import { toastError } from "../widgets/notice.js";

/** @import { Editor, StoredDraft } from "../lib/shapes.js" */
/** @typedef {{ id: string, value?: unknown }} Edit */
/** With no draft, it starts from the standard pack. @typedef {{ draft: StoredDraft | null, waiting: Edit[], basedOn: number }} Work */

const RETRY_MS = 3000;
const MOST_UNDOS = 200;
/** So that the draft itself always has room. */
const STORED_UNDO_CHARACTERS = 500_000;

export const box = observed({
  /** @type {Editor | null} */
  editor: null,
  /** @type {StoredDraft | null} */
  draft: null,
  /** Edits that the server has yet to make. @type {Edit[]} */
  waiting: [],
  /** @type {StoredDraft[]} */
  past: [],
  /** @type {StoredDraft[]} */
  undone: [],
  /** The draft is not the player's box as saved. */
  isUnsaved: false,
  /** When the box that it began from was saved, or 0. */
  basedOn: 0,
  /** The browser has stored it. */
  isStored: true,
  /** How many the board is drawn for. */
  players: 4,
  /** Why `editor` is behind. */
  trouble: "",
});

let isAsking = false;
let isStale = true;
/** Edits in a row of one field are undone as one. */
let lastEdited = "";
let retry = 0;

export async function start() {
  onStored("box.draft", load);
  await load();
}

async function load() {
  const work = recall("box.draft", /** @type {Partial<Work>} */ ({}));
  try {
    await fetchBox();
  } catch (error) {
    // Starting from the standard pack could end in its being saved over the player's box.
    box.trouble = /** @type {Error} */ (error).message;
    setTimeout(load, RETRY_MS);
    return;
  }
  box.isUnsaved = !!work.draft;
  box.basedOn = (work.draft ? work.basedOn : own.box?.saved_at) ?? 0;
  box.draft = work.draft ?? (own.box && { pack: own.box.pack, checked: own.box.checked });
  box.waiting = work.waiting ?? [];
  box.past = recall("box.past", /** @type {StoredDraft[]} */ ([]));
  await refresh();
}

/**
 * @param {string} id
 * @param {unknown} [value]
 */
export function edit(id, value) {
  const { waiting } = box;
  // Until a removal is made, the fields after it still have their old ids.
  if (waiting.some((each) => each.id.endsWith(":remove"))) return;
  const isRevised = value !== undefined && waiting.length > 1 && waiting.at(-1)?.id === id &&
    !id.includes(":");
  box.waiting = [...isRevised ? waiting.slice(0, -1) : waiting, { id, value }];
  store();
  ask();
}

/**
 * What a field shows, before the server has heard of it.
 * @param {{ id: string, value?: unknown }} field
 */
export function valueOf({ id, value }) {
  return box.waiting.findLast((each) => each.id === id)?.value ?? value;
}

/** @param {StoredDraft | null} draft in place of this one, which Undo brings back */
export function replaceDraft(draft) {
  if (box.draft) box.past = [...box.past, box.draft];
  box.undone = [];
  return goTo(draft);
}

export function undo() {
  const [{ past, draft }, last] = [box, box.past.at(-1)];
  if (box.waiting.length) return goTo(draft);
  if (!last || !draft) return;
  [box.past, box.undone] = [past.slice(0, -1), [...box.undone, draft]];
  return goTo(last);
}

export function redo() {
  const [{ undone, draft }, next] = [box, box.undone.at(-1)];
  if (!next || !draft) return;
  [box.past, box.undone] = [[...box.past, draft], undone.slice(0, -1)];
  return goTo(next);
}

/** Whether the player has saved their box on another device since this draft was begun. */
export function isOvertaken() {
  return box.isUnsaved && !!own.box && own.box.saved_at !== box.basedOn;
}

/** Make the draft the player's box. */
export async function save() {
  const { draft } = box;
  await request("/ui/me/box/keep", { body: draft });
  await fetchBox();
  box.basedOn = own.box?.saved_at ?? 0;
  if (box.draft !== draft || box.waiting.length) return store();
  box.isUnsaved = false;
  remember("box.draft", null);
}

/** Have the editor told again, as after a change of language. */
export function refresh() {
  isStale = true;
  return ask();
}

/** @param {StoredDraft | null} draft */
function goTo(draft) {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  [box.draft, box.waiting, lastEdited] = [draft && { ...draft }, [], ""];
  store();
  return refresh();
}

function store() {
  const { draft, waiting, past } = box;
  box.isUnsaved = true;
  box.isStored = remember("box.draft", { draft, waiting, basedOn: box.basedOn });
  const fitting = Math.floor(STORED_UNDO_CHARACTERS / JSON.stringify(draft).length);
  remember("box.past", past.slice(-fitting));
}

async function ask() {
  if (isAsking) return;
  isAsking = true;
  clearTimeout(retry);
  while ((isStale || box.waiting.length) && await askOnce());
  isAsking = false;
}

/** @returns {Promise<boolean>} whether to go on */
async function askOnce() {
  const { draft, waiting: [edit], players } = box;
  isStale = false;
  try {
    /** @type {Editor} */
    const editor = await request("/ui/box", { body: { draft, edit, players } });
    if (box.draft === draft) accept(editor, edit);
  } catch (error) {
    const isPassing = !(error instanceof ApiError) || error.isPassing;
    isStale = true;
    if (edit && !isPassing) {
      box.waiting = box.waiting.filter((each) => each !== edit);
      store();
      toastError(error);
      return true;
    }
    box.trouble = /** @type {Error} */ (error).message;
    if (isPassing) retry = setTimeout(ask, RETRY_MS);
    return false;
  }
  return true;
}

/**
 * @param {Editor} editor
 * @param {Edit} [edit] the one that it has made
 */
function accept(editor, edit) {
  const before = box.draft;
  [box.editor, box.trouble] = [editor, ""];
  if (edit || !before) box.draft = editor.draft;
  if (!edit) return;
  box.waiting = box.waiting.filter((each) => each !== edit);
  const goesOn = edit.id === lastEdited && !edit.id.includes(":");
  if (before && !goesOn && JSON.stringify(before) !== JSON.stringify(editor.draft)) {
    [box.past, lastEdited] = [[...box.past, before].slice(-MOST_UNDOS), edit.id];
  }
  box.undone = [];
  store();
}
