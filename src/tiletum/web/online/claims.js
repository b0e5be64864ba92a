// “This is my seat”: asking for a seat from another browser, and the host's answer.

import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { onChange } from "../lib/reactive.js";
import { store } from "../lib/store.js";
import { request } from "../lib/transport.js";
import { sitWith } from "../table/session.js";
import { openDialog } from "../widgets/dialog.js";
import { seatNames } from "../widgets/names.js";
import { toast, toastError } from "../widgets/notice.js";
import { submit } from "../widgets/submit.js";
import { group } from "./group.js";

/** @import { Claim } from "../lib/shapes.js" */

/** @type {Set<string>} */
const shown = new Set();

/**
 * @param {number} seat
 * @param {string} invite
 */
export function claimSeat(seat, invite) {
  return submit(async () => {
    /** @type {{ token: string }} */
    const { token } = await request(`/ui/tables/${store.id}/claims`, { body: { invite, seat } });
    await sitWith(token);
  });
}

export function ownClaim() {
  return store.me.seats.length ? undefined : group.claims.findLast(({ mine }) => mine);
}

export function claimAdvice() {
  const claim = ownClaim();
  return claim && [
    h(
      "p",
      { class: "advice claim", role: "status" },
      h(
        "span",
        null,
        t("The host has been asked to confirm that you are {name}. If they ask, your code is:", {
          name: nameAt(claim),
        }),
      ),
      h("b", { class: "claim-code" }, claim.code),
    ),
    h(
      "p",
      { class: "muted" },
      t("That brings only this seat. If your other browser is at hand, press “Play on another device” there instead: it brings all your games, your rating and a host's rights."),
    ),
  ];
}

export function watchClaims() {
  onChange(() => store.me.host && group.claims.find(({ id, mine }) => !mine && !shown.has(id))?.id, () => {
    for (const claim of store.me.host ? group.claims : []) {
      if (!claim.mine && !shown.has(claim.id)) askHost(claim, true);
    }
  });
  let wasAsking = false;
  onChange(() => !!ownClaim(), async () => {
    const isAnswered = wasAsking && !ownClaim();
    wasAsking = !!ownClaim();
    if (!isAnswered) return;
    await sitWith(null); // the answer may have come before the news of the seat
    if (store.me.seats.length) toast(t("The host has confirmed it: the seat is yours here too."));
    else toast(t("The host has not confirmed that the seat is yours."), { error: true });
  });
}

/** @param {Claim} claim */
export function askHost(claim, unasked = false) {
  shown.add(claim.id);
  const name = nameAt(claim);
  const dialog = openDialog({ title: t("Is this {name}?", { name }), class: "confirm", unasked }, (close) => {
    /** @param {boolean} granted */
    const answer = (granted) => () => {
      const path = `/ui/tables/${store.id}/claims/${claim.id}`;
      request(path, { token: store.token, body: { granted } }).catch(toastError);
      close();
    };
    return [
      h(
        "p",
        null,
        t(
          "Someone with the invitation says that they are {name}, on another browser. If in doubt, ask {name} whether they see this code:",
          { name },
        ),
      ),
      h("b", { class: "claim-code", tabindex: -1, autofocus: true }, claim.code),
      h(
        "div",
        { class: "dialog-actions" },
        h("button", { class: "button", "data-answer": "no", onclick: answer(false) }, t("Refuse")),
        h(
          "button",
          { class: "button primary", "data-answer": "yes", onclick: answer(true) },
          t("Let them in"),
        ),
      ),
    ];
  });
  // The host may answer on another device.
  dialog.closed.then(onChange(() => group.claims.some(({ id }) => id === claim.id), dialog.close));
}

/** @param {Claim} claim */
function nameAt({ seat }) {
  return isolate(seatNames(store.table?.seats ?? [])[seat]);
}
