// A result to pass on, as a picture or as text.

import { h } from "../lib/dom.js";
import { datedName, download } from "../lib/files.js";
import { isolate, t } from "../lib/i18n.js";
import { store } from "../lib/store.js";
import { button } from "../widgets/button.js";
import { openDialog } from "../widgets/dialog.js";
import { copyFrom } from "../widgets/link.js";
import { toast } from "../widgets/notice.js";

/** @import { Standing } from "./result.js" */

const [WIDTH, MARGIN, HEAD, LINE, FOOT] = [1080, 70, 300, 150, 110];

/** @param {Standing} standing */
export function share(standing) {
  const date = new Date().toLocaleDateString(store.language, { dateStyle: "long" });
  const canvas = paint(standing, date);
  const src = canvas.toDataURL(); // toBlob waits for the browser to be idle, which can take seconds
  const bytes = Uint8Array.from(atob(src.split(",")[1]), (letter) => letter.charCodeAt(0));
  const files = [new File([bytes], datedName("png"), { type: "image/png" })];
  const places = standing.lines.map(({ name, total }, place) =>
    `${place + 1}. ${isolate(name)}: ${t("{n} VP", { n: total })}`
  );
  const text = [`Tiletum · ${date}`, ...places, standing.note].filter(Boolean).join("\n");
  const field = h("textarea", {
    class: "field",
    readonly: true,
    rows: places.length + 2,
    "aria-label": t("As text"),
  }, text);
  const pass = (/** @type {ShareData} */ data) => navigator.share(data).catch(() => {}); // or think better of it
  const picture = h("img", {
    src,
    alt: standing.title,
    width: canvas.width,
    height: canvas.height,
  });
  openDialog({ title: t("Share"), class: "sharing" }, () => [
    picture,
    h(
      "div",
      { class: "dialog-actions" },
      button("download", "download", t("Download"), () => download(files[0], files[0].name)),
      navigator.canShare?.({ files }) && button("send-picture", "upload", t("Share"), () => pass({ files })),
    ),
    field,
    h(
      "div",
      { class: "dialog-actions" },
      button("copy", "list", t("Copy"), async () => await copyFrom(field) && toast(t("Copied"))),
      "share" in navigator && button("send-text", "upload", t("Share"), () => pass({ text })),
    ),
  ]);
}

/**
 * @param {Standing} standing
 * @param {string} date
 */
function paint({ title, sources, lines, note }, date) {
  const height = HEAD + lines.length * LINE + FOOT;
  const canvas = h("canvas", { width: WIDTH, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const theme = getComputedStyle(document.documentElement);
  const token = (/** @type {string} */ name) => theme.getPropertyValue(`--${name}`);
  /** @type {(colour: string, ...box: [number, number, number, number]) => void} */
  const fill = (colour, ...box) => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };
  /** @type {(text: string, font: string, colour: string, x: number, y: number, room: number) => void} */
  const write = (text, font, colour, x, y, room) => {
    [pen.font, pen.fillStyle] = [`${font} ${token("serif")}`, token(colour)];
    pen.fillText(text, x, y, room);
  };
  const inside = WIDTH - 2 * MARGIN;
  fill(token("wood"), 0, 0, WIDTH, height);
  fill(token("brass"), 20, 20, WIDTH - 40, height - 40);
  fill(token("paper"), 26, 26, WIDTH - 52, height - 52);
  pen.textBaseline = "middle";
  pen.textAlign = "center";
  write(`Tiletum · ${date}`, "38px", "ink-soft", WIDTH / 2, 105, inside);
  write(title, "700 84px", "wine", WIDTH / 2, 200, inside);
  write(note, "italic 30px", "ink-soft", WIDTH / 2, height - 70, inside);
  lines.forEach(({ name, colour, vp, total }, place) => {
    const top = HEAD + place * LINE;
    const swatch = document.body.appendChild(h("span", { class: `colour-${colour}`, hidden: true }));
    fill(place ? token("paper-light") : "#f6dd95", MARGIN, top, inside, LINE - 16);
    fill(getComputedStyle(swatch).getPropertyValue("--player"), MARGIN, top, 22, LINE - 16);
    swatch.remove();
    pen.textAlign = "left";
    write(`${place + 1}. ${isolate(name)}`, "700 54px", "ink", MARGIN + 48, top + 48, inside - 250);
    const parts = sources.map(({ label }, at) => `${label} ${vp[at]}`).join(" · ");
    write(parts, "26px", "ink-soft", MARGIN + 48, top + 102, inside - 210);
    pen.textAlign = "right";
    write(String(total), "700 72px", "wine", WIDTH - MARGIN - 24, top + 68, 130);
  });
  return canvas;
}
