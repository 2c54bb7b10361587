/**
 * One game's place in the store. A tab may only write over what it has seen, so two tabs on
 * one slot follow each other instead of undoing each other's work.
 * @template Value
 * @param {import("./store.js").Store} store
 * @param {import("./kind.js").Kind<Value>} kind
 * @param {string} key
 */
export function openSlot(store, kind, key) {
  let seen = store.stamp(key);
  const isStale = () => ![seen, null].includes(store.stamp(key));

  return {
    key,
    isStale,

    load() {
      const value = store.read(kind, key);
      seen = store.stamp(key);
      return value;
    },

    /** @type {(value: Value) => boolean} false if another tab got there first */
    save(value) {
      if (isStale()) return false;
      store.write(kind, key, value);
      seen = store.stamp(key);
      return true;
    },

    /** @param {() => void} listener called when another tab has written to the slot */
    watch: (listener) => store.watch(key, () => isStale() && listener()),
  };
}
