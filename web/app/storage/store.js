const PREFIX = "bezzel:";
const VERSION = 1;

const CANNOT_SAVE =
  "This browser's storage is full or blocked. You can play on, but progress will be lost when this tab closes.";
const UNREADABLE =
  "Some saved data could not be read. It has been set aside untouched, and play starts afresh.";

/** @typedef {ReturnType<typeof createStore>} Store */

/**
 * Versioned JSON in the browser's storage. It never throws: what cannot be written lives on in
 * memory, and what cannot be read is set aside before anything may overwrite it.
 * @param {() => Storage} storage a function, because a blocked storage throws on first sight
 * @param {(message: string) => void} onTrouble
 */
export function createStore(storage, onTrouble) {
  /** @type {Map<string, string | null>} entries that the storage refused or must not replace */
  const inMemory = new Map();
  /** @type {Set<string>} unreadable entries for which there was no room elsewhere */
  const untouchable = new Set();
  /** @type {Set<{ key: string, listener: () => void }>} */
  const watchers = new Set();
  let warned = false;

  function cannotSave() {
    if (!warned) onTrouble(CANNOT_SAVE);
    warned = true;
  }

  /** @param {string} key */
  function readText(key) {
    if (inMemory.has(key)) return inMemory.get(key) ?? null;
    try {
      return storage().getItem(PREFIX + key);
    } catch {
      cannotSave();
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  function setAside(key, text) {
    onTrouble(UNREADABLE);
    try {
      let copy = 1;
      while (storage().getItem(`${PREFIX}unreadable/${copy}/${key}`) !== null) copy++;
      storage().setItem(`${PREFIX}unreadable/${copy}/${key}`, text);
      storage().removeItem(PREFIX + key);
    } catch {
      untouchable.add(key);
      inMemory.set(key, null);
    }
  }

  return {
    /**
     * @template Value
     * @param {string} key
     * @param {(data: any) => Value} revive checks the data, and throws if it is damaged
     * @returns {Value | null}
     */
    read(key, revive) {
      const text = readText(key);
      if (text === null) return null;
      try {
        const { version, data } = JSON.parse(text);
        if (version !== VERSION) throw new Error(`unknown version ${version}`);
        return revive(data);
      } catch {
        setAside(key, text);
        return null;
      }
    },

    /**
     * @param {string} key
     * @param {unknown} data
     */
    write(key, data) {
      const text = JSON.stringify({ version: VERSION, data });
      try {
        if (untouchable.has(key)) throw new Error("would overwrite an unreadable entry");
        storage().setItem(PREFIX + key, text);
        inMemory.delete(key);
      } catch {
        inMemory.set(key, text);
        cannotSave();
      }
    },

    /** The entry as stored, by which a reader can tell whether it has changed. */
    stamp: readText,

    /**
     * Calls the listener when another tab writes the key.
     * @param {string} key
     * @param {() => void} listener
     * @returns {() => void} stops watching
     */
    watch(key, listener) {
      const watcher = { key, listener };
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },

    /** @param {string | null} storageKey from the browser's `storage` event */
    changedElsewhere(storageKey) {
      for (const { key, listener } of [...watchers]) if (storageKey === PREFIX + key) listener();
    },
  };
}

/**
 * For `revive` functions.
 * @param {unknown} condition
 * @param {string} what
 * @returns {asserts condition}
 */
export function expectSaved(condition, what) {
  if (!condition) throw new Error(`damaged save: ${what}`);
}
