/** Puts off loading until first use, which keeps start-up quick. A load that fails is tried again at the next. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () =>
    (loaded ??= load().catch((error: unknown) => {
      loaded = undefined;
      throw error;
    }));
}

/** The value that `known` has for `key`, which is made and kept if it has none. */
export function getOrMake<Key, Value>(
  known: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

/** Makes one value for each object, and keeps it while the object lives. Further arguments count only the first time. */
export function oncePer<Key extends object, Rest extends unknown[], Value extends object>(
  make: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const made = new WeakMap<Key, Value>();
  return (key, ...rest) => getOrMake(made, key, () => make(key, ...rest));
}

/** Whoever asks for work that is already under way, by its key, shares that result. Nothing is kept once it settles. */
export function onceAtATime<T>(): (key: string, work: () => Promise<T>) => Promise<T> {
  const underWay = new Map<string, Promise<T>>();
  return (key, work) => getOrMake(underWay, key, () => work().finally(() => underWay.delete(key)));
}
