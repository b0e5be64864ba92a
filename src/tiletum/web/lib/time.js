// Times in words.

import { t } from "./i18n.js";
import { store } from "./store.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS = [["year", 31_536_000], ["month", 2_592_000], ["day", 86_400], ["hour", 3600], ["minute", 60]];

/** @param {number} time in seconds since 1970 */
export function age(time) {
  const passed = Date.now() / 1000 - time;
  const [unit, length] = SECONDS.find(([, length]) => passed >= length) ?? [];
  if (!unit || !length) return t("just now");
  const words = new Intl.RelativeTimeFormat(store.language, { numeric: "auto" });
  return words.format(-Math.floor(passed / length), unit);
}

/** @param {number} seconds said in the largest unit that keeps it fairly exact */
export function duration(seconds) {
  const fits = (/** @type {number} */ length) => seconds >= 2 * length || seconds === length;
  const [unit, length] = SECONDS.slice(2).find(([, length]) => fits(length)) ?? ["second", 1];
  const words = new Intl.NumberFormat(store.language, { style: "unit", unit, unitDisplay: "long" });
  return words.format(Math.round(seconds / length));
}

/** @param {number} seconds until a turn's time runs out */
export function timeLeft(seconds) {
  return seconds > 0 ? t("Time left: {time}", { time: duration(Math.ceil(seconds)) }) : t("Time is up");
}
