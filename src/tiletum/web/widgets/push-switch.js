// `<push-switch>`: the tick that turns this device's notices on, or the reason why it cannot.

import { h, LiveElement, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { push, turnOffPush, turnOnPush, whyNoPush } from "../lib/push.js";

class PushSwitch extends LiveElement {
  /** @override */
  render() {
    const obstacle = whyNoPush();
    /** @param {Event} event */
    const onchange = async (event) => {
      const box = /** @type {HTMLInputElement} */ (event.target);
      await (box.checked ? turnOnPush() : turnOffPush());
      box.checked = !!push.on;
    };
    patch(
      this,
      h(
        "label",
        { class: "check" },
        h("input", { type: "checkbox", name: "notify", checked: !!push.on, disabled: !!obstacle, onchange }),
        t("Notify me on this device, even with the page closed"),
      ),
      (obstacle || push.problem) && h("small", { class: "muted", role: "status" }, obstacle || push.problem),
    );
  }
}

customElements.define("push-switch", PushSwitch);

export function pushSwitch() {
  return h(/** @type {"div"} */ ("push-switch"));
}
