// A dialog that asks for something, and stays open with the reason if that is refused.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openDialog } from "./dialog.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @param {string} title
 * @param {Child[]} fields
 * @param {string} yes
 * @param {(answers: FormData) => unknown} act
 */
export function ask(title, fields, yes, act) {
  const problem = h("p", { class: "problem", role: "alert", hidden: true });
  const submit = h("button", { class: "button primary", "data-answer": "yes" }, icon("check"), yes);
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await act(new FormData(/** @type {HTMLFormElement} */ (event.target)));
      dialog.close();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      problem.hidden = submit.disabled = false;
    }
  };
  const dialog = openDialog({ title }, (close) =>
    h(
      "form",
      { class: "stack", onsubmit },
      fields,
      problem,
      h(
        "div",
        { class: "dialog-actions" },
        h("button", {
          type: "button",
          class: "button",
          "data-answer": "no",
          onclick: () => close(),
        }, t("Cancel")),
        submit,
      ),
    ));
}

/**
 * @param {string} label
 * @param {import("../lib/dom.js").Props} props
 */
export function textField(label, props) {
  const input = h("input", { class: "field", dir: "auto", required: true, autocomplete: "off", ...props });
  return h("label", { class: "labelled" }, label, input);
}
