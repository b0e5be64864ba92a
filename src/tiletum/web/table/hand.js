// What the player to move holds: the die, the extra action in play, and the AP and actions that wait.

import { icon } from "../art/icons.js";
import { die } from "../art/pieces.js";
import { movable } from "../board/part.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { store } from "../lib/store.js";
import { toast } from "../widgets/notice.js";
import { attempt } from "./attempt.js";

/** @import { ExtraView, Play, Spot } from "../lib/shapes.js" */
/** @import { Position } from "../lib/store.js" */

/** @type {Record<string, string>} */
const PLACEMENT_ICONS = { architect: "architect-pillar", merchant: "merchant-house" };

/** @param {Position} position */
export function hand({ view: { turn }, components: { names } }) {
  const taken = turn.die && movable(die(turn.die.colour, turn.die.value), `die:${turn.die.colour}`, "hand");
  return h("div", { class: "hand" }, taken, !turn.extras.length && heldPoints(turn.ap, names));
}

/**
 * The open extra actions in their order, and behind them the die's AP.
 * @param {Position} position
 * @param {Play | null} play
 */
export function actionLine({ view: { turn }, components: { names } }, play) {
  const [first, ...others] = turn.extras.map((extra) => extraPoints(extra, names));
  const waiting = [...others, ...heldPoints(turn.ap, names)];
  return first && h(
    "div",
    { class: "action-line", key: "action-line" },
    h(
      "div",
      { class: "in-line" },
      h("div", { class: "in-play", role: "group", "aria-label": t("In play") }, first),
      waiting.length > 0 &&
        h(
          "div",
          { class: "waiting", role: "group", "aria-label": t("Waiting") },
          h("small", { "aria-hidden": true }, t("then")),
          waiting,
        ),
    ),
    play?.finish && !play.choice && finishButton(play.finish),
  );
}

/**
 * @param {Record<string, number>} ap
 * @param {Record<string, string>} names
 */
function heldPoints(ap, names) {
  return Object.entries(ap).filter(([, held]) => held > 0).map(([action, held]) =>
    points(action, t("{n} AP: {action}", { n: held, action: names[action] }), figure(action, held, t("AP")))
  );
}

/**
 * @param {ExtraView} extra
 * @param {Record<string, string>} names
 */
function extraPoints({ action, ap, steps, placements }, names) {
  const piece = action === "architect"
    ? tn("{n} pillar", "{n} pillars", placements)
    : tn("{n} house", "{n} houses", placements);
  const held = [
    { picture: action, n: ap, words: t("{n} AP", { n: ap }), unit: t("AP") },
    { picture: `${action}-steps`, n: steps, words: tn("{n} step", "{n} steps", steps) },
    { picture: PLACEMENT_ICONS[action], n: placements, words: piece },
  ].filter(({ n }) => n > 0);
  const left = held.map(({ words }) => words).join(", ");
  return points(action, t("Extra {action} action: {left}", { action: names[action], left }), [
    icon("extra", { class: "extra-mark" }),
    held.map(({ picture, n, unit }) => figure(picture, n, unit)),
  ]);
}

/**
 * @param {string} picture
 * @param {number} n
 * @param {string} [unit]
 */
function figure(picture, n, unit) {
  return [icon(picture), h("b", null, n), unit && h("small", null, unit)];
}

/**
 * @param {string} action
 * @param {string} label
 * @param {import("../lib/dom.js").Child} content
 */
function points(action, label, content) {
  return h(
    "span",
    { class: `points action-${action}`, role: "img", "aria-label": label, "data-tip": label },
    content,
  );
}

/** @param {Spot} finish */
function finishButton(finish) {
  const [offer] = finish.offers;
  return h("button", {
    class: ["button", !offer && "dark"],
    "data-control": "finish",
    "data-tip": offer?.label ?? finish.reason?.text,
    "aria-disabled": !offer || store.busy,
    onclick: () => use(finish),
  }, t("Finish action"));
}

/** @param {Spot} control make its move, or say why that cannot be */
export function use({ offers: [offer], reason }) {
  if (offer) attempt(offer);
  else if (reason) toast(reason.text, { error: true, rule: reason.rule });
}
