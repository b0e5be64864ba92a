// Shows the server's notices while the page is closed, and opens their tables. It serves no files.

/** @import { Notice } from "./lib/shapes.js" */

/** The page's types have none for a service worker. @type {any} */
const worker = self;

worker.oninstall = () => worker.skipWaiting();
worker.onpush = (/** @type {any} */ event) => event.waitUntil(show(event.data.json()));
worker.onnotificationclick = (/** @type {any} */ event) => event.waitUntil(open(event.notification));

/** @param {Notice} notice */
async function show({ title, body, lang, tag, table, version }) {
  /** @type {ServiceWorkerRegistration} */
  const registration = worker.registration;
  const earlier = await registration.getNotifications();
  const icon = "/static/art/app-192.png";
  await registration.showNotification(title, { body, lang, tag, icon, data: { table, version } });
  for (const shown of earlier) {
    if (shown.tag !== tag && shown.data.table === table && shown.data.version <= version) shown.close();
  }
}

/** @param {Notification} notice */
async function open(notice) {
  notice.close();
  const path = `/t/${notice.data.table}`;
  /** @type {{ url: string, focus(): Promise<unknown> }[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find(({ url }) => new URL(url).pathname === path);
  await (page ? page.focus() : worker.clients.openWindow(path));
}
