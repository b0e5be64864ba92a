// Zooming a sheet inside a scrolling window. Panning is the browser's own scrolling, and dragging by mouse.

const CLOSEST = 2.2;
const DRAG_THRESHOLD = 6;

export class Zoom {
  scale = 1;
  #size = [0, 0];
  #window;
  #pinch = 0;

  /** @param {HTMLElement} window its styles read --sheet-width, --sheet-height and --zoom */
  constructor(window) {
    this.#window = window;
    window.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return; // a touchpad's pinch arrives with Ctrl too
      event.preventDefault();
      this.to(this.scale * Math.exp(-event.deltaY / 300), event.clientX, event.clientY);
    }, { passive: false });
    window.addEventListener("touchstart", () => this.#pinch = 0, { passive: true });
    window.addEventListener("touchmove", (event) => this.#onPinch(event), { passive: false });
    window.addEventListener("pointerdown", (event) => event.pointerType === "mouse" && this.#drag(event));
  }

  /** The scale at which the whole sheet shows. */
  get whole() {
    return Math.min(this.#window.clientWidth / this.#size[0], this.#window.clientHeight / this.#size[1]);
  }

  /**
   * @param {number[]} size the sheet's, in pixels
   * @param {number} [scale] by default, the whole sheet
   */
  reset(size, scale) {
    this.#size = size;
    this.#window.style.setProperty("--sheet-width", `${size[0]}px`);
    this.#window.style.setProperty("--sheet-height", `${size[1]}px`);
    this.to(scale ?? this.whole);
  }

  /**
   * @param {number} scale
   * @param {number} [x] the point of the screen that stays put; by default, the middle
   * @param {number} [y]
   */
  to(scale, x, y) {
    const window = this.#window;
    const box = window.getBoundingClientRect();
    const [left, top] = [
      x === undefined ? box.width / 2 : x - box.left,
      y === undefined ? box.height / 2 : y - box.top,
    ];
    const [fromLeft, fromTop] = [
      (window.scrollLeft + left) / this.scale,
      (window.scrollTop + top) / this.scale,
    ];
    this.scale = Math.max(this.whole, Math.min(CLOSEST, scale));
    window.style.setProperty("--zoom", String(this.scale));
    window.scrollTo(fromLeft * this.scale - left, fromTop * this.scale - top);
  }

  /** @param {TouchEvent} event */
  #onPinch(event) {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [one, other] = event.touches;
    const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (this.#pinch) {
      this.to(
        this.scale * spread / this.#pinch,
        (one.clientX + other.clientX) / 2,
        (one.clientY + other.clientY) / 2,
      );
    }
    this.#pinch = spread;
  }

  /** @param {PointerEvent} start */
  #drag(start) {
    if (this.scale <= this.whole) return;
    const window = this.#window;
    const { scrollLeft, scrollTop } = window;
    const dragging = new AbortController();
    const { signal } = dragging;
    document.addEventListener("pointermove", (event) => {
      const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (Math.hypot(dx, dy) < DRAG_THRESHOLD) return;
      window.setPointerCapture(event.pointerId); // so that letting go clicks no town
      window.scrollTo(scrollLeft - dx, scrollTop - dy);
    }, { signal });
    document.addEventListener("pointerup", () => dragging.abort(), { signal });
  }
}
