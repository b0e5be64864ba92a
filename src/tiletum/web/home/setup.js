// The dialog that sets up a table: a new one, or one that goes on from a record.

import { icon } from "../art/icons.js";
import { IS_LOCAL } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { createTable } from "../lib/player.js";
import { duration } from "../lib/time.js";
import { openDialog } from "../widgets/dialog.js";
import { howToHost } from "../widgets/hosting.js";
import { keepName } from "../widgets/names.js";
import { checkFile, pickFile } from "../lib/files.js";
import { seatCards } from "./seats.js";
import { submit } from "../widgets/submit.js";

/** @import { Draft } from "./draft.js" */

const LONGEST_TITLE = 80;
const TURN_TIMES = [180, 600, 3600, 8 * 3600, 86_400, 3 * 86_400, 7 * 86_400];

export class Setup {
  #draft;
  #dialog;
  /** @type {{ title: string, lines: string[] } | null} */
  #problem = null;

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    const title = draft.record ? t("Play on from the record") : t("New table");
    this.#dialog = openDialog({ title, class: "wide setup" }, () => this.#draw());
  }

  /** @param {() => unknown} edit */
  #change = (edit) => {
    edit();
    this.#problem = null;
    this.#redraw();
  };

  #redraw() {
    const { element, redraw } = this.#dialog;
    redraw();
    // The button that removes a seat or a pack, or adds the last seat, goes with what it did.
    if (!element.contains(document.activeElement)) {
      /** @type {HTMLElement[]} */ ([...element.querySelectorAll("[data-kind][aria-pressed=true]")]).at(-1)
        ?.focus();
    }
  }

  /**
   * @param {string} title
   * @param {Error} error
   */
  #fail(title, error) {
    this.#problem = { title, lines: error.message.split("\n") };
    this.#redraw();
    this.#dialog.element.querySelector(".problem")?.scrollIntoView({ block: "center" });
  }

  #draw() {
    const draft = this.#draft;
    const problem = this.#problem;
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      submit(() => this.#create(), (error) => this.#fail(t("The table was not made"), error));
    };
    return h(
      "form",
      { onsubmit },
      seatCards(draft, this.#change),
      draft.invited && (IS_LOCAL ? howToHost() : this.#group()),
      !draft.record &&
        h("div", { key: "options", class: "options" }, this.#rules(), this.#seed(), this.#pack()),
      draft.notices().map((notice) => h("p", { class: "advice", role: "status" }, icon("hint"), notice)),
      problem && h(
        "div",
        { key: "problem", class: "problem", role: "alert" },
        h("b", null, problem.title),
        problem.lines.map((line) => h("p", null, line)),
      ),
      h(
        "div",
        { key: "actions", class: "dialog-actions" },
        h(
          "button",
          { class: "button primary large", "data-action": "start", disabled: IS_LOCAL && draft.invited },
          icon(draft.invited ? "link" : "play"),
          draft.invited ? t("Open the table and invite") : t("Start the game"),
        ),
      ),
    );
  }

  #group() {
    const draft = this.#draft;
    const valueOf = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).value;
    const title = h("input", {
      id: "title",
      class: "field",
      dir: "auto",
      value: draft.title,
      maxlength: LONGEST_TITLE,
      placeholder: t("Such as “Thursday's game”"),
      autocomplete: "off",
      oninput: (/** @type {Event} */ event) => draft.title = valueOf(event),
    });
    const time = h(
      "select",
      {
        id: "turn-time",
        class: "field",
        onchange: (/** @type {Event} */ event) => draft.turnSeconds = Number(valueOf(event)),
      },
      TURN_TIMES.map((value) =>
        h("option", { value, selected: value === draft.turnSeconds }, duration(value))
      ),
    );
    return h(
      "div",
      { key: "group", class: "options" },
      h("div", null, h("h3", null, h("label", { for: "title" }, t("Title"))), title),
      h("div", null, h("h3", null, h("label", { for: "turn-time" }, t("Time for a turn"))), time),
      h(
        "small",
        { class: "muted beside" },
        t("Once it has run out, any other player can have a bot play that turn."),
      ),
    );
  }

  #rules() {
    return h(
      "div",
      null,
      h("h3", null, t("House rules")),
      this.#evenStart(),
      this.#tick("shortWrap", t("Changing a 6 into a 1, or back, is one step instead of two")),
      this.#draft.invited && this.#tick("hints", t("Allow the coach's hints")),
    );
  }

  #evenStart() {
    const vp = this.#draft.evenStartVp;
    const about = vp
      ? [
        t("Among our bots, whoever starts first wins clearly more often, so later players start with extra VP."),
        " ",
        h("b", null, t("By turn order: {figures}.", { figures: vp.map((n) => n ? `+${n}` : n).join(", ") })),
      ]
      : this.#draft.pack
      ? t("This pack has no figures for an even start.")
      : t("The first edition has no figures for an even start.");
    return h(
      "div",
      { class: "explained" },
      this.#tick("evenStart", t("Even start"), {
        key: String(Boolean(vp)), // a box that was clicked keeps its tick, whatever its attributes say
        "aria-describedby": "about-even-start",
        disabled: !vp,
        checked: Boolean(vp) && this.#draft.evenStart,
      }),
      h("small", { id: "about-even-start", class: "muted" }, about),
    );
  }

  /**
   * @param {"shortWrap" | "evenStart" | "firstEdition" | "hints"} name
   * @param {string} label
   * @param {object} [more] of the box's attributes
   */
  #tick(name, label, more) {
    const draft = this.#draft;
    const onchange = () => this.#change(() => draft[name] = !draft[name]);
    return h(
      "label",
      { class: "check" },
      h("input", { type: "checkbox", name, checked: draft[name], onchange, ...more }),
      label,
    );
  }

  #seed() {
    const draft = this.#draft;
    /** @param {Event} event */
    const oninput = (event) =>
      this.#change(() => draft.seed = /** @type {HTMLInputElement} */ (event.target).value);
    return h(
      "div",
      null,
      h("h3", null, h("label", { for: "seed" }, t("Seed"))),
      h("input", {
        key: draft.invited,
        id: "seed",
        class: "field",
        value: draft.invited ? "" : draft.seed,
        disabled: draft.invited,
        placeholder: t("Left to chance"),
        inputmode: "numeric",
        autocomplete: "off",
        "aria-describedby": "about-seed",
        oninput,
      }),
      h(
        "small",
        { id: "about-seed", class: "muted" },
        draft.invited
          ? t("Not with invited friends: you would know the dice.")
          : t("The same number gives the same set-up and dice."),
      ),
    );
  }

  #pack() {
    const draft = this.#draft;
    /** @param {File} file */
    const load = (file) =>
      submit(async () => {
        const pack = await checkFile("pack", file);
        this.#change(() => draft.pack = pack);
      }, (error) => this.#fail(t("{file} cannot be used", { file: file.name }), error));
    return h(
      "div",
      null,
      h("h3", null, t("Map and tiles")),
      h(
        "div",
        { class: "pack-choice" },
        h(
          "button",
          {
            type: "button",
            class: "button",
            "data-action": "pack",
            onclick: () => pickFile(load),
          },
          icon(draft.pack ? "check" : "upload"),
          h("bdi", null, draft.pack?.name ?? t("Load a pack…")),
        ),
        draft.pack && h("button", {
          type: "button",
          class: "button quiet square",
          "aria-label": t("Remove this pack"),
          onclick: () => this.#change(() => draft.pack = null),
        }, icon("close")),
      ),
      h(
        "small",
        { class: "muted" },
        draft.pack?.rules === 1
          ? t("This pack is played under the rules of our first edition.")
          : draft.pack
          ? t("A game with your own components is not rated.")
          : t("If you own the game, you can enter its components under “My box”."),
      ),
      draft.box && !draft.pack && h(
        "button",
        {
          type: "button",
          class: "button",
          "data-action": "my-box",
          onclick: () => this.#change(() => draft.pack = draft.box),
        },
        t("Use my box"),
      ),
      !draft.pack && this.#tick("firstEdition", t("Use our first edition's map and rules")),
    );
  }

  async #create() {
    const draft = this.#draft;
    const address = await createTable(draft.request());
    const first = draft.seats.find(({ kind }) => kind === "person");
    if (first && !draft.record) keepName(first.name);
    return address;
  }
}
