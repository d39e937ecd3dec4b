import { LAST_KEY, type Table } from "./table.ts";

/** Where `key` is, or would go. */
function placeOf(keys: string[], key: string): number {
  let [low, high] = [0, keys.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((keys[middle] as string) < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A table for one process. `size` is its number of fields, for whoever bounds the memory. */
export function memoryTable(): Table & { size(): number } {
  const fields = new Map<string, string>();
  const index = new Map<string, string[]>();
  let stamp = { epoch: "", revision: 0 };

  return {
    size: () => fields.size,
    lease: async () => true,

    async read({ fields: names = [], range }) {
      const values = names.map((name) => fields.get(name) ?? null);
      if (!range) return { ...stamp, values, found: [] };
      const keys = index.get(range.term) ?? [];
      const start = placeOf(keys, range.from ?? "");
      const end = Math.min(start + range.limit, placeOf(keys, range.before ?? LAST_KEY));
      return { ...stamp, values, found: keys.slice(start, end) };
    },

    async write(expected, epoch, change) {
      if (expected.epoch !== stamp.epoch || expected.revision !== stamp.revision) return false;
      stamp = { epoch: stamp.epoch || epoch, revision: stamp.revision + 1 };
      for (const [name, value] of change.fields) fields.set(name, value);
      for (const [term, key] of change.remove) {
        const keys = index.get(term) ?? [];
        const at = placeOf(keys, key);
        if (keys[at] === key) keys.splice(at, 1);
      }
      for (const [term, key] of change.add) {
        const keys = index.get(term) ?? [];
        const at = placeOf(keys, key);
        if (keys[at] !== key) keys.splice(at, 0, key);
        index.set(term, keys);
      }
      return true;
    },
  };
}
