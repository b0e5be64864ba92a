import { equal } from "./support.js";

const WEB = new URL("../../src/tiletum/web/", import.meta.url);
/** Bottom first. A folder may import only from the layers before its own. */
const LAYERS = [
  ["lib"],
  ["art"],
  ["widgets"],
  ["story"],
  ["board"],
  ["table", "printed"],
  ["learn", "online"],
  [
    "box",
    "home",
    "local",
    "me",
    "play",
    "practice",
    "replay",
    "review",
    "rules",
    "score",
    "service-worker.js",
    "too-old.js",
  ],
];

/** @typedef {Record<string, string>} Sources by path */

/** @returns {Sources} */
function read(folder = "") {
  return Object.fromEntries([...Deno.readDirSync(new URL(folder, WEB))].flatMap(({ name, isDirectory }) => {
    if (isDirectory) return Object.entries(read(`${folder}${name}/`));
    return name.endsWith(".js") ? [[folder + name, Deno.readTextFileSync(new URL(folder + name, WEB))]] : [];
  }));
}

/**
 * @param {Sources} sources
 * @param {string} path
 * @param {RegExp} pattern
 */
function importsOf(sources, path, pattern) {
  return [...sources[path].matchAll(pattern)].map(([, to]) => new URL(to, `web:/${path}`).pathname.slice(1));
}

/** Imports of types count too. @param {Sources} sources */
function upward(sources) {
  const folder = (/** @type {string} */ path) => path.split("/")[0];
  const layer = (/** @type {string} */ path) => LAYERS.findIndex((names) => names.includes(folder(path)));
  return Object.keys(sources).flatMap((path) =>
    importsOf(sources, path, /(?:from |import |import\()"(\.[^"]+)"/g)
      .filter((to) => folder(to) !== folder(path) && !(0 <= layer(to) && layer(to) < layer(path)))
      .map((to) => `${path} > ${to}`)
  );
}

/** @param {Sources} sources */
function circles(sources) {
  const seen = new Set();
  /** @type {(path: string, trail: string[]) => string[]} */
  const walk = (path, trail) => {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(" > ")];
    if (seen.has(path)) return [];
    seen.add(path);
    return importsOf(sources, path, /^(?:import|export) (?:[^;"]*from )?"(\.[^"]+)"/gm)
      .flatMap((to) => walk(to, [...trail, path]));
  };
  return Object.keys(sources).flatMap((path) => walk(path, []));
}

Deno.test("imports run one way", () => {
  equal(upward(read()), []);
  equal(circles(read()), []);
});

Deno.test("an upward, sideways or circular import is found", () => {
  const sources = {
    "lib/a.js": '/** @import { B } from "../board/b.js" */',
    "board/b.js": 'import {\n  c,\n} from "./c.js";',
    "board/c.js": 'import "./b.js";\nimport "../lib/a.js";',
    "learn/d.js": 'import "../online/e.js";',
    "online/e.js": "",
  };
  equal(upward(sources), ["lib/a.js > board/b.js", "learn/d.js > online/e.js"]);
  equal(circles(sources), ["board/b.js > board/c.js > board/b.js"]);
});

Deno.test("only the transport talks to the server", () => {
  const talking = Object.entries(read()).filter(([, text]) => /(?<!#)\bfetch\(|new WebSocket/.test(text));
  // The others fetch only the site's own files.
  const files = ["art/icons.js", "lib/local/client.js", "local/python.js", "local/service-worker.js"];
  equal(talking.map(([path]) => path).sort(), [...files, "lib/transport.js"].sort());
});
