// The hint: the coach's best turn and two others, followed step by step as the player makes them.

import { icon } from "../art/icons.js";
import { h, single } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { observed, onChange } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { plain } from "../story/rich.js";
import { attempt } from "../table/attempt.js";
import { announce, toastError } from "../widgets/notice.js";
import { iconButton } from "./dock.js";
import { atOnce, follow } from "./follow.js";
import { outcome, reasons, stepList, tabs } from "./plan.js";

/** @import { Hint as Advice, Plan } from "../lib/shapes.js" */
/** @import { Panel } from "./dock.js" */

export class Hint {
  #pointAgain;
  #consult;
  #againLabel;
  #state = observed({
    open: false,
    advice: /** @type {Advice | null} */ (null),
    chosen: 0,
    /** A later step that the player is looking at. */
    peeked: /** @type {number | null} */ (null),
  });
  /** The position and language that were last asked about. */
  #asked = "";

  /**
   * @param {() => void} pointAgain
   * @param {() => Promise<Advice>} consult
   * @param {() => string} [againLabel] for consulting again, once play has left the plan
   */
  constructor(pointAgain, consult, againLabel = () => t("New hint")) {
    this.#againLabel = againLabel;
    this.#consult = consult;
    this.#pointAgain = pointAgain;
    onChange(() => store.scene, () => this.#keepUp());
  }

  get open() {
    return this.#state.open;
  }

  async ask() {
    const question = `${occasion()} ${store.scene?.version}`;
    this.#state.open = true;
    if (question === this.#asked) return this.#pointAgain();
    this.#asked = question;
    this.#state.advice = this.#state.peeked = null;
    this.#state.chosen = 0;
    try {
      const advice = await this.#consult();
      if (question !== this.#asked) return;
      this.#state.advice = advice;
      if (this.open) {
        announce(advice.plans[0].steps.map((step) => plain(step.label)).join(". "));
      }
    } catch (error) {
      if (question !== this.#asked) return;
      if (this.open) toastError(error);
      this.#forget();
    }
    this.#keepUp();
  }

  close() {
    this.#state.open = false;
  }

  /** @returns {Panel} */
  panel() {
    const close = iconButton("close", "close", t("Close the hint"), () => this.close());
    const plan = this.#state.advice?.plans[this.#state.chosen];
    const place = plan && this.#progress(plan);
    const panel = { kind: "hint", label: t("Hint"), pointing: {} };
    if (!this.#state.advice || !plan || !place?.rest) {
      return {
        ...panel,
        body: h("div", { class: "dock-head" }, plan ? this.#outdated() : thinking(), close),
      };
    }
    const { done, rest } = place;
    const current = this.#state.peeked ?? done;
    const names = [t("Best"), t("Second"), t("Third")];
    const faces = this.#state.advice.plans.map((each, index) => this.#progress(each) && names[index]);
    const play = () => attempt({ moves: atOnce(rest), label: plain(rest.label) });
    const body = [
      h(
        "div",
        { class: "dock-head" },
        faces.length > 1
          ? tabs(faces, this.#state.chosen, (index) => this.#choose(index))
          : h("h2", null, t("Best turn")),
        close,
      ),
      outcome(plan, h("strong", null, `${plan.verdict}.`)),
      reasons(plan),
      stepList(plan, { current, done, pick: (index) => this.#peek(index) }),
      h(
        "button",
        {
          class: "button dock-play",
          "data-coach": "play",
          "aria-disabled": store.busy,
          onclick: single(play),
        },
        icon("play"),
        h("span", { class: "wordy" }, t("Play step {n}", { n: done + 1 })),
      ),
    ];
    const step = current === done ? rest : plan.steps[current];
    const numbered = plan.steps.map((each, index) => index < done ? null : each);
    return { ...panel, body, pointing: store.busy ? {} : { step, playable: current === done, numbered } };
  }

  #outdated() {
    return [
      h("p", null, t("The position has moved on from this hint.")),
      h("button", { class: "button", "data-coach": "again", onclick: () => this.ask() }, this.#againLabel()),
    ];
  }

  /** @param {Plan} plan */
  #progress({ steps }) {
    const [after, made] = [this.#state.advice?.after ?? [], store.play?.made ?? []];
    return after.every((move, at) => move === made[at]) ? follow(steps, made.slice(after.length)) : null;
  }

  #keepUp() {
    if (!store.play || !this.#asked.startsWith(occasion())) this.#forget();
    const plans = this.#state.advice?.plans ?? [];
    if (plans.length && !this.#progress(plans[this.#state.chosen])) {
      this.#state.chosen = Math.max(0, plans.findIndex((plan) => this.#progress(plan)));
    }
    this.#state.peeked = null;
  }

  #forget() {
    this.#state.open = false;
    this.#state.advice = null;
    this.#asked = "";
  }

  /** @param {number} index */
  #choose(index) {
    this.#state.chosen = index;
    this.#peek(null);
  }

  /** @param {number | null} index */
  #peek(index) {
    this.#state.peeked = index;
    this.#pointAgain();
  }
}

/** A hint is for one turn, in one language. */
function occasion() {
  const { round, pass, phase, to_move } = store.scene?.view ?? {};
  return `${store.language} ${round} ${pass} ${phase} ${to_move}`;
}

export function thinking() {
  return h("p", { class: "thinking", role: "status" }, icon("hint"), " ", t("The coach is thinking…"));
}
