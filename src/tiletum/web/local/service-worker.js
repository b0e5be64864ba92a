// Keeps one release of the site, and serves it. A plain script, since Firefox has no module service workers.
// The site's build puts `self.release` before it.

/** The page's types have none for a service worker. @type {any} */
const site = self;
/** `files` has the SHA-256 and the size of each, by path. @type {{ name: string, files: Record<string, [string, number]> }} */
const { name: RELEASE_NAME, files: FILES } = site.release;
const SCOPE = site.registration.scope;
const CACHES = `tiletum ${SCOPE} `;
const HOME = "index.html";
const BLANK_PAGE = '<!DOCTYPE html><link rel="icon" href="data:,"><body style="background: #141d38">';
const AT_ONCE = 4;

site.oninstall = (/** @type {any} */ event) => event.waitUntil(keepAll());
site.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOld().then(() => site.clients.claim()));
site.onmessage = () => site.skipWaiting();
site.onfetch = (/** @type {any} */ event) => {
  const { url, method } = event.request;
  if (method === "GET" && url.startsWith(SCOPE)) event.respondWith(serve(event.request));
};

async function keepAll() {
  const news = new BroadcastChannel(`tiletum ${SCOPE}`);
  const total = Object.values(FILES).reduce((sum, [, size]) => sum + size, 0);
  const left = Object.keys(FILES);
  let [done, told] = [0, -1];
  /** @param {number} bytes */
  const count = (bytes) => {
    const percent = Math.floor((done += bytes) / total * 100);
    if (percent !== told) news.postMessage({ share: (told = percent) / 100 });
  };
  const work = async () => {
    for (let path; (path = left.pop());) await keep(path, count);
  };
  // The others go on if one fails, so that each try leaves less to do.
  for (const result of await Promise.allSettled(Array.from({ length: AT_ONCE }, work))) {
    if (result.status === "fulfilled") continue;
    if (["QuotaExceededError", "SecurityError"].includes(result.reason.name)) {
      news.postMessage({ isRefused: true });
    }
    throw result.reason;
  }
}

/**
 * @param {string} path
 * @param {(bytes: number) => void} count
 */
async function keep(path, count) {
  const [hash, size] = FILES[path];
  const cache = await caches.open(CACHES + RELEASE_NAME);
  if ((await cache.match(SCOPE + path))?.headers.get("ETag") === hash) return count(size);
  for (const name of await releases()) {
    const earlier = await caches.match(SCOPE + path.replace(RELEASE_NAME, name));
    if (earlier?.headers.get("ETag") !== hash) continue;
    await cache.put(SCOPE + path, earlier);
    return count(size);
  }
  await cache.put(SCOPE + path, await fetched(path, count));
}

/**
 * @param {string} path
 * @param {(bytes: number) => void} count
 */
async function fetched(path, count) {
  const [hash] = FILES[path];
  // The pages keep their names from release to release, and the rest may be in the browser's cache by now.
  const response = await fetch(SCOPE + path, {
    cache: path.startsWith(RELEASE_NAME) ? "default" : "no-cache",
  });
  const counter = new TransformStream({
    transform(chunk, output) {
      count(chunk.length);
      output.enqueue(chunk);
    },
  });
  const content = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  if (btoa(String.fromCharCode(...digest)) !== hash) throw new TypeError(`${path} has not arrived whole`);
  return new Response(content, {
    headers: { "Content-Type": response.headers.get("Content-Type") ?? "", ETag: hash },
  });
}

/** @param {Request} request */
async function serve(request) {
  if (await letsNewReleaseIn(request)) {
    site.registration.waiting?.postMessage("take over");
    return new Response(BLANK_PAGE, { headers: { "Content-Type": "text/html", Refresh: "1" } });
  }
  const path = pathOf(request.url);
  const isOurs = Object.hasOwn(FILES, path);
  // A page that is still open may ask for a file of the release before.
  const find = () => caches.match(SCOPE + path, isOurs ? { cacheName: CACHES + RELEASE_NAME } : {});
  const kept = await find();
  if (!kept && isOurs) await keep(path, () => {}).catch(() => {}); // the browser has thrown it away
  return kept ?? await find() ?? fetch(request);
}

/** @param {string} url */
function pathOf(url) {
  return url.slice(SCOPE.length).split(/[?#]/)[0] || HOME;
}

/** The earliest first. */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHES)).map((name) =>
    name.slice(CACHES.length)
  );
}

async function dropOld() {
  const names = await releases();
  for (const name of names.slice(0, Math.max(0, names.indexOf(RELEASE_NAME) - 1))) {
    await caches.delete(CACHES + name);
  }
}

/**
 * A new release takes over as the home page is opened, unless another page stays open. At any other
 * moment, a page that was just loading could be left with the files of neither.
 * @param {Request} request
 */
async function letsNewReleaseIn({ mode, url, referrer }) {
  if (mode !== "navigate" || pathOf(url) !== HOME || !site.registration.waiting) return false;
  /** @type {{ url: string }[]} */
  const pages = await site.clients.matchAll({ type: "window" });
  const open = pages.map((page) => pathOf(page.url)).filter((path) => path !== HOME);
  return !open.length || open.length === 1 && open[0] === pathOf(referrer);
}
