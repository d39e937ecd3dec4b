import { useEffect, useState } from "preact/hooks";
import type { Reply } from "./host.ts";

/** A request can read as not found in its first moments, so one miss is not worth a warning. */
const MISSES_BEFORE_WARNING = 2;
const READ_PATIENCE_MS = 45_000;

/** Quick at first, when the provider is at work, then slow, when it is a person who is awaited. */
export const pollDelayMs = (pollsSoFar: number): number => Math.min(750 * 1.5 ** pollsSoFar, 15_000);

export interface Polled {
  stage: string;
  /** The latest attempts to read it failed, so it may have moved on. */
  isStale?: boolean;
}

/** Reads `reference` again and again until its stage is final. Without a reference it asks nothing. */
export function usePolledStage<Reading extends Polled>(
  reference: string | undefined,
  first: Reading,
  isFinal: (stage: Reading["stage"]) => boolean,
  read: (reference: string, last: Reading) => Promise<Reply<Reading>>,
): Reading {
  const [latest, setLatest] = useState(first);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let [isStopped, polls, misses] = [false, 0, 0];

    async function poll(of: string, last: Reading): Promise<void> {
      const silence = new Promise<Reply<Reading>>((resolve) => {
        timer = setTimeout(resolve, READ_PATIENCE_MS, { ok: false });
      });
      const reply = await Promise.race([read(of, last), silence]);
      clearTimeout(timer);
      if (isStopped) return;
      misses = reply.ok ? 0 : misses + 1;
      const reading = { ...(reply.ok ? reply.value : last), isStale: misses >= MISSES_BEFORE_WARNING };
      polls = reading.stage === last.stage ? polls + 1 : 0;
      setLatest(reading);
      if (!isFinal(reading.stage)) timer = setTimeout(poll, pollDelayMs(polls), of, reading);
    }

    if (reference) void poll(reference, first);
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }, [reference]);
  return latest;
}
