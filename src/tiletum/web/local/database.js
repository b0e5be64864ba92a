// The player's records in IndexedDB, and this worker's copy of them.
//
// Every write gives the database a new random revision, and goes through only if it still has the one that
// the copy was read at. So of two tabs that change it at once, one starts over.

const [NAME, VERSION] = ["tiletum", 1];
const [RECORDS, META] = ["records", "meta"];
/** The keys of the records that are read only when needed, as in local/records.py. */
const LARGE = "~";

export class Database {
  /** Null for a large one that has not been read. @type {Record<string, string | null>} */
  records = {};
  /** @type {string | undefined} */
  #revision;
  /** @type {IDBDatabase | null} */
  #connection = null;

  /**
   * Bring the copy up to date.
   * @param {string[]} large these records too
   * @returns {Promise<boolean>} whether it has changed
   */
  async read(large = []) {
    const transaction = await this.#begin("readonly");
    const store = transaction.objectStore(RECORDS);
    const revision = await this.#revisionIn(transaction);
    const isStale = revision !== this.#revision;
    const records = isStale ? await smallRecords(store) : this.records;
    for (const key of large) if (key in records) records[key] = await result(store.get(key));
    [this.records, this.#revision] = [records, revision];
    return isStale || large.length > 0;
  }

  /**
   * @param {Record<string, string | null>} changes null deletes a record
   * @returns {Promise<boolean>} false if another tab got there first, and nothing was written
   */
  async write(changes) {
    const transaction = await this.#begin("readwrite");
    if (await this.#revisionIn(transaction) !== this.#revision) return false;
    const store = transaction.objectStore(RECORDS);
    const revision = crypto.getRandomValues(new Uint32Array(3)).join();
    try {
      for (const [key, text] of Object.entries(changes)) {
        text === null ? store.delete(key) : store.put(text, key);
      }
      transaction.objectStore(META).put(revision, "revision");
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    for (const [key, text] of Object.entries(changes)) {
      if (text === null) delete this.records[key];
      else this.records[key] = text;
    }
    this.#revision = revision;
    return true;
  }

  /** @param {IDBTransaction} transaction */
  async #revisionIn(transaction) {
    /** @type {string | undefined} */
    const revision = await result(transaction.objectStore(META).get("revision"));
    // The copy is then all that is left, and the player may still download a record from it.
    if (this.#revision && !revision) throw new DOMException("The database has been erased.", "Erased");
    return revision;
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    const connection = this.#connection ??= await open();
    connection.onclose = connection.onversionchange = () => {
      connection.close();
      this.#connection = null;
    };
    try {
      return connection.transaction([RECORDS, META], mode, { durability: "strict" });
    } catch (error) {
      this.#connection = null;
      throw error;
    }
  }
}

/**
 * @param {unknown} error of a read or a write
 * @returns {import("../lib/local/client.js").StorageFault}
 */
export function storageFault(error) {
  const name = error instanceof DOMException ? error.name : "";
  return name === "QuotaExceededError"
    ? "full"
    : name === "Erased"
    ? "erased"
    : name === "VersionError"
    ? "newer"
    : "blocked";
}

function open() {
  const opening = indexedDB.open(NAME, VERSION);
  opening.onupgradeneeded = () => [RECORDS, META].forEach((name) => opening.result.createObjectStore(name));
  return result(opening);
}

/** @param {IDBObjectStore} store */
async function smallRecords(store) {
  const small = IDBKeyRange.upperBound(LARGE, true);
  const [keys, texts] = await Promise.all([result(store.getAllKeys()), result(store.getAll(small))]);
  return Object.fromEntries(keys.map((key, place) => [key, texts[place] ?? null]));
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
