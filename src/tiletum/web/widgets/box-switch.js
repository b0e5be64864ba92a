// Whether the player's own box is in use, or the standard game.

import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { own, useBox } from "../lib/own-box.js";
import { toastError } from "./notice.js";

/** @param {() => unknown} [changed] */
export function boxSwitch(changed) {
  const { box } = own;
  if (!box) return null;
  const onchange = () =>
    useBox(!box.in_use).then(changed, (error) => {
      own.box = { ...box }; // so that the tick goes back
      toastError(error);
    });
  return h(
    "label",
    { class: "check box-switch" },
    h("input", { type: "checkbox", name: "use-box", "data-bound": true, checked: box.in_use, onchange }),
    h("span", null, t("Play with “{name}”, not the standard game", { name: isolate(box.name) })),
  );
}
