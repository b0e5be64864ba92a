// Choosing a record or a pack, and having the server check it.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

const MAX_MEGABYTES = { record: 5, pack: 1 };

/**
 * @param {string} accept
 * @param {(file: File) => void} chosen
 */
export function pickFile(accept, chosen) {
  const input = h("input", {
    type: "file",
    accept,
    onchange: () => input.files?.[0] && chosen(input.files[0]),
  });
  input.click();
}

/**
 * @param {"record" | "pack"} kind
 * @param {File} file
 */
export async function checkFile(kind, file) {
  // A browser that is cut off in mid-upload reports a lost connection, not the server's reason.
  const n = MAX_MEGABYTES[kind];
  if (file.size > n * 2 ** 20) throw new Error(t("The file is larger than {n} MB.", { n }));
  return await api(`/ui/open/${kind}`, { body: file });
}
