// Choosing a record or a pack, and having the server check it.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { request } from "../lib/transport.js";

/**
 * @typedef {object} Opened what the server makes of each kind of file
 * @property {{ record: import("./draft.js").GameRecord, moves: number, is_over: boolean }} record
 * @property {import("./draft.js").OpenedPack} pack
 */

const MAX_MEGABYTES = { record: 5, pack: 1 };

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
