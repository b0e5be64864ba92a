// Taking the player to another device, and opening a link where there is no address bar.

import { visit } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { request } from "../lib/transport.js";
import { ask, textField } from "./form.js";
import { showLink } from "./link.js";
import { toastError } from "./notice.js";

/** The path of the link that makes any browser this player's. */
export async function personalPath() {
  /** @type {{ key: string }} */
  const { key } = await request("/ui/me/link", { body: {} });
  return `/me#player=${key}`;
}

export function showPersonalLink() {
  const about = t(
    "Open this link there, and all your games come along. Keep it to yourself: whoever has it plays as you.",
  );
  personalPath().then((path) => showLink(t("Your personal link"), about, path), toastError);
}

export function askForLink() {
  const fields = [
    h("p", null, t("Paste an invitation, or your personal link from another browser.")),
    textField(t("Link"), { name: "link", inputmode: "url", dir: "ltr" }),
  ];
  ask(t("Open a link"), fields, t("Open"), (answers) => {
    const path = String(answers.get("link")).match(/\/t\/[a-z2-7]{16}(#\S+)?|\/me#player=\S+/)?.[0];
    if (!path) throw new Error(t("That is not a link to a table or a player. Check that it is complete."));
    visit(path);
  });
}
