// Applying the server's updates. Nothing is changed in place, and what an update leaves alone keeps its identity.

/** @import { LogEntry, Scene, PageTable, Update } from "./shapes.js" */
/** All that the updates so far have told. @typedef {{ cursor: string, table: PageTable, scene: Scene | null, log: LogEntry[] }} Known */

/**
 * @param {Known | null} known
 * @param {Update} update
 * @returns {"next" | "old" | "gap"} after a gap, the server must be asked again
 */
export function placeOf(known, { since, cursor, table }) {
  if (since === null) return "next";
  if (!known) return "gap";
  const { version, asides } = known.table;
  const newer = table.version > version || table.version === version && table.asides > asides;
  if (since === known.cursor) return newer || cursor !== since ? "next" : "old";
  return newer ? "gap" : "old";
}

/**
 * @param {Known | null} known
 * @param {Update} update one that is next
 * @returns {Known}
 */
export function applyUpdate(known, { since, cursor, table, scene, changes, log }) {
  const before = since === null ? null : known;
  return {
    cursor,
    table,
    scene: scene ?? applyChanges(before?.scene ?? null, changes),
    log: extendLog(before?.log ?? [], log),
  };
}

/**
 * @template Data
 * @param {Data} data
 * @param {unknown[][]} changes each a path and its new value; with no value, that key goes
 * @returns {Data}
 */
export function applyChanges(data, changes) {
  const root = { data };
  const copies = new Set();
  for (const [path, ...value] of changes) {
    /** @type {object} */
    let parent = root;
    /** @type {string | number} */
    let key = "data";
    for (const next of /** @type {(string | number)[]} */ (path)) {
      /** @type {object} */
      let child = Reflect.get(parent, key);
      if (!copies.has(child)) {
        copies.add(child = Array.isArray(child) ? [...child] : { ...child });
        Reflect.set(parent, key, child);
      }
      [parent, key] = [child, next];
    }
    if (value.length) Reflect.set(parent, key, value[0]);
    else Reflect.deleteProperty(parent, key);
  }
  return root.data;
}

/**
 * @param {LogEntry[]} log
 * @param {LogEntry[]} entries they replace all from the first of them on
 */
export function extendLog(log, entries) {
  return entries.length ? [...log.slice(0, entries[0].index), ...entries] : log;
}
