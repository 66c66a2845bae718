// The built-in objects: putting them back after a case, and marking what only a newer Node has.
"use strict";

const WATCHED = "Math JSON Object Function Array String Number Boolean BigInt Map Set RegExp Date Promise Error".split(" ");
const ITERATORS = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty } = Reflect;

/** Merely looking at one of Node's own global classes, such as `Request`, would load its library. */
function isLazy(object, key) {
  return object === globalThis && /^[A-Z]/.test(String(key)) && !WATCHED.includes(key);
}

class Snapshot {
  constructor() {
    this.saved = new Map();
    for (const each of [globalThis, ITERATORS]) this.watch(each);
    for (const name of WATCHED) this.watch(this.watch(globalThis[name]).prototype ?? globalThis);
  }

  watch(object) {
    if (!this.saved.has(object)) {
      const describe = (key) => [key, isLazy(object, key) ? null : getOwnPropertyDescriptor(object, key)];
      this.saved.set(object, new Map(ownKeys(object).map(describe)));
    }
    return object;
  }

  /** How many properties had changed. Infinity if one cannot be put back. */
  restore() {
    let changes = 0;
    for (const [object, before] of this.saved) {
      for (const key of ownKeys(object)) if (!before.has(key)) changes += deleteProperty(object, key) ? 1 : Infinity;
      for (const [key, old] of before) {
        if (!old) continue;
        const now = getOwnPropertyDescriptor(object, key);
        if (now && Object.is(now.value, old.value) && now.get === old.get) continue;
        changes += defineProperty(object, key, old) ? 1 : Infinity;
      }
    }
    return changes;
  }
}

const NEWER = [
  [ITERATORS, "map filter take drop flatMap reduce toArray forEach some every find"],
  [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"],
  [Array.prototype, "findLast findLastIndex toSorted toReversed toSpliced with"],
  [Object.getPrototypeOf(Int32Array.prototype), "findLast findLastIndex toSorted toReversed with"],
  [Object, "groupBy hasOwn"],
  [Map, "groupBy"],
  [Array, "fromAsync"],
  [Promise, "withResolvers try"],
  [RegExp, "escape"],
  [globalThis, "structuredClone Iterator"],
];

/** Where this Node lacks one, it gets a stand-in whose error tells banrye that the code is not at fault. */
function markNewerFeatures() {
  for (const [object, names] of NEWER) {
    for (const name of names.split(" ").filter((name) => !(name in object))) {
      const value = function () {
        throw Object.assign(new Error(`Node.js ${process.version}: no ${name}()`), { name: "NewerNodeError" });
      };
      defineProperty(object, name, { value, writable: true, configurable: true });
    }
  }
  Iterator.from ??= Iterator;
}

module.exports = { Snapshot, markNewerFeatures };
