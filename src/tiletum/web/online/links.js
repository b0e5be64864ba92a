// A table's links, ready to pass on: as text to copy, as a QR code, and with a word on who can open them.

import { icon } from "../art/icons.js";
import { serverFacts } from "../lib/api.js";
import { find, h, LiveElement, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { observed } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { request } from "../lib/transport.js";
import { openDialog } from "../widgets/dialog.js";
import { announce } from "../widgets/notice.js";

const COPIED_MS = 2500;

/** `<table-link fragment="#invite=…">`. Give it a `key` of its fragment, which it reads only once. */
class TableLink extends LiveElement {
  #state = observed({
    link: /** @type {{ address: string, shared: boolean, code: string | null } | null} */ (null),
    copied: false,
  });

  /** @override */
  async connectedCallback() {
    super.connectedCallback();
    const facts = await serverFacts().catch(() => ({ shared: true, address: null }));
    const address = `${facts.address ?? location.origin}/t/${store.id}${this.getAttribute("fragment")}`;
    // A phone that scanned a loopback address would look for the server on itself.
    this.#state.link = { address, shared: facts.shared, code: facts.shared ? await qrCode(address) : null };
  }

  /** @override */
  render() {
    if (!this.#state.link) return;
    const { address, shared, code } = this.#state.link;
    const share = () => navigator.share({ title: "Tiletum", url: address }).catch(() => {}); // or think better of it
    patch(
      this,
      code && h("img", { class: "qr-code", src: code, alt: t("The link as a QR code") }),
      h(
        "div",
        { class: "link-row" },
        h("input", {
          class: "field",
          readonly: true,
          value: address,
          "aria-label": t("Link"),
          onfocus: () => this.#field.select(),
        }),
        h(
          "button",
          { class: "button", "data-action": "copy", onclick: () => this.#copy(address) },
          icon(this.#state.copied ? "check" : "link"),
          this.#state.copied ? t("Copied") : t("Copy"),
        ),
        shared && "share" in navigator &&
          h("button", { class: "button square", "aria-label": t("Share"), onclick: share }, icon("upload")),
      ),
      !shared && loopbackAdvice(),
    );
  }

  get #field() {
    return /** @type {HTMLInputElement} */ (find("input", this));
  }

  /** @param {string} address */
  async #copy(address) {
    try {
      await navigator.clipboard.writeText(address);
    } catch {
      // A page served over plain HTTP, as on a home network, has no navigator.clipboard.
      this.#field.select();
      if (!document.execCommand("copy")) return;
    }
    announce(t("Copied"));
    this.#state.copied = true;
    setTimeout(() => this.#state.copied = false, COPIED_MS);
  }
}

customElements.define("table-link", TableLink);

/** @param {string} fragment with its "#", or "" for the link to watch by */
export function tableLink(fragment) {
  return h(/** @type {"div"} */ ("table-link"), { key: fragment, fragment });
}

/**
 * @param {string} title
 * @param {string} about
 * @param {string} fragment
 */
export function showLink(title, about, fragment) {
  return openDialog({ title }, () => [h("p", null, about), tableLink(fragment)]);
}

export function showWatchLink() {
  showLink(t("Let others watch"), t("Anyone with this link can follow the game, but cannot play."), "");
}

export function showSeatLink() {
  showLink(
    t("Play on another device"),
    store.me.host
      ? t("Open this link there. Keep it to yourself: whoever has it plays as you, and is the host.")
      : t("Open this link there. Keep it to yourself: whoever has it plays as you."),
    `#seat=${store.token}`,
  );
}

function loopbackAdvice() {
  return h(
    "div",
    { class: "advice" },
    icon("warning"),
    h(
      "div",
      null,
      h("p", null, h("b", null, t("For now, this link works only on this computer."))),
      h("p", null, t("To let in other devices on your network, stop Tiletum and start it like this:")),
      h(
        "code",
        null,
        h("span", null, "tiletum serve --host 0.0.0.0"),
        " ",
        h("span", null, `--port ${location.port || 80}`),
      ),
      h("p", null, t("Then reload this page for a new link and its QR code. The table will still be here.")),
    ),
  );
}

/**
 * @param {string} text
 * @returns {Promise<string | null>} an image's address; without one, the link can still be copied
 */
async function qrCode(text) {
  const drawing = await request("/ui/qr", { body: { text } }).then(String, () => null);
  return drawing && `data:image/svg+xml,${encodeURIComponent(drawing)}`;
}
