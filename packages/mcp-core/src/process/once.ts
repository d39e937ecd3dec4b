/** Puts off loading until first use, which keeps start-up quick. A load that fails is tried again at the next. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () =>
    (loaded ??= load().catch((error: unknown) => {
      loaded = undefined;
      throw error;
    }));
}

/** Makes one value for each object, and keeps it while the object lives. Further arguments count only the first time. */
export function oncePer<Key extends object, Rest extends unknown[], Value extends object>(
  make: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const made = new WeakMap<Key, Value>();
  return (key, ...rest) => {
    const known = made.get(key);
    if (known) return known;
    const value = make(key, ...rest);
    made.set(key, value);
    return value;
  };
}

/** Whoever asks for work that is already under way, by its key, shares that result. Nothing is kept once it settles. */
export function onceAtATime<T>(): (key: string, work: () => Promise<T>) => Promise<T> {
  const underWay = new Map<string, Promise<T>>();
  return (key, work) => {
    const pending = underWay.get(key) ?? work().finally(() => underWay.delete(key));
    underWay.set(key, pending);
    return pending;
  };
}
