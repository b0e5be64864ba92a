// The score pad's page.

import { find, h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadLanguage, onLanguage } from "../lib/language.js";
import { onChange, watch } from "../lib/reactive.js";
import { finalStep } from "./final.js";
import { playersStep } from "./players.js";
import { resultStep } from "./result.js";
import { roundStep } from "./round.js";
import { setupStep } from "./setup.js";
import { ask, change, hasNewerBox, latestBox, start, state } from "./state.js";
import { tabs } from "./steps.js";
import "../widgets/header.js";

function draw() {
  const { pad, scored, trouble, isStored } = state;
  document.title = `${t("Score pad")} · Tiletum`;
  const problem = (/** @type {string} */ words) => h("p", { class: "problem", role: "alert" }, words);
  patch(
    find("#score"),
    tabs(),
    h(
      "div",
      { key: pad.step, class: ["pad panel stack", `pad-${pad.step}`] },
      trouble && problem(`${trouble} ${t("What you enter is kept.")}`),
      !isStored && problem(t("This browser is not keeping the pad, so do not close or reload this page.")),
      hasNewerBox() && newerBox(),
      step(),
    ),
  );
  find("#score").ariaBusy = String(scored !== pad);
}

function newerBox() {
  const onclick = () => change((pad) => Object.assign(pad, latestBox()));
  return h(
    "div",
    { class: "advice newer-box" },
    h("p", null, t("You have changed your box since this pad was begun.")),
    h("button", { class: "button", "data-action": "newer-box", onclick }, t("Use its new figures")),
  );
}

function step() {
  const { pad, setup, sheets, scored } = state;
  if (pad.step === "players") return playersStep();
  // The server's figures may still be those of other players.
  const seats = [setup?.printed.components.players, scored?.players.length];
  if (!setup || !sheets || seats.some((count) => count !== pad.players.length)) return null;
  if (pad.step === "setup") return setupStep(setup);
  if (pad.step === "result" && sheets.final.ranking) return resultStep(sheets.final, sheets.final.ranking);
  const round = Number(pad.step);
  return round in sheets.rounds ? roundStep(round, setup, sheets.rounds[round]) : finalStep(sheets.final);
}

await loadLanguage();
await start();
watch(draw);
onLanguage(ask);
addEventListener("popstate", ({ state: step }) => {
  document.querySelector("dialog")?.close();
  if (step) change((pad) => pad.step = step);
});
// Back from the editor can bring the page back just as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
onChange(() => state.pad.step, () => {
  scrollTo(0, 0);
  /** @type {HTMLElement | null} */ (document.querySelector("h1"))?.focus({ preventScroll: true });
});
