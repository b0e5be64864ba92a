// The header that pages other than the table share: `<page-header></page-header>`.

import { icon } from "../art/icons.js";
import { h, LiveElement, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { LANGUAGES, setLanguage } from "../lib/language.js";
import { store } from "../lib/store.js";
import { rulesUrl, toast } from "./notice.js";

export function languageSwitch() {
  /** @param {string} lang */
  const choose = (lang) =>
    setLanguage(lang).catch(() => toast(t("The server cannot be reached."), { error: true }));
  return h(
    "div",
    { class: "segments", role: "group", "aria-label": t("Language") },
    Object.entries(LANGUAGES).map(([lang, name]) =>
      h(
        "button",
        { type: "button", lang, "aria-pressed": lang === store.language, onclick: () => choose(lang) },
        name,
      )
    ),
  );
}

export function brand() {
  return h("a", { class: "brand", href: "/" }, icon("logo"), h("span", null, "Tiletum"));
}

export function myPageLink() {
  return h("a", { class: "header-link", href: "/me" }, icon("person"), h("span", null, t("My page")));
}

class PageHeader extends LiveElement {
  /** @override */
  render() {
    this.setAttribute("role", "banner");
    patch(
      this,
      brand(),
      !/\/rules(\.html)?$/.test(location.pathname) &&
        h("a", { class: "header-link", href: rulesUrl() }, icon("book"), h("span", null, t("Rule book"))),
      languageSwitch(),
    );
  }
}

customElements.define("page-header", PageHeader);
