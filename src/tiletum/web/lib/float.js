// Places a floating box beside the thing that it belongs to, always wholly on screen.

const GAP = 8;

/**
 * @param {HTMLElement} box already shown, with a fixed position
 * @param {Element} anchor
 * @param {DOMRect} [keepClear] a larger area that the box should not cover if there is room
 */
export function placeBeside(box, anchor, keepClear) {
  const at = anchor.getBoundingClientRect();
  const clear = keepClear ?? at;
  const { offsetWidth: width, offsetHeight: height } = box;
  const { clientWidth, clientHeight } = document.documentElement;
  const centred = { x: at.left + (at.width - width) / 2, y: at.top + (at.height - height) / 2 };
  const above = clear.top - height - GAP >= GAP && { ...centred, y: clear.top - height - GAP };
  const below = clear.bottom + height + 2 * GAP <= clientHeight && { ...centred, y: clear.bottom + GAP };
  const right = clear.right + width + 2 * GAP <= clientWidth && { ...centred, x: clear.right + GAP };
  const left = clear.left - width - GAP >= GAP && { ...centred, x: clear.left - width - GAP };
  const gaps = [at.top - clear.top, clear.bottom - at.bottom, clear.right - at.right, at.left - clear.left];
  const sides = [above, below, right, left].flatMap((side, index) =>
    side ? [{ ...side, gap: gaps[index] }] : []
  );
  const { x, y } = sides.sort((one, other) => one.gap - other.gap)[0] ?? centred;
  box.style.left = `${Math.max(GAP, Math.min(x, clientWidth - width - GAP))}px`;
  box.style.top = `${Math.max(GAP, Math.min(y, clientHeight - height - GAP))}px`;
}
