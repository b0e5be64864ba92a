// Every legal move as a plain button, and a field to type one in notation. The list can stay open.

import { icon } from "../art/icons.js";
import { find, h, LiveElement, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { flush, observed } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { ruleLink } from "../widgets/notice.js";
import { attempt } from "./attempt.js";

/** @import { ListedMove } from "../lib/shapes.js" */

export class AllMoves extends LiveElement {
  #state = observed({ open: false, typed: "" });

  /** @param {boolean} [typing] put the cursor in the field */
  open(typing = false) {
    find("details", this).toggleAttribute("open", this.#state.open = true);
    flush();
    find(typing ? "input" : ".move-list", this).focus();
  }

  close() {
    if (this.contains(document.activeElement)) find("summary", this).focus();
    find("details", this).toggleAttribute("open", this.#state.open = false);
  }

  /** @override */
  render() {
    // A closed list is left empty, which spares each move its drawing.
    const { open } = this.#state;
    const hadFocus = this.contains(document.activeElement);
    const shown = open ? this.#matching() : [];
    const groups = Map.groupBy(shown, ({ group }) => group);
    const empty = !open || store.play ? t("No legal move matches.") : t("You have no move to make now.");
    patch(
      this,
      h(
        "details",
        { onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event) },
        h(
          "summary",
          { class: "button dark", onclick: () => void (this.#state.open = !this.querySelector("[open]")) },
          icon("list"),
          h("span", { class: "wordy" }, t("All moves")),
        ),
        h(
          "div",
          { class: "drawer panel" },
          this.#field(shown),
          h(
            "div",
            { class: "move-list", role: "group", tabindex: -1, "aria-label": t("All moves") },
            [...groups].map((
              [group, moves],
            ) => [h("h2", { key: group }, group), moves.map((move) => this.#button(move))]),
            !shown.length && h("p", { class: "muted" }, empty),
          ),
        ),
      ),
    );
    if (hadFocus && !this.contains(document.activeElement)) {
      find(".move-list", this).focus({ preventScroll: true });
    }
  }

  /** @param {ListedMove[]} shown */
  #field(shown) {
    /** @param {Event} event */
    const oninput = (event) => {
      this.#state.typed = /** @type {HTMLInputElement} */ (event.target).value;
    };
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const text = tidy(this.#state.typed);
      const only = shown.length === 1 ? shown[0] : shown.find(({ move }) => move === text);
      // Anything else goes to the server as typed, and comes back with the rule that forbids it.
      if (text) this.#play(only ?? { move: text, label: text });
    };
    return h(
      "form",
      { class: "typed", onsubmit },
      h("input", {
        class: "field",
        "aria-label": t("Type a move, or search"),
        placeholder: t("Type a move, or search"),
        maxlength: 200,
        autocomplete: "off",
        autocapitalize: "none",
        spellcheck: "false",
        oninput,
      }),
      h(
        "small",
        { class: "muted" },
        t("Tab completes, Enter plays."),
        " ",
        ruleLink("notation", t("Notation")),
      ),
    );
  }

  /** @param {ListedMove} listed */
  #button(listed) {
    const { move, label, warning, final } = listed;
    return h(
      "button",
      { key: move, "data-move": move, "aria-disabled": store.busy, onclick: () => this.#play(listed) },
      h("span", null, label, this.#state.typed && h("code", null, move)),
      warning && icon("warning", { label: warning }),
      final && icon("lock", { label: t("This cannot be undone.") }),
    );
  }

  /** @param {Pick<ListedMove, "move" | "label">} listed */
  async #play(listed) {
    if (await attempt({ ...listed, moves: [listed.move] })) this.#type("");
  }

  /** @param {string} text */
  #type(text) {
    this.#state.typed = /** @type {HTMLInputElement} */ (find("input", this)).value = text;
  }

  /** Moves whose notation starts as typed; failing that, those with all the typed words in their label. */
  #matching() {
    const all = store.play?.all ?? [];
    const text = tidy(this.#state.typed);
    const begun = all.filter(({ move }) => move.startsWith(text));
    if (begun.length) return begun;
    return all.filter(({ label }) =>
      text.split(" ").every((word) => tidy(label).split(" ").some((each) => each.startsWith(word)))
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const stops = [.../** @type {NodeListOf<HTMLElement>} */ (this.querySelectorAll("input, [data-move]"))];
    const at = Math.max(0, stops.indexOf(/** @type {HTMLElement} */ (event.target)));
    const completion = event.target === stops[0] && this.#state.typed &&
      commonStart(this.#matching().map(({ move }) => move));
    if (event.key === "Escape") this.close();
    else if (event.key === "ArrowDown") stops[(at + 1) % stops.length].focus();
    else if (event.key === "ArrowUp") stops.at(at - 1)?.focus();
    else if (
      event.key === "Tab" && !event.shiftKey && completion && completion.length > this.#state.typed.length
    ) {
      this.#type(completion);
    } else return;
    event.preventDefault();
  }
}

/** @param {string} text */
function tidy(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim().replace(/\s+/g, " ");
}

/** @param {string[]} texts */
function commonStart([first = "", ...others]) {
  let length = first.length;
  while (others.some((text) => !text.startsWith(first.slice(0, length)))) length--;
  return first.slice(0, length);
}

customElements.define("all-moves", AllMoves);
