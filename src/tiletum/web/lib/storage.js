// Small JSON values that outlive the page. Where the browser forbids storage they last until it closes.

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} fallback what to use if nothing of the same type is stored
 * @returns {T}
 */
export function recall(name, fallback) {
  try {
    const value = JSON.parse(unsaved.get(name) ?? localStorage.getItem(`tiletum.${name}`) ?? "null");
    return value !== null && typeof value === typeof fallback ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`tiletum.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
}
