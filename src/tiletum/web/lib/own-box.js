// The player's own box, which the server keeps with their games.

import { observed } from "./reactive.js";
import { ApiError, request } from "./transport.js";

/** @import { OwnBox } from "./shapes.js" */

/** As last heard of. */
export const own = observed({ box: /** @type {OwnBox | null} */ (null) });

/** A browser that blocks cookies has none. */
export async function fetchBox() {
  try {
    return own.box = await request("/ui/me/box", { body: {} });
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return own.box = null;
    throw error;
  }
}

/** The pack that new games use, unless that is the standard one. */
export async function packInUse() {
  await fetchBox();
  return own.box?.in_use ? own.box.pack : null;
}

/** @param {boolean} in_use */
export async function useBox(in_use) {
  await request("/ui/me/box/use", { body: { in_use } });
  await fetchBox();
}
