import { useLayoutEffect, useState } from "preact/hooks";

/** How long a card waits for its host before it says that nothing came. */
export const PATIENCE_MS = 15_000;

/** Whether `ms` have passed since the component appeared. */
export function useElapsed(ms: number): boolean {
  const [elapsed, setElapsed] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setElapsed(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return elapsed;
}
