// What the edition with no server says in place of an invitation.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

export function howToHost() {
  const { source } = document.documentElement.dataset;
  /** @type {(href: string, label: string) => HTMLElement} */
  const link = (href, label) => h("a", { class: "button", href, target: "_blank" }, label);
  return h(
    "div",
    { key: "hosting", class: "advice hosting", role: "status" },
    h("p", null, h("b", null, t("To play from several devices, one of you hosts the table on a computer."))),
    h(
      "p",
      null,
      t("Install uv there, download Tiletum's source, and run this in its folder. It gives a link for all."),
    ),
    h("code", null, h("span", null, "uvx --from ."), " ", h("span", null, "tiletum serve --share")),
    h(
      "p",
      { class: "actions" },
      link("https://docs.astral.sh/uv/getting-started/installation/", t("Install uv")),
      source && link(source, t("Tiletum's source")),
    ),
    h("p", null, t("Or choose “Here”, and pass this device round.")),
  );
}
