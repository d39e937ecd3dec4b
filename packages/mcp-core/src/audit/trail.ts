import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Metrics } from "../metrics/metrics.ts";
import { encodeEntry } from "./entry.ts";
import type { AuditEvent } from "./event.ts";
import type { AuditStream } from "./stream.ts";

const BATCH_SIZE = 100;
const RETRY_MS = 250;
const MAX_WAITING_CHARACTERS = 16 * 2 ** 20;
const CLOSING_ATTEMPTS = 4;

interface AuditTrail {
  add(event: AuditEvent): void;
  /** Stores what is still waiting, if Redis answers within a few attempts. */
  close(): Promise<void>;
}

/** Logs each event and stores it without making its request wait. While Redis is away, entries wait in memory. */
export function createAuditTrail(stream: AuditStream | undefined, log: Logger, metrics: Metrics): AuditTrail {
  const waiting: string[] = [];
  let waitingCharacters = 0;
  let stored = 0;
  let attemptsLeft = Number.POSITIVE_INFINITY;
  let storing: Promise<void> | undefined;

  function lose(count: number, error?: unknown): void {
    metrics.auditEntriesLost(count);
    log.error({ count, err: error }, "audit entries were not stored");
  }

  async function storeWaiting(to: AuditStream): Promise<void> {
    do {
      const batch = waiting.slice(0, BATCH_SIZE);
      try {
        await to.append(batch, stored);
        stored += batch.length;
        for (const entry of waiting.splice(0, batch.length)) waitingCharacters -= entry.length;
      } catch (error) {
        if (--attemptsLeft > 0) await sleep(RETRY_MS);
        else lose(waiting.splice(0).length, error);
      }
    } while (waiting.length > 0);
    storing = undefined;
  }

  return {
    add(event) {
      const { action, outcome, userId, requestId } = event;
      log.info({ requestId, action, outcome, user: userId }, "audit");
      if (!stream) return;
      try {
        if (waitingCharacters > MAX_WAITING_CHARACTERS) throw new RangeError("Too many audit entries are waiting");
        const entry = encodeEntry(event, new Date());
        waiting.push(entry);
        waitingCharacters += entry.length;
        storing ??= storeWaiting(stream);
      } catch (error) {
        lose(1, error);
      }
    },
    async close() {
      attemptsLeft = CLOSING_ATTEMPTS;
      await storing;
    },
  };
}
