// A button with an icon before its words.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";

/**
 * @param {string} action
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [look] a further class
 */
export function button(action, picture, label, onclick, look) {
  const props = { key: action, class: ["button", look], "data-action": action, onclick };
  return h("button", props, icon(picture), label);
}
