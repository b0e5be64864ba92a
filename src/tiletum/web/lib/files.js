// Files that the player chooses, and files that they are given.

import { h } from "./dom.js";
import { t } from "./i18n.js";
import { request } from "./transport.js";

/** @import { OpenedDraft, OpenedPack } from "./shapes.js" */
/** @typedef {{ name: string | null, bot: string | null, colour: string | null }} RecordedSeat */
/** @typedef {{ players: number, seats?: RecordedSeat[] }} GameRecord */
/**
 * @typedef {object} Opened what the server makes of each kind of file
 * @property {{ record: GameRecord, moves: number, is_over: boolean }} record
 * @property {OpenedPack} pack
 * @property {OpenedDraft} draft
 * @property {{ games: number, settings: Record<string, string> }} backup which is restored at once
 */

const MAX_MEGABYTES = { record: 5, pack: 1, draft: 1, backup: 100 };

/** @param {(file: File) => void} chosen */
export function pickFile(chosen) {
  // iOS forgets an input that is not in the page, and greys out any file whose type it does not know.
  document.querySelector("#file")?.remove();
  const input = h("input", {
    id: "file",
    type: "file",
    hidden: true,
    onchange: () => input.files?.[0] && chosen(input.files[0]),
  });
  (document.querySelector("dialog:modal") ?? document.body).appendChild(input).click();
}

/**
 * @template {keyof Opened} Kind
 * @param {Kind} kind
 * @param {File} file
 * @returns {Promise<Opened[Kind]>}
 */
export async function checkFile(kind, file) {
  // A browser that is cut off in mid-upload reports a lost connection, not the server's reason.
  const n = MAX_MEGABYTES[kind];
  if (file.size > n * 2 ** 20) throw new Error(t("The file is larger than {n} MB.", { n }));
  return await request(`/ui/open/${kind}`, { body: file });
}

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const link = h("a", { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} extension */
export function datedName(extension) {
  return `tiletum-${new Date().toLocaleDateString("sv")}.${extension}`; // Swedish dates are ISO 8601
}
