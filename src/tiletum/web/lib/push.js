// Notices with the page closed: this device's subscription to them.

import { IS_LOCAL } from "./address.js";
import { t } from "./i18n.js";
import { player } from "./player.js";
import { observed } from "./reactive.js";
import { ApiError, request } from "./transport.js";

/** `on` is null until the browser has said. `problem` is why the last try failed. */
export const push = observed({ on: /** @type {boolean | null} */ (null), problem: "" });

/** Why this browser can have none, or "". */
export function whyNoPush() {
  if (IS_LOCAL) return t("A friend on another device needs a server.");
  if (!isSecureContext) return t("Browsers allow notices only at an https:// address.");
  if (!("PushManager" in globalThis && "serviceWorker" in navigator && "Notification" in globalThis)) {
    return "standalone" in navigator
      ? t(
        "On an iPhone or iPad, notices need the installed page: tap Share, then “Add to Home Screen”, and paste your personal link there.",
      )
      : t(
        "This browser cannot show notices. If this is a private window or inside another app, try your usual browser.",
      );
  }
  if (Notification.permission === "denied") return t("Notices are blocked in this browser's settings.");
  return player.forgetful;
}

/** Call it from a click, or the browser will not ask. */
export async function turnOnPush() {
  push.problem = "";
  try {
    if (await Notification.requestPermission() !== "granted") {
      throw new ApiError(t("Notices were not allowed."), 403);
    }
    await navigator.serviceWorker.register("/service-worker.js");
    await subscribe(await navigator.serviceWorker.ready);
  } catch (error) {
    push.on = false;
    push.problem = error instanceof ApiError
      ? error.message
      : t("This browser could not reach its push service.");
  }
}

export async function turnOffPush() {
  const subscription = await (await registration())?.pushManager.getSubscription();
  push.on = false;
  await subscription?.unsubscribe();
  // If the server does not hear of it now, it learns from the push service.
  if (subscription) await request("/ui/me/push/unsubscribe", { body: subscription }).catch(() => {});
}

/** Tell the server again, since the subscription, the player or the language may have changed. */
export async function renewPush() {
  try {
    const worker = await registration();
    if (worker && await worker.pushManager.getSubscription()) await subscribe(worker);
    else push.on = false;
  } catch {
    push.on ??= false;
  }
}

/** @param {string} table whose notices have nothing more to tell */
export async function dismissNotices(table) {
  for (const shown of await (await registration())?.getNotifications() ?? []) {
    if (shown.data?.table === table) shown.close();
  }
}

function registration() {
  return whyNoPush() ? undefined : navigator.serviceWorker.getRegistration().catch(() => undefined);
}

/** @param {ServiceWorkerRegistration} worker */
async function subscribe({ pushManager }) {
  /** @type {{ key: string }} */
  const { key } = await request("/ui/me/push/key", { body: {} });
  const ask = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const subscription = await ask().catch(async (error) => {
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe(); // it was for another server's key
    return ask();
  });
  await request("/ui/me/push/subscribe", { body: subscription });
  push.on = true;
}
