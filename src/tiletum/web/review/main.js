// The review page. `#7` in the address shows the game's seventh turn on the board, `#7/better` its
// better turn, and `#7/reply` the reply to it.

import { icon } from "../art/icons.js";
import { here } from "../lib/address.js";
import { find, h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadLanguage, onLanguage } from "../lib/language.js";
import { announce, toastError } from "../widgets/notice.js";
import { loadStudy } from "./data.js";
import { overview } from "./overview.js";
import { TurnOnBoard } from "./turn.js";
import "../widgets/header.js";
import "../board/board.js";

/** @import { Child } from "../lib/dom.js" */

const id = here().table ?? "none";
const board = /** @type {import("../board/board.js").TableBoard} */ (find("table-board"));
const onBoard = new TurnOnBoard(board);
/** @type {import("./data.js").Study | null} */
let study = null;
/** @type {import("./overview.js").Choices} */
const choices = { seat: null, measure: "prospects" };
let loads = 0;

async function load() {
  const mine = ++loads;
  document.title = `${t("Review")} · Tiletum`;
  if (!study) drawSheet(h("progress", { "aria-label": t("Turns reviewed") }));
  try {
    const loaded = await loadStudy(id, (done, total) => mine === loads && drawSheet(working(done, total)));
    if (mine !== loads) return;
    if (!study && loaded.context.mine.length === 1) choices.seat = loaded.context.mine[0];
    study = loaded;
    announce(t("The review is ready."));
    await route();
  } catch (error) {
    if (mine !== loads) return;
    const again = h("button", { class: "button", "data-coach": "again", onclick: load }, t("Try again"));
    drawSheet(h("p", { role: "alert" }, /** @type {Error} */ (error).message), h("p", null, again));
  }
}

async function route() {
  if (!study) return;
  const [shown, address] = [study, location.hash];
  const [number, way] = address.slice(1).split("/");
  const place = Number(number) - 1;
  if (!shown.turns[place]) return drawOverview();
  const draw = await onBoard.prepare(shown, place, way).catch(toastError);
  if (shown !== study || address !== location.hash) return;
  if (!draw) return drawOverview();
  showBoard(true);
  draw();
}

function drawOverview() {
  if (!study) return;
  drawSheet(overview(study, choices, (change) => {
    Object.assign(choices, change);
    drawOverview();
  }));
}

/**
 * @param {number} done
 * @param {number} total
 */
function working(done, total) {
  return [
    h("p", null, t("The coach is going through the game. Turns done: {n} of {total}.", { n: done, total })),
    h("progress", { value: done, max: total, "aria-label": t("Turns reviewed") }),
    h("p", { class: "muted" }, t("You can leave this page: the work goes on, and the review is kept.")),
  ];
}

/** @param {Child[]} content */
function drawSheet(...content) {
  showBoard(false);
  const back = h("a", { class: "button", href: `/t/${id}` }, icon("map"), t("Back to the table"));
  const head = h("div", { class: "review-heading" }, h("h1", null, t("The coach's review")), back);
  patch(find("#overview"), h("div", { class: "review panel padded" }, head, content));
}

/** @param {boolean} shown */
function showBoard(shown) {
  document.documentElement.classList.toggle("table-page", shown);
  board.hidden = !shown;
  find("#overview").hidden = find("page-header").hidden = shown;
}

addEventListener("hashchange", route);
await loadLanguage();
onLanguage(load);
await load();
