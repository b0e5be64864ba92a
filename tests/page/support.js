// Node's assertions, which Deno has built in, so that the tests need no download.

// Named indirectly, or Node's types would replace the browser's in the page's type check.
const ASSERT = "node:assert/strict";
const strict = await import(ASSERT);

/** @type {(actual: unknown, expected: unknown) => void} */
export const equal = strict.deepEqual;
/** @type {(actual: unknown, expected: unknown) => void} */
export const same = strict.equal;
/** @type {(attempt: () => unknown, error: RegExp) => void} */
export const throws = strict.throws;
/** @type {(attempt: Promise<unknown>, error: object) => Promise<void>} */
export const rejects = strict.rejects;

/**
 * Only the keys that a test needs, in place of a whole shape.
 * @template Shape
 * @param {unknown} part
 */
export const partial = (part) => /** @type {Shape} */ (part);
