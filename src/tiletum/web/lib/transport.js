// The only way to the game: requests over HTTP and a socket or, with no server, a worker.

import { IS_LOCAL } from "./address.js";
import { t } from "./i18n.js";
import { localFetch, onLocalChange } from "./local/client.js";
import { store } from "./store.js";

const PATIENCE_MS = 30_000;

/** Every failure of a request, with a message that can be shown as it is. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status the HTTP status, or 0 if the server could not be reached
   * @param {string} [rule] the rule book's topic, for an illegal move
   */
  constructor(message, status, rule) {
    super(message);
    this.status = status;
    this.rule = rule;
  }

  /** Whether the same request may well work in a moment. */
  get isPassing() {
    return this.status === 0 || this.status >= 500;
  }
}

/**
 * @typedef {object} Options
 * @property {unknown} [body] sent as JSON, or as it is if a Blob; makes the request a POST
 * @property {string} [method]
 * @property {Record<string, string | number | null | undefined>} [query] less what has no value
 * @property {string | null} [token]
 * @property {Record<string, string>} [headers]
 * @property {number} [patience] in milliseconds
 */

/**
 * @template [Answer=unknown]
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<Answer>} its JSON, or else its text
 */
export async function request(path, { body, method, query = {}, token, headers, patience } = {}) {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value || value === 0) search.set(name, String(value));
  }
  let response, answer;
  try {
    const sent = {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: {
        "Accept-Language": store.language,
        ...(body !== undefined && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(patience ?? PATIENCE_MS),
    };
    const url = search.size ? `${path}?${search}` : path;
    response = await (IS_LOCAL ? localFetch(url, sent) : fetch(url, sent));
    const text = await response.text();
    answer = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
  } catch {
    const words = IS_LOCAL
      ? t("The game stopped, and is starting again.")
      : t("The server cannot be reached.");
    throw new ApiError(words, 0);
  }
  if (response.ok) return answer;
  const detail = typeof answer?.detail === "string"
    ? answer.reason ?? answer.detail
    : t("The server answered with error {status}.", { status: response.status });
  throw new ApiError(detail, response.status, answer?.rule);
}

/** After `close` it tells nothing more. @typedef {{ send(message: object): void, close(): void }} Socket */

/**
 * @template Message
 * @param {string} path
 * @param {{ opened(): void, heard(message: Message): void, closed(): void }} listener
 * @returns {Socket}
 */
export function openSocket(path, { opened, heard, closed }) {
  if (IS_LOCAL) return localSocket(path.replace(/live$/, "scene"), { opened, heard, closed });
  const socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
  socket.onopen = opened;
  socket.onmessage = ({ data }) => heard(JSON.parse(data));
  socket.onclose = closed;
  return {
    send: (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message)),
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/**
 * It opens anew at each change, so that the listener says where it stands, and is told what follows.
 * @template Message
 * @param {string} path of the request that gives the same messages
 * @param {Parameters<typeof openSocket<Message>>[1]} listener
 * @returns {Socket}
 */
function localSocket(path, { opened, heard, closed }) {
  let isOpen = true;
  const stop = onLocalChange(opened);
  const close = () => {
    stop();
    isOpen = false;
  };
  queueMicrotask(() => isOpen && opened());
  return {
    send(message) {
      const { token, ...query } = /** @type {Record<string, string | null>} */ (message);
      request(path, { token, query }).then(
        (answer) => isOpen && heard(/** @type {Message} */ (answer)),
        () => {
          if (!isOpen) return;
          close();
          closed();
        },
      );
    },
    close,
  };
}
