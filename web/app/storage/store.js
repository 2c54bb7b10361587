const PREFIX = "bezzel:";
const VERSION = 1;

const CANNOT_SAVE =
  "This browser's storage is full or blocked. You can play on, but progress will be lost when this tab closes.";
const UNREADABLE =
  "Some saved data could not be read. It has been set aside untouched, and play starts afresh.";

/** @typedef {ReturnType<typeof createStore>} Store */

/** @type {(data: unknown) => string} */
const entryText = (data) => JSON.stringify({ version: VERSION, data });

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

  /** @param {string} key */
  function tellWatchers(key) {
    for (const watcher of [...watchers]) if (watcher.key === key) watcher.listener();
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
      const text = entryText(data);
      try {
        if (untouchable.has(key)) throw new Error("would overwrite an unreadable entry");
        storage().setItem(PREFIX + key, text);
        inMemory.delete(key);
      } catch {
        inMemory.set(key, text);
        cannotSave();
      }
    },

    /**
     * Writes every entry to the storage itself, or else leaves it as it was.
     * @param {Map<string, unknown>} entries
     * @returns {boolean} whether they were written
     */
    writeAll(entries) {
      /** @type {[key: string, text: string | null][]} */
      const replaced = [];
      try {
        for (const [key, data] of entries) {
          if (untouchable.has(key)) throw new Error("would overwrite an unreadable entry");
          const before = storage().getItem(PREFIX + key);
          storage().setItem(PREFIX + key, entryText(data));
          replaced.push([key, before]);
        }
      } catch {
        // Going backwards passes only through states that have fitted before.
        for (const [key, text] of replaced.reverse())
          if (text === null) storage().removeItem(PREFIX + key);
          else storage().setItem(PREFIX + key, text);
        return false;
      }
      for (const key of entries.keys()) inMemory.delete(key);
      for (const key of entries.keys()) tellWatchers(key);
      return true;
    },

    /** @param {string} key */
    remove(key) {
      if (untouchable.has(key)) return;
      inMemory.delete(key);
      try {
        storage().removeItem(PREFIX + key);
      } catch {
        cannotSave();
      }
    },

    /**
     * @param {string} [start]
     * @returns {string[]} the keys that begin so, in order
     */
    keys(start = "") {
      const keys = new Set(inMemory.keys());
      try {
        for (let index = 0; index < storage().length; index++) {
          const key = storage().key(index);
          if (key?.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
        }
      } catch {
        cannotSave();
      }
      return [...keys].filter((key) => key.startsWith(start)).sort();
    },

    /** The entry as stored, by which a reader can tell whether it has changed. */
    stamp: readText,

    /**
     * Calls the listener when another tab, or an import, writes the key.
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
      if (storageKey?.startsWith(PREFIX)) tellWatchers(storageKey.slice(PREFIX.length));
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
