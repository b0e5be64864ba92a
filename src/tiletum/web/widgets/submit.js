// One request at a time, so that a double click makes one table.

import { visit } from "../lib/address.js";
import { toastError } from "./notice.js";

let underWay = false;

/**
 * Do some work, and go to the address that it gives.
 * @param {() => Promise<string | void>} work
 * @param {(error: Error) => void} [failed]
 */
export async function submit(work, failed = toastError) {
  if (underWay) return;
  setUnderWay(true);
  try {
    const address = await work();
    if (address) visit(address);
    else setUnderWay(false);
  } catch (error) {
    setUnderWay(false);
    failed(/** @type {Error} */ (error));
  }
}

/** @param {boolean} value */
function setUnderWay(value) {
  underWay = value;
  document.documentElement.classList.toggle("under-way", value);
}

// The Back button can bring the page back just as it was left.
addEventListener("pageshow", (event) => event.persisted && setUnderWay(false));
