import { isolate, t, tc, tn } from "../../src/tiletum/web/lib/i18n.js";
import { store } from "../../src/tiletum/web/lib/store.js";
import { equal } from "./support.js";

/**
 * @param {string} language
 * @param {Record<string, string[]>} entries
 */
function speak(language, entries) {
  Object.assign(store, { language, catalogue: new Map(Object.entries(entries)) });
}

const steps = (/** @type {number[]} */ ...counts) => counts.map((n) => tn("{n} step", "{n} steps", n));

Deno.test("each language chooses its own plural forms", () => {
  speak("en", {});
  equal(steps(0, 1, 2), ["0 steps", "1 step", "2 steps"]);
  speak("es", { "{n} step": ["{n} paso", "{n} pasos"] });
  equal(steps(0, 1, 21, 1e6), ["0 pasos", "1 paso", "21 pasos", "1000000 pasos"]);
  speak("fr", { "{n} step": ["{n} étape", "{n} étapes"] });
  equal(steps(0, 1, 2), ["0 étape", "1 étape", "2 étapes"]);
  speak("pl", { "{n} step": ["{n} krok", "{n} kroki", "{n} kroków"] });
  equal(steps(1, 3, 5, 12, 22), ["1 krok", "3 kroki", "5 kroków", "12 kroków", "22 kroki"]);
});

Deno.test("what is not translated is English, with English plurals", () => {
  speak("fr", {});
  equal([t("Round {n}", { n: 2 }), ...steps(0)], ["Round 2", "0 steps"]);
});

Deno.test("a context picks its own translation", () => {
  speak("es", { Master: ["Dominar"], "bot\x04Master": ["Maestro"] });
  equal([t("Master"), tc("bot", "Master"), tc("seat", "Master")], ["Dominar", "Maestro", "Master"]);
});

Deno.test("a name is put in as it is, and only one that may run right to left is isolated", () => {
  speak("en", {});
  equal(t("{name} has {n}", { name: "$& {n}", n: 0 }), "$& {n} has 0");
  equal([isolate("Íñigo"), isolate("שרה")], ["Íñigo", "\u2068שרה\u2069"]);
});
