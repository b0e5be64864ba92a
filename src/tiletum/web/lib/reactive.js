// Redrawing without lists of dependencies: whatever a function reads is noted while it runs, and it runs
// again only when some of that has changed. Values are replaced, never changed in place.

/** The observed fields that were read, with what they held. @typedef {Map<object, Map<PropertyKey, unknown>>} Reads */
/** @typedef {{ run: () => void, reads: Reads }} Watcher */
/** The keys that were read of each object inside a memo's arguments. @typedef {Map<object, Set<PropertyKey>>} Visits */

/** Visits that are no key: the object's list of keys, and the object as a whole. */
const [KEYS, WHOLE] = [Symbol("keys"), Symbol("whole")];

/** @type {Reads | null} */
let reads = null;
/** @type {Visits | null} */
let visits = null;
/** @type {Set<Watcher>} */
const watchers = new Set();
let dirty = false;
/** @type {WeakMap<object, object>} */
const spies = new WeakMap();
/** @type {WeakMap<object, object>} */
const originals = new WeakMap();

/**
 * State that `watch` and `memo` can follow. A getter counts as changed only when its result does.
 * @template {object} State
 * @param {State} state
 * @returns {State}
 */
export function observed(state) {
  return new Proxy(state, {
    get: (state, key) => read(state, key),
    set(state, key, value) {
      if (!dirty) queueMicrotask(flush);
      dirty = true;
      return Reflect.set(state, key, value);
    },
  });
}

/**
 * Run a function now, and again after anything that it read has changed.
 * @param {() => void} run
 * @returns {() => void} call it to stop
 */
export function watch(run) {
  const watcher = { run, reads: new Map() };
  watchers.add(watcher);
  noting(watcher.reads, null, run);
  return () => watchers.delete(watcher);
}

/**
 * For what is to be done, rather than drawn, each time that a value changes.
 * @param {() => unknown} value
 * @param {() => void} react
 */
export function onChange(value, react) {
  let last = value();
  return watch(() => {
    const before = last;
    last = value();
    if (last !== before) noting(null, null, react);
  });
}

/** Bring the watchers up to date now. Otherwise that happens once the running script ends. */
export function flush() {
  while (dirty) {
    dirty = false;
    for (const watcher of watchers) {
      try {
        if (!noting(null, null, () => isCurrent(watcher.reads))) {
          noting(watcher.reads = new Map(), null, watcher.run);
        }
      } catch (error) {
        reportError(error); // the rest of the page carries on
      }
    }
  }
}

/**
 * A function that gives its last result again unless something that it read, however deep inside its
 * arguments, is different. So it must not keep its arguments for later, as a click handler would.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...given: Arguments) => Result} make
 * @returns {(...given: Arguments) => Result}
 */
export function memo(make) {
  /** @type {{ given: unknown[], reads: Reads, visits: Visits, result: Result } | undefined} */
  let last;
  return (...spied) => {
    const given = spied.map(original);
    const before = last;
    const same = before && isCurrent(before.reads) &&
      given.every((value, place) => looksSame(before.given[place], value, before.visits));
    if (same) return before.result;
    const noted = { given, reads: new Map(), visits: new Map() };
    const result = noting(
      noted.reads,
      noted.visits,
      () => make(.../** @type {Arguments} */ (given.map(spy))),
    );
    last = { ...noted, result };
    isCurrent(noted.reads); // so that the caller has read them too
    return result;
  };
}

/**
 * @template Result
 * @param {Reads | null} newReads
 * @param {Visits | null} newVisits
 * @param {() => Result} run
 */
function noting(newReads, newVisits, run) {
  const outer = { reads, visits };
  [reads, visits] = [newReads, newVisits];
  try {
    return run();
  } finally {
    ({ reads, visits } = outer);
  }
}

/**
 * @param {object} state
 * @param {PropertyKey} key
 */
function read(state, key) {
  const value = Reflect.get(state, key);
  if (reads) reads.set(state, (reads.get(state) ?? new Map()).set(key, value));
  return value;
}

/** @param {Reads} earlier */
function isCurrent(earlier) {
  for (const [state, fields] of earlier) {
    for (const [key, value] of fields) if (!Object.is(read(state, key), value)) return false;
  }
  return true;
}

/**
 * @param {unknown} old
 * @param {unknown} now
 * @param {Visits} visited
 * @returns {boolean}
 */
function looksSame(old, now, visited) {
  if (Object.is(old, now)) return true;
  if (!isData(old) || !isData(now)) return false;
  const keys = visited.get(old);
  if (!keys || keys.has(WHOLE)) return false;
  for (const key of keys) {
    const same = key === KEYS
      ? String(Object.keys(old)) === String(Object.keys(now))
      : looksSame(Reflect.get(old, key), Reflect.get(now, key), visited);
    if (!same) return false;
  }
  return true;
}

/**
 * @param {unknown} value
 * @returns {value is object}
 */
function isData(value) {
  return typeof value === "object" && value !== null &&
    (Array.isArray(value) || value.constructor === Object);
}

/**
 * @param {object} data
 * @param {PropertyKey} key
 */
function visit(data, key) {
  const keys = visits?.get(data);
  if (keys) keys.add(key);
  else visits?.set(data, new Set([key]));
}

/** @type {ProxyHandler<object>} */
const SPY = {
  get(data, key) {
    visit(data, key);
    return spy(Reflect.get(data, key));
  },
  has(data, key) {
    visit(data, typeof key === "string" && Array.isArray(data) ? "length" : KEYS);
    return key in data;
  },
  ownKeys(data) {
    visit(data, KEYS);
    return Reflect.ownKeys(data);
  },
};

/** @param {unknown} value */
function spy(value) {
  if (typeof value !== "object" || value === null) return value;
  let proxy = spies.get(value);
  if (!proxy && isData(value)) {
    spies.set(value, proxy = new Proxy(value, SPY));
    originals.set(proxy, value);
  }
  return proxy ?? value;
}

/**
 * What a memo inside another is given. The outer one cannot tell which parts of it will be read.
 * @param {unknown} value
 */
function original(value) {
  const data = typeof value === "object" && value !== null && originals.get(value);
  if (data) visit(data, WHOLE);
  return data || value;
}
