// Requests to the server. Every failure is an ApiError whose message can be shown as it is.

import { language, t } from "./i18n.js";

const PATIENCE_MS = 30_000;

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
}

/**
 * @typedef {object} Options
 * @property {unknown} [body] sent as JSON, or as it is if a Blob; makes the request a POST
 * @property {string} [method]
 * @property {string | null} [token]
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal] replaces the usual time limit
 */

/**
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>} the answer's JSON
 */
export async function api(path, { body, method, token, headers, signal } = {}) {
  let response, text;
  try {
    response = await fetch(path, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: {
        "Accept-Language": language(),
        ...(body !== undefined && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: signal ?? AbortSignal.timeout(PATIENCE_MS),
    });
    text = await response.text();
  } catch {
    throw new ApiError(t("The server cannot be reached."), 0);
  }
  const answer = parse(text);
  if (response.ok) return answer;
  const detail = typeof answer?.detail === "string"
    ? answer.detail
    : t("The server answered with error {status}.", { status: response.status });
  throw new ApiError(detail, response.status, answer?.rule);
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null; // an empty answer, or a proxy's own error page
  }
}
