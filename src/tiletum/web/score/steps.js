// Going from one step of the pad to another.

import { icon } from "../art/icons.js";
import { h, range, single } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { confirmDialog } from "../widgets/dialog.js";
import { change, isBlank, newPad, ROUNDS, state } from "./state.js";

/** @param {string} step */
export function go(step) {
  if (step !== state.pad.step) {
    // So that Back goes to the step before.
    history.replaceState(state.pad.step, "");
    history.pushState(step, "");
  }
  return change((pad) => pad.step = step);
}

export function tabs() {
  const steps = [
    { step: "players", label: t("Players"), face: icon("person") },
    { step: "setup", label: t("Set-up"), face: icon("box") },
    ...range(ROUNDS).map((at) => ({ step: String(at), label: t("Round {n}", { n: at + 1 }), face: at + 1 })),
    { step: "final", label: t("Final scoring"), face: icon("vp") },
  ];
  const open = state.pad.step === "result" ? "final" : state.pad.step;
  const buttons = steps.map(({ step, label, face }) =>
    h(
      "button",
      { "data-step": step, "aria-label": label, "aria-pressed": step === open, onclick: () => go(step) },
      h("span", { class: "tab-face" }, face),
      h("span", { class: "tab-words" }, label),
    )
  );
  return h("nav", { class: "segments pad-tabs", "aria-label": t("Steps") }, buttons);
}

/**
 * @param {string} step
 * @param {string} label
 */
export function goButton(step, label, isMain = true) {
  const props = {
    key: step,
    class: ["button", isMain && "primary"],
    "data-go": step,
    onclick: single(() => go(step)),
  };
  return h("button", props, label, isMain && icon("next"));
}

/** None while nothing but names has been entered. */
export function newGameButton() {
  const onclick = async () => {
    const body = h("p", null, t("The players stay, and all else on the pad is erased."));
    if (await confirmDialog({ title: t("Start a new game?"), body, yes: t("New game") })) {
      change((pad) => Object.assign(pad, newPad(pad.players)));
    }
  };
  const props = { key: "new", class: "button", "data-action": "new", onclick };
  return (!isBlank() || !!state.trouble) && h("button", props, icon("restart"), t("New game"));
}
