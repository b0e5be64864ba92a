// Tells a press that was meant from the second half of a double click, which must not make a move.

/** Closer together than this, two presses are one double click. */
const DOUBLE_MS = 250;
const NEAR_PX = 24;
/** Where a click can make a move. */
const GUARDED = "[data-part], .card, turn-prompt";

/** Whether the last press was a finger's. */
export let byTouch = false;
let last = { time: -Infinity, x: 0, y: 0, meaning: "" };

/** @param {(target: Element) => string} meaningOf what a click on it would do */
export function guardPresses(meaningOf) {
  document.addEventListener("click", (event) => {
    const { timeStamp: time, clientX: x, clientY: y, detail, target } = event;
    if (!(target instanceof Element)) return;
    const before = last;
    last = { time, x, y, meaning: meaningOf(target) };
    // Some phones count no taps in `detail`.
    const isDouble = (byTouch || detail > 1) && time - before.time < DOUBLE_MS &&
      Math.hypot(x - before.x, y - before.y) < NEAR_PX;
    // However slow it was, a double click has not seen what its first half brought up.
    const isBlind = detail > 1 && last.meaning !== before.meaning;
    if (!(isDouble || isBlind) || !target.closest(GUARDED) || target.closest("[data-repeats]")) return;
    event.stopPropagation();
    event.preventDefault();
  }, { capture: true });
}

document.addEventListener("pointerdown", (event) => byTouch = event.pointerType === "touch", {
  capture: true,
});
document.addEventListener("keydown", (event) => {
  byTouch = false;
  // A key held down is the keyboard's double click.
  if (event.repeat && event.key === "Enter") event.preventDefault();
}, { capture: true });
