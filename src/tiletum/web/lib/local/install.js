// Has the service worker download the whole site, so that it opens offline.

import { ROOT } from "../address.js";
import { observed } from "../reactive.js";

const RETRY_MS = 3000;

export const download = observed({
  /** From 0 to 1 during the first download. @type {number | null} */
  share: null,
  isCutOff: false,
  /** The first download has just ended. */
  isFresh: false,
  /** This browser keeps no copy, so the site works only online. */
  isRefused: false,
});

/** Resolves once the files are kept, or it is clear that they will not be. */
export async function install() {
  const workers = navigator.serviceWorker;
  if (workers?.controller) return;
  const news = new BroadcastChannel(`tiletum ${ROOT}`);
  news.onmessage = ({ data: { share, isRefused } }) => {
    if (isRefused) download.isRefused = true;
    else Object.assign(download, { share, isCutOff: false });
  };
  download.isRefused ||= !workers;
  while (!download.isRefused && !await tryOnce(workers) && !download.isRefused) {
    download.isCutOff = true; // the files that have come are kept
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  news.close();
  Object.assign(download, {
    isFresh: download.share !== null && !download.isRefused,
    share: null,
    isCutOff: false,
  });
}

/** @param {ServiceWorkerContainer} workers */
async function tryOnce(workers) {
  try {
    const { installing, waiting, active } = await workers.register(new URL("service-worker.js", ROOT));
    const worker = active ?? waiting ?? installing;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker?.state === "activated";
  } catch (error) {
    // Only a failure of the network is a TypeError.
    download.isRefused = !(error instanceof TypeError);
    return false;
  }
}
