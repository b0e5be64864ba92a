// Runs in the page: the share of the open tab, in squares of a finger's size, that shows no word and no picture.
() => {
  const FINGER = 44;
  const tab = document.querySelector("table-board > .middle");
  const boxes = [...tab.querySelectorAll(".icon, .die, .tile, .tile-space, .wheel-tray, .building, .small-building, town-map")]
    .map((picture) => picture.getBoundingClientRect());
  const texts = document.createTreeWalker(tab, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    boxes.push(...range.getClientRects());
  }
  const area = tab.getBoundingClientRect();
  const [across, down] = [area.width, area.height].map((length) => Math.round(length / FINGER));
  const [width, height] = [area.width / across, area.height / down];
  let empty = 0;
  for (let square = 0; square < across * down; square++) {
    const [x, y] = [area.x + square % across * width, area.y + Math.floor(square / across) * height];
    empty += !boxes.some((box) => box.right > x && box.left < x + width && box.bottom > y && box.top < y + height);
  }
  return empty / (across * down);
}
