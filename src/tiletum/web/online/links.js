// A table's links, ready to pass on: as text to copy, as a QR code, and with a word on who can open them.

import { icon } from "../art/icons.js";
import { serverFacts } from "../home/server.js";
import { openDialog } from "../lib/dialog.js";
import { find, h, patch } from "../lib/dom.js";
import { onLanguage, t } from "../lib/i18n.js";
import { announce } from "../lib/notice.js";
import { session } from "../table/session.js";

const COPIED_MS = 2500;

/** `<table-link fragment="#invite=…">`. Give it a `key` of its fragment, which it reads only once. */
class TableLink extends HTMLElement {
  /** @type {{ address: string, shared: boolean, code: string | null } | null} */
  #link = null;
  #copied = false;

  async connectedCallback() {
    this.stopListening = onLanguage(() => this.#draw());
    const facts = await serverFacts().catch(() => ({ shared: true, address: null }));
    const address = `${facts.address ?? location.origin}/t/${session.id}${this.getAttribute("fragment")}`;
    // A phone that scanned a loopback address would look for the server on itself.
    this.#link = { address, shared: facts.shared, code: facts.shared ? await qrCode(address) : null };
    this.#draw();
  }

  disconnectedCallback() {
    this.stopListening?.();
  }

  #draw() {
    if (!this.#link) return;
    const { address, shared, code } = this.#link;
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
          icon(this.#copied ? "check" : "link"),
          this.#copied ? t("Copied") : t("Copy"),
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
    this.#showCopied(true);
    setTimeout(() => this.#showCopied(false), COPIED_MS);
  }

  /** @param {boolean} copied */
  #showCopied(copied) {
    this.#copied = copied;
    this.#draw();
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
    session.me.host
      ? t("Open this link there. Keep it to yourself: whoever has it plays as you, and is the host.")
      : t("Open this link there. Keep it to yourself: whoever has it plays as you."),
    `#seat=${session.token}`,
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
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ text }),
  };
  const drawing = await fetch("/ui/qr", request).then(
    (answer) => answer.ok ? answer.text() : null,
    () => null,
  );
  return drawing && `data:image/svg+xml,${encodeURIComponent(drawing)}`;
}
