// Runs in the page, and lists what on the map covers something else, or is cut off.
() => {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const SLACK = rem / 7; // a drawing does not quite fill its box
  const sheet = document.querySelector(".map-sheet").getBoundingClientRect();
  const THINGS = ".ribbon, .fair-flag, .plots, .plaque, .padlock, .town-tile, .town-tile .tile > .seal, " +
    ".visitors, .waypoint, .road-space .walk-cost";
  const things = [...document.querySelectorAll(".town")].flatMap((town) =>
    [...town.querySelectorAll(THINGS)].map((element) => {
      const name = `${element.className || element.localName} of ${town.dataset.spot}`;
      return { element, town, name, box: element.getBoundingClientRect() };
    })
  );
  const faults = [];
  things.forEach((one, index) => {
    const { left, right, top, bottom } = one.box;
    if (Math.max(sheet.left - left, right - sheet.right, sheet.top - top, bottom - sheet.bottom) > SLACK) {
      faults.push(`${one.name} leaves the map`);
    }
    const name = one.element.querySelector("bdi");
    if (name && name.scrollWidth > name.clientWidth) faults.push(`${one.name} is cut short`);
    for (const other of things.slice(0, index)) {
      const across = Math.min(right, other.box.right) - Math.max(left, other.box.left);
      const down = Math.min(bottom, other.box.bottom) - Math.max(top, other.box.top);
      const standsOn = one.town === other.town && other.element.matches(".waypoint");
      if (Math.min(across, down) > SLACK && !standsOn && !other.element.contains(one.element)) {
        faults.push(`${one.name} overlaps ${other.name} by ${Math.min(across, down).toFixed(1)}`);
      }
    }
  });
  return faults;
}
