import { hash } from "node:crypto";
import type { RecordsFactory } from "../store/records.ts";

const POLL_MS = 200;
const MARK_TTL_MS = 60_000;

/** A user, a session and a JSON-RPC id. */
export type RequestKey = readonly [string, string, string | number];

/**
 * Before 2026-07-28 a cancellation is a request of its own, which may reach another replica. It leaves a mark in the
 * store, and the few calls that run long enough to be worth cancelling look for it.
 */
export interface Cancellations {
  cancel(request: RequestKey): Promise<void>;
  /** Returns the function that stops watching. */
  watch(request: RequestKey, onCancel: () => void): () => void;
}

export function createCancellations(records: RecordsFactory): Cancellations {
  const marks = records<true>("cancelled", 1);
  const idOf = (request: RequestKey): string => hash("sha256", JSON.stringify(request));
  return {
    cancel: (request) => marks.set(idOf(request), true, MARK_TTL_MS),
    watch(request, onCancel) {
      const timer = setInterval(async () => {
        // A store that is down only means that the call runs to its own deadline.
        if (await marks.get(idOf(request)).catch(() => false)) onCancel();
      }, POLL_MS);
      return () => clearInterval(timer);
    },
  };
}
