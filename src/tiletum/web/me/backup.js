// In the edition with no server, all of a player's data is in their browser. This takes it out, and back in.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { checkFile, datedName, download, pickFile } from "../lib/files.js";
import { t, tn } from "../lib/i18n.js";
import { addStored, allStored } from "../lib/storage.js";
import { request } from "../lib/transport.js";
import { toast } from "../widgets/notice.js";
import { submit } from "../widgets/submit.js";

/** @param {() => Promise<void>} restored */
export function backup(restored) {
  /** @param {File} file */
  const restore = (file) =>
    submit(async () => {
      const { games, settings } = await checkFile("backup", file);
      addStored(settings);
      await restored();
      toast(
        tn("Restored, with {n} game added or updated.", "Restored, with {n} games added or updated.", games),
      );
    });
  return [
    h(
      "p",
      null,
      t("Your games, rating and box are kept only in this browser, which may erase them if it is short of room or long unused. A backup has them all, and takes them to another device."),
    ),
    h(
      "div",
      { class: "actions" },
      h(
        "button",
        { class: "button primary", "data-action": "backup", onclick: () => submit(save) },
        icon("download"),
        t("Save a backup"),
      ),
      h(
        "button",
        { class: "button", "data-action": "restore", onclick: () => pickFile(restore) },
        icon("upload"),
        t("Restore a backup"),
      ),
    ),
    h(
      "small",
      { class: "muted" },
      t("Restoring adds to what is here. Of a game in both, the later state is kept."),
    ),
  ];
}

async function save() {
  const everything = await request("/ui/me/backup", { body: { settings: allStored() } });
  download(new Blob([JSON.stringify(everything)], { type: "application/json" }), datedName("backup.json"));
}
