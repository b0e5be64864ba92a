// The feed over the real transport, with the browser's fetch and WebSocket played by the test.

import { Feed } from "../../src/tiletum/web/table/feed.js";
import { equal, partial, rejects } from "./support.js";

/**
 * Its cursor is "c" and its version.
 * @param {number | null} since
 * @param {number} version
 */
function update(since, version) {
  const news = since === null ? { scene: { version }, changes: [] } : { changes: [[["version"], version]] };
  return { since: since && `c${since}`, cursor: `c${version}`, table: { version }, log: [], ...news };
}

class FakeSocket {
  static OPEN = 1;
  /** @type {FakeSocket[]} */
  static all = [];
  readyState = 1;
  /** @type {unknown[]} */
  sent = [];
  onopen = () => {};
  onclose = () => {};
  /** @type {((event: { data: string }) => void) | null} */
  onmessage = null;

  constructor() {
    FakeSocket.all.push(this);
  }

  /** @param {string} text */
  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {}

  /** @param {object} message */
  tell(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

/**
 * @param {string} name
 * @param {(rig: { feed: Feed, socket: FakeSocket, heard: unknown[], asked: string[],
 *   answers: (() => Response)[] }) => unknown} body given a feed that has version 1
 */
function test(name, body) {
  Deno.test(name, async () => {
    const [heard, asked] = [/** @type {unknown[]} */ ([]), /** @type {string[]} */ ([])];
    const answers = [() => Response.json(update(null, 1))];
    Object.defineProperty(globalThis, "location", { value: { origin: "http://x" }, configurable: true });
    globalThis.WebSocket = partial(FakeSocket);
    globalThis.fetch = (path) => {
      asked.push(String(path));
      return Promise.resolve().then(answers.shift());
    };
    /** @type {Feed} */
    const feed = new Feed("t", { token: "key", lang: "es" }, {
      updated: () => heard.push(feed.known?.scene?.version),
      connected: (online) => online || heard.push("lost"),
      gone: ({ message }) => heard.push(message),
    });
    await feed.check();
    const [socket] = FakeSocket.all.splice(0);
    socket.onopen();
    try {
      await body({ feed, socket, heard, asked, answers });
    } finally {
      feed.close();
    }
  });
}

test("a watcher follows moves with no request", ({ socket, heard, asked }) => {
  for (const each of [update(1, 1), update(1, 2), update(2, 4)]) socket.tell(each);
  equal(socket.sent, [{ token: "key", lang: "es", since: "c1" }]);
  equal(heard, [1, 2, 4]);
  equal(asked, ["/ui/tables/t/scene?lang=es"]);
});

test("after a gap it asks again from its own cursor", ({ socket, heard }) => {
  socket.tell(update(2, 3));
  equal(socket.sent.at(1), { token: "key", lang: "es", since: "c1" });
  socket.tell(update(1, 3));
  equal(heard, [1, 3]);
});

test("a move is heard of once, even if the socket is quicker", async ({ feed, socket, heard, answers }) => {
  answers.push(() => {
    socket.tell(update(1, 2));
    socket.tell(update(2, 3));
    return Response.json(update(1, 2));
  });
  await feed.change("moves", {}, () => heard.push("stored"));
  equal(heard, [1, "stored", 2, 3]);
});

test("a move whose answer is lost still arrives by the socket", async ({ feed, socket, heard, answers }) => {
  answers.push(() => {
    socket.tell(update(1, 2));
    throw new TypeError();
  });
  await rejects(feed.change("moves", {}, () => heard.push("stored")), { status: 0 });
  equal(heard, [1, 2]);
});

test("once the server is back it catches up and listens anew", async ({ feed, socket, ...rig }) => {
  socket.onclose();
  rig.answers.push(
    () => new Response("<h1>Bad gateway</h1>", { status: 502 }),
    () => Response.json(update(1, 5)),
  );
  await feed.check();
  await feed.check();
  equal(rig.asked.at(-1), "/ui/tables/t/scene?lang=es&since=c1");
  FakeSocket.all.splice(0)[0].tell(update(5, 6));
  equal(rig.heard, [1, "lost", 5, 6]);
});

test("a table that is gone is reported in the server's words", async ({ feed, heard, answers }) => {
  answers.push(() => Response.json({ detail: "No such table." }, { status: 404 }));
  await feed.check();
  equal(heard, [1, "No such table."]);
});

test("a closed feed drops the answers that were on their way", async ({ feed, socket, heard, answers }) => {
  answers.push(() => Response.json(update(1, 2)));
  const checking = feed.check();
  feed.close();
  await checking;
  socket.tell(update(1, 3));
  equal(heard, [1]);
});
