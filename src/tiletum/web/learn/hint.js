// The hint: the coach's best turn and two others, followed step by step as the player makes them.

import { icon } from "../art/icons.js";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { announce, toastError } from "../lib/notice.js";
import { plain } from "../story/rich.js";
import { attempt } from "../table/attempt.js";
import { session } from "../table/session.js";
import { iconButton, once } from "./dock.js";
import { atOnce, follow } from "./follow.js";
import { outcome, stepList, tabs } from "./plan.js";

/** @import { Panel } from "./dock.js" */
/** @typedef {{ version: number, moves: number, plans: (import("./plan.js").Plan & { verdict: string })[] }} Advice */

const PATIENCE_MS = 180_000; // a slow machine may have other tables to think about first

export class Hint {
  open = false;
  #redraw;
  /** @type {Advice | null} */
  #advice = null;
  /** The position and language that were last asked about. */
  #asked = "";
  /** The moves made since. @type {string[]} */
  #played = [];
  #chosen = 0;
  /** A later step that the player is looking at. @type {number | null} */
  #peeked = null;

  /** @param {(again?: boolean) => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    session.addEventListener(
      "move",
      (event) => this.#played.push(.../** @type {CustomEvent} */ (event).detail),
    );
    session.addEventListener("scene", () => this.#keepUp());
  }

  async ask() {
    const question = `${occasion()} ${session.scene?.version}`;
    this.open = true;
    if (question === this.#asked) return this.#redraw(true);
    this.#asked = question;
    this.#advice = this.#peeked = null;
    this.#played = [];
    this.#chosen = 0;
    this.#redraw();
    const request = { method: "POST", token: session.token, signal: AbortSignal.timeout(PATIENCE_MS) };
    try {
      const advice = await api(`/ui/tables/${session.id}/hint`, request);
      if (question !== this.#asked) return;
      this.#advice = advice;
      if (this.open) {
        announce(advice.plans[0].steps.map((/** @type {any} */ step) => plain(step.label)).join(". "));
      }
    } catch (error) {
      if (question !== this.#asked) return;
      if (this.open) toastError(error);
      this.#forget();
    }
    this.#keepUp();
  }

  close() {
    this.open = false;
    this.#redraw();
  }

  /** @returns {Panel} */
  panel() {
    const close = iconButton("close", "close", t("Close the hint"), () => this.close());
    const plan = this.#advice?.plans[this.#chosen];
    const place = plan && this.#progress(plan);
    const panel = { kind: "hint", label: t("Hint"), pointing: {} };
    if (!this.#advice || !plan || !place?.rest) {
      return {
        ...panel,
        body: h("div", { class: "dock-head" }, plan ? this.#outdated() : thinking(), close),
      };
    }
    const { done, rest } = place;
    const current = this.#peeked ?? done;
    const names = [t("Best"), t("Second"), t("Third")];
    const faces = this.#advice.plans.map((each, index) => this.#progress(each) && names[index]);
    const play = () => attempt({ moves: atOnce(rest), label: plain(rest.label) });
    const body = [
      h("div", { class: "dock-head" }, tabs(faces, this.#chosen, (index) => this.#choose(index)), close),
      outcome(plan, h("strong", null, `${plan.verdict}.`)),
      stepList(plan, { current, done, pick: (index) => this.#peek(index) }),
      h(
        "button",
        {
          class: "button dock-play",
          "data-coach": "play",
          "aria-disabled": session.busy,
          onclick: once(play),
        },
        icon("play"),
        h("span", { class: "wordy" }, t("Play step {n}", { n: done + 1 })),
      ),
    ];
    const step = current === done ? rest : plan.steps[current];
    const numbered = plan.steps.map((each, index) => index < done ? null : each);
    return { ...panel, body, pointing: session.busy ? {} : { step, playable: current === done, numbered } };
  }

  #outdated() {
    return [
      h("p", null, t("The position has moved on from this hint.")),
      h("button", { class: "button", "data-coach": "again", onclick: () => this.ask() }, t("New hint")),
    ];
  }

  /** @param {import("./plan.js").Plan} plan */
  #progress({ steps }) {
    const made = (session.scene?.moves ?? 0) - (this.#advice?.moves ?? 0);
    return made < 0 || made > this.#played.length ? null : follow(steps, this.#played.slice(0, made));
  }

  #keepUp() {
    const made = (session.scene?.moves ?? 0) - (this.#advice?.moves ?? 0);
    if (this.#advice) this.#played = this.#played.slice(0, Math.max(0, made)); // less what was undone
    if (!session.play || !this.#asked.startsWith(occasion())) this.#forget();
    const plans = this.#advice?.plans ?? [];
    if (plans.length && !this.#progress(plans[this.#chosen])) {
      this.#chosen = Math.max(0, plans.findIndex((plan) => this.#progress(plan)));
    }
    this.#peeked = null;
    this.#redraw();
  }

  #forget() {
    this.open = false;
    this.#advice = null;
    this.#asked = "";
  }

  /** @param {number} index */
  #choose(index) {
    this.#chosen = index;
    this.#peek(null);
  }

  /** @param {number | null} index */
  #peek(index) {
    this.#peeked = index;
    this.#redraw(true);
  }
}

/** A hint is for one turn, in one language. */
function occasion() {
  const { round, pass, phase, to_move } = session.scene?.view ?? {};
  return `${language()} ${round} ${pass} ${phase} ${to_move}`;
}

function thinking() {
  return h("p", { class: "thinking", role: "status" }, icon("hint"), " ", t("The coach is thinking…"));
}
