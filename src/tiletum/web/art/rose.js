// A picture of the action wheel, with a die at each action.

import { h } from "../lib/dom.js";
import { icon } from "./icons.js";
import { die } from "./pieces.js";

const COLOURS = ["gold", "food", "wool", "stone", "iron", "gold"];

/** @param {string[]} actions by die value */
export function rose(actions) {
  const sectors = actions.map((action, place) => {
    const css = { "--angle": `${place * 60}deg` };
    return [
      h("span", { class: ["rose-sector", `action-${action}`], css }),
      h("span", { class: "rose-action", css }, icon(action)),
      h("span", { class: "rose-die", css }, die(COLOURS[place], place + 1)),
    ];
  });
  return h("div", { "aria-hidden": true }, sectors, h("span", { class: "rose-hub" }, icon("logo")));
}
