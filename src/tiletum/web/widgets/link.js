// A link, ready to pass on: as text to copy, as a QR code, and with a word on who can open them.

import { icon } from "../art/icons.js";
import { serverFacts } from "../lib/api.js";
import { find, h, LiveElement, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { observed } from "../lib/reactive.js";
import { request } from "../lib/transport.js";
import { openDialog } from "./dialog.js";
import { announce } from "./notice.js";

const COPIED_MS = 2500;

/**
 * `<shown-link path="/t/…">`. Give it a `key` of its path, which it reads only once.
 * With `words` it is a message that ends in the link, and with `plain` it has no QR code or advice.
 */
class ShownLink extends LiveElement {
  #state = observed({
    link: /** @type {{ address: string, shared: boolean, code: string | null } | null} */ (null),
    copied: false,
  });

  /** @override */
  async connectedCallback() {
    super.connectedCallback();
    const { origin, shared } = await reach();
    const [words, plain] = [this.getAttribute("words"), this.hasAttribute("plain")];
    const address = `${words ? `${words} ` : ""}${origin}${this.getAttribute("path")}`;
    // A phone that scanned a loopback address would look for the server on itself.
    const code = shared && !plain && !words ? await qrCode(address) : null;
    this.#state.link = { address, shared: shared || plain, code };
  }

  /** @override */
  render() {
    if (!this.#state.link) return;
    const { address, shared, code } = this.#state.link;
    const share = () => navigator.share({ text: address }).catch(() => {}); // or think better of it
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
          { class: "button", "data-action": "copy", onclick: () => this.#copy() },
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

  async #copy() {
    if (!await copyFrom(this.#field)) return;
    this.#state.copied = true;
    setTimeout(() => this.#state.copied = false, COPIED_MS);
  }
}

customElements.define("shown-link", ShownLink);

/**
 * @param {string} path
 * @param {{ words?: string, plain?: boolean }} [options]
 */
export function shownLink(path, options) {
  return h(/** @type {"div"} */ ("shown-link"), { key: path, path, ...options });
}

/**
 * @param {string} title
 * @param {string} about
 * @param {string} path
 * @param {string} [words] to go before the link
 */
export function showLink(title, about, path, words) {
  return openDialog({ title }, () => [h("p", null, about), shownLink(path, { words })]);
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @returns {Promise<boolean>} whether its text is now on the clipboard
 */
export async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // A page served over plain HTTP, as on a home network, has no navigator.clipboard.
    field.select();
    if (!document.execCommand("copy")) return false;
  }
  announce(t("Copied"));
  return true;
}

/** Where other devices find this server, and whether they can. */
export async function reach() {
  const { shared, address } = await serverFacts().catch(() => ({ shared: true, address: null }));
  return { shared, origin: address ?? location.origin };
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
      serveCommand("--host 0.0.0.0"),
      h("p", null, t("Or, for friends anywhere:")),
      serveCommand("--share"),
      h("p", null, t("Then reload this page for a new link and its QR code. The table will still be here.")),
    ),
  );
}

/** @param {string} flag */
function serveCommand(flag) {
  const port = `--port ${location.port || 80}`;
  return h("code", null, h("span", null, `tiletum serve ${flag}`), " ", h("span", null, port));
}

/**
 * @param {string} text
 * @returns {Promise<string | null>} an image's address; without one, the link can still be copied
 */
async function qrCode(text) {
  const drawing = await request("/ui/qr", { body: { text } }).then(String, () => null);
  return drawing && `data:image/svg+xml,${encodeURIComponent(drawing)}`;
}
