// Runs in the page, and lists what is wrong with the layout of the topmost screen.
() => {
  const SLACK = 1.5;
  const root = [...document.querySelectorAll("dialog:modal, .card")].at(-1) ?? document.body;
  const faults = [];
  const name = (element) => {
    const words = (element.ariaLabel ?? element.textContent).trim().slice(0, 30);
    return `<${element.localName} class="${element.getAttribute("class") ?? ""}"> ${words}`;
  };
  const ancestors = (element) => element ? [element, ...ancestors(element.parentElement)] : [];
  const isShown = (element) =>
    element.checkVisibility() && element.getBoundingClientRect().width > 1 &&
    !ancestors(element).some((each) => getComputedStyle(each).clipPath === "inset(50%)");
  const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  // The wheel's words and the map's are drawn to scale.
  const scaleOf = (element) =>
    element.getScreenCTM?.().a ?? Number(element.closest(".map-window")?.style.getPropertyValue("--zoom") ?? 1);
  const floats = (element) => ["fixed", "sticky"].includes(getComputedStyle(element).position);
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);
  // Things in different layers may cover each other.
  const layerOf = (element) => ancestors(element).find((each) => floats(each) || scrolls(each) || each.matches(".drawer, .picker"));

  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`the page scrolls sideways: ${scrollWidth} > ${clientWidth}`);
  if (document.querySelector("table-board")?.checkVisibility() && scrollHeight > clientHeight) {
    faults.push(`the table scrolls: ${scrollHeight} > ${clientHeight}`);
  }

  for (const element of root.querySelectorAll("*")) {
    const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const wide = element.scrollWidth > element.clientWidth + SLACK;
    if (wide && scrolls(element) && !element.matches(".map-window, pre") && isShown(element)) {
      faults.push(`scrolls sideways: ${name(element)}`);
    }
    if (!texts.length || !isShown(element)) continue;
    if (parseFloat(getComputedStyle(element).fontSize) * scaleOf(element) < 11.95) faults.push(`text under 12 px: ${name(element)}`);
    const range = document.createRange();
    range.selectNodeContents(texts.at(-1));
    const text = range.getBoundingClientRect();
    for (const holder of ancestors(element)) {
      const style = getComputedStyle(holder);
      if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none" || scrolls(holder)) break;
      const bounds = style.overflow !== "visible" || holder.matches(".panel, .button, .room, .crest-space, turn-prompt");
      const box = holder.getBoundingClientRect();
      const beyond = Math.max(box.left - text.left, text.right - box.right, box.top - text.top, text.bottom - box.bottom);
      if (bounds && beyond > SLACK) faults.push(`${name(element)} spills out of ${name(holder)}`);
      if (floats(holder) || holder.matches(".drawer, .picker")) break;
    }
  }

  const controls = [...root.querySelectorAll("button, a.button, summary, select, input.field")].filter(isShown);
  const parts = [...root.querySelectorAll("[data-part], .bar, .log-box, .corner")].filter(isShown);
  for (const group of [controls, parts]) {
    const placed = group.map((element) => ({ element, box: element.getBoundingClientRect(), layer: layerOf(element) }));
    placed.forEach((one, index) => {
      for (const other of placed.slice(0, index)) {
        const across = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
        const down = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
        // Things on the wheel are round, and may touch.
        const apart = Math.hypot(...["x", "y"].map((axis) => middle(one.box)[axis] - middle(other.box)[axis]));
        const allowed = one.element.closest(".wheel") && apart > one.box.width * 0.7 ? Infinity : SLACK;
        const nested = one.element.contains(other.element) || other.element.contains(one.element);
        if (Math.min(across, down) > allowed && one.layer === other.layer && !nested) {
          faults.push(`${name(one.element)} overlaps ${name(other.element)}`);
        }
      }
    });
  }
  const fixed = document.querySelectorAll('[data-control="undo"], [data-control="restart"], [data-control="end"]');
  for (const control of root.matches(":modal") ? [] : [...fixed].filter(isShown)) {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const corners = [left + 4, right - 4].flatMap((x) => [top + 4, bottom - 4].map((y) => document.elementFromPoint(x, y)));
    const cover = corners.find((each) => !control.contains(each) && !each?.closest(".tooltip"));
    if (cover !== undefined) faults.push(`${name(control)} is covered by ${cover && name(cover)}`);
  }
  if (matchMedia("(pointer: coarse)").matches) {
    for (const control of controls) {
      const { width, height } = control.getBoundingClientRect();
      if (Math.min(width, height) < 43.5) faults.push(`under 44 px (${width} by ${height}): ${name(control)}`);
    }
  }
  return faults;
}
