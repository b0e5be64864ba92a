// What only the edition with no server has to say: how far its download is, and when it cannot keep a game.
// The site's build adds this to every page.

import { icon } from "../art/icons.js";
import { here, ROOT } from "../lib/address.js";
import { h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { runtime, storageWords } from "../lib/local/client.js";
import { download } from "../lib/local/install.js";
import { onChange, watch } from "../lib/reactive.js";
import { downloadRecord } from "../story/again.js";
import { openDialog } from "../widgets/dialog.js";
import { toast, toastError } from "../widgets/notice.js";

const IS_HOME = [ROOT.pathname, `${ROOT.pathname}index.html`].includes(location.pathname);
const strip = document.body.appendChild(h("div", { class: ["loading", IS_HOME && "at-home"] }));

function draw() {
  const [{ stage }, { share, isCutOff }] = [runtime, download];
  if (stage === "unsupported") {
    const words = t(
      "This browser cannot run the game, which needs WebAssembly. Update it, turn off its lockdown or strictest security mode for this site, or try another.",
    );
    return patch(strip, h("p", { class: "too-old", role: "alert" }, words));
  }
  const words = isCutOff
    ? t("The download was cut off. Trying again…")
    : share !== null
    ? t("Downloading the game, only this once…")
    : t("Starting…");
  const bar = h("progress", { key: String(share === null), value: share, "aria-label": words });
  patch(strip, stage === "starting" && h("div", { class: "panel" }, h("p", { role: "status" }, words), bar));
}

function warnOfStorage() {
  const { unsaved } = runtime;
  const { table } = here();
  if (!unsaved || !table || document.querySelector("dialog.unsaved")) return;
  const dialog = openDialog({ title: () => t("The game cannot be saved"), class: "unsaved" }, (close) => [
    h("p", null, storageWords(unsaved)),
    h(
      "p",
      null,
      t("No move is shown until it is saved. The record has all that you see, and opens on any Tiletum."),
    ),
    h(
      "div",
      { class: "dialog-actions" },
      h("button", { class: "button", "data-action": "close", onclick: () => close() }, t("Close")),
      h(
        "button",
        {
          class: "button primary",
          "data-action": "export",
          onclick: () => downloadRecord(table).catch(toastError),
        },
        icon("download"),
        t("Download the record"),
      ),
    ),
  ]);
  dialog.closed.then(() => runtime.unsaved = ""); // so that the next failure is told too
}

watch(draw);
onChange(() => runtime.unsaved, warnOfStorage);
onChange(
  () => download.isFresh,
  () => toast(t("Tiletum now works offline too. Your browser's menu can install it.")),
);
onChange(
  () => download.isRefused,
  () =>
    IS_HOME &&
    toast(t("This browser keeps no copy of the game, so it works only online."), { picture: "hint" }),
);
