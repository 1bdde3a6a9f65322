// Revision-checked records in IndexedDB.

/** @typedef {{key: string, rev: number, data: Uint8Array<ArrayBuffer>}} Stored */
/** @typedef {{key: string, rev: number, data: Uint8Array<ArrayBuffer> | null}} Write rev -1 is any; null deletes */

const name = "metro2019";
const otherTabs = new BroadcastChannel(name);
/** @type {Promise<IDBDatabase> | undefined} */
let connection;
/** @type {Promise<unknown>} */
let lastCommit = Promise.resolve();

/** Opens the database while the program is still compiling. */
export function warmUp() {
  database().catch(() => {}); // the first read reports it
}

/** @param {() => void} listener */
export function onOtherCommit(listener) {
  otherTabs.addEventListener("message", listener);
}

/** @param {string} prefix @returns {Promise<Stored[]>} */
export async function read(prefix) {
  const store = await records("readonly");
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, values] = await Promise.all([result(store.getAllKeys(range)), result(store.getAll(range))]);
  return keys.map((key, i) => ({ key: String(key), rev: revision(values[i]), data: bytes(values[i]) }));
}

/** @param {Write[]} writes */
export function commit(writes) {
  const done = write(writes);
  lastCommit = done.catch(() => {});
  return done;
}

/** Resolves once every commit so far, and any that they led to, has ended. */
export async function committed() {
  for (let seen; seen !== lastCommit; ) {
    seen = lastCommit;
    await seen;
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** @param {boolean} ask */
export async function persist(ask) {
  return (await navigator.storage.persisted()) || (ask && navigator.storage.persist());
}

/** @param {Write[]} writes */
async function write(writes) {
  const store = await records("readwrite");
  const transaction = store.transaction;
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    for (const { key, rev, data } of writes) {
      const found = store.get(key);
      found.onsuccess = () => {
        try {
          const current = revision(found.result);
          if (rev >= 0 && rev !== current) throw new DOMException(key, "ConflictError");
          if (data) store.put({ rev: current + 1, data }, key);
          else store.delete(key);
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      };
    }
  });
  otherTabs.postMessage(null);
}

/** @param {IDBTransactionMode} mode */
async function records(mode) {
  const begin = async () => (await database()).transaction("records", mode, { durability: "strict" });
  // Safari drops the connection of a tab that was in the background.
  const transaction = await begin().catch(() => {
    connection = undefined;
    return begin();
  });
  return transaction.objectStore("records");
}

function database() {
  connection ??= (async () => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("records");
    const db = await result(request);
    db.onversionchange = () => db.close();
    return db;
  })();
  return connection;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

// A damaged value may have any shape. It still has a revision and bytes, so that it can be set aside.

/** @param {Partial<Stored> | undefined} value */
function revision(value) {
  if (value === undefined) return 0;
  return Number.isInteger(value?.rev) ? Math.max(1, Number(value.rev)) : 1;
}

/** @param {Partial<Stored>} value */
function bytes(value) {
  return value?.data instanceof Uint8Array ? value.data : new TextEncoder().encode(JSON.stringify(value));
}
