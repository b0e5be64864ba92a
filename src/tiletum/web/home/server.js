// What the server says about itself.

import { api } from "../lib/api.js";

/**
 * @typedef {object} ServerFacts
 * @property {Record<string, number[][]>} even_start each built-in pack's extra VP, by players from two, and place
 * @property {number} max_name_length
 * @property {boolean} shared whether other devices can reach it
 * @property {string | null} address where they do, if not at this page's own address
 */

/** @returns {Promise<ServerFacts>} */
export function serverFacts() {
  return api("/ui/server");
}
