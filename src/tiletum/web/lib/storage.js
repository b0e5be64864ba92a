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
 * @returns {boolean} whether it will outlive the page
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`tiletum.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
  return !unsaved.has(name);
}

/**
 * @param {string} name
 * @param {() => void} react when another tab has changed it
 */
export function onStored(name, react) {
  addEventListener("storage", ({ key }) => key === `tiletum.${name}` && react());
}

/** Every value as it is stored, by name. */
export function allStored() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith("tiletum."));
    return Object.fromEntries(ours.map(([key, text]) => [key.replace("tiletum.", ""), text]));
  } catch {
    return Object.fromEntries(unsaved);
  }
}

/** @param {Record<string, string>} stored from `allStored`. What this browser has already stays. */
export function addStored(stored) {
  const present = allStored();
  for (const [name, text] of Object.entries(stored)) {
    if ((present[name] ?? "null") === "null") remember(name, JSON.parse(text));
  }
}
