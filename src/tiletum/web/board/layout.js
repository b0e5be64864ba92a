// Which layout the window has room for. The style sheets read it from the board's `data-layout`.

import { observed } from "../lib/reactive.js";

/** The first that fits is taken. All but "wide" are compact, which the style sheets ask by that query's opposite. */
const LAYOUTS = {
  wide: matchMedia("(min-width: 1100px) and (min-height: 600px)"),
  tablet: matchMedia(
    "(min-width: 720px) and (min-height: 900px), (min-width: 960px) and (min-height: 680px)",
  ),
  side: matchMedia("(min-aspect-ratio: 5 / 4)"),
  phone: matchMedia("all"),
};
/** On a smaller wheel the words would be under 12 px, and the dice too close for fingers. */
const ROOM_FOR_WHEEL = matchMedia("(min-width: 360px) and (min-height: 720px)");

class Layout {
  name = "";
  diceInRows = false;

  get compact() {
    return this.name !== "wide";
  }
}

export const layout = observed(new Layout());

function measure() {
  [layout.name] = Object.entries(LAYOUTS).find(([, query]) => query.matches) ?? ["phone"];
  layout.diceInRows = layout.name === "side" || layout.name === "phone" && !ROOM_FOR_WHEEL.matches;
}

for (const query of [...Object.values(LAYOUTS), ROOM_FOR_WHEEL]) query.addEventListener("change", measure);
measure();
