// The pages' addresses. The code names them as the server has them, such as /t/ID/review. The edition
// with no server has plain files under any folder instead, such as review.html?t=ID.

/** Python runs in this browser. The site's build marks its pages so. */
export const IS_LOCAL = !!globalThis.document?.documentElement.hasAttribute("data-local");
/** That edition's folder for this release's files. */
export const RELEASE = new URL("../../", import.meta.url);
/** And for its pages. */
export const ROOT = new URL("../", RELEASE);

/** @param {string} path any other address is left as it is */
export function address(path) {
  if (!IS_LOCAL || !path.startsWith("/")) return path;
  const { pathname, searchParams, hash } = new URL(path, ROOT);
  const [, first, id, page = "table", turn] = pathname.split("/");
  if (id) searchParams.set("t", id);
  if (turn) searchParams.set("turn", turn);
  const file = id ? `${page}.html` : first ? `${first}.html` : "./";
  return new URL(`${file}${searchParams.size ? `?${searchParams}` : ""}${hash}`, ROOT).href;
}

/** @param {string} path */
export function visit(path) {
  location.assign(address(path));
}

/** The table that this page is about, if any, and the turn of it. */
export function here() {
  const query = new URLSearchParams(location.search);
  const [, first, id, , turn] = location.pathname.split("/");
  const table = IS_LOCAL ? query.get("t") : first === "t" ? id : null;
  // A link pasted into a message may have brought a bracket along.
  return { table: table?.match(/\w+/)?.[0], turn: Number(IS_LOCAL ? query.get("turn") : turn) };
}
