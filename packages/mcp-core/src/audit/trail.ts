import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Metrics } from "../metrics/metrics.ts";
import { unhurried } from "../process/log-output.ts";
import { ANONYMOUS, foldAnonymous } from "./anonymous.ts";
import { encodeEntry } from "./entry.ts";
import type { AuditEvent } from "./event.ts";
import type { AuditStream, Filed } from "./stream.ts";

/** The action of an entry that stands for those which a replica dropped, from its `details.since` on. */
export const ENTRIES_LOST = "audit.lost";

const BATCH_SIZE = 100;
const RETRY_MS = 250;
const CLOSING_ATTEMPTS = 4;
const MAX_WAITING_CHARACTERS = { lasting: 16 * 2 ** 20, rest: 16 * 2 ** 20, user: 2 * 2 ** 20 };

interface AuditTrail {
  add(event: AuditEvent): void;
  /** Stores what is still waiting, if Redis answers within a few attempts. */
  close(): Promise<void>;
}

const isLasting = ({ keep }: Pick<AuditEvent, "keep">): boolean => keep === "lasting" || keep === "until-answered";

/** The room that an entry takes while it waits. Lasting entries have their own, and no user can fill the rest. */
function roomsOf(entry: Filed): [name: string, size: number][] {
  const { lasting, rest, user } = MAX_WAITING_CHARACTERS;
  if (isLasting(entry)) return [["lasting", lasting]];
  return [
    ["rest", rest],
    [`user ${entry.userId}`, user],
  ];
}

/** Logs each event and stores it without making its request wait. While Redis is away, entries wait in memory. */
export function createAuditTrail(stream: AuditStream | undefined, log: Logger, metrics: Metrics): AuditTrail {
  const waiting: Filed[] = [];
  const taken = new Map<string, number>();
  const anonymous = foldAnonymous(store);
  let stored = 0;
  let dropped: { since: string; count: number } | undefined;
  let attemptsLeft = Number.POSITIVE_INFINITY;
  let storing: Promise<void> | undefined;

  function lose(count: number, error?: unknown): void {
    metrics.auditEntriesLost(count);
    log.error({ count, err: error }, "audit entries were not stored");
  }

  function takeRoom(entry: Filed, sign: 1 | -1): void {
    for (const [room] of roomsOf(entry)) {
      const characters = (taken.get(room) ?? 0) + sign * entry.text.length;
      if (characters > 0) taken.set(room, characters);
      else taken.delete(room);
    }
  }

  async function storeWaiting(to: AuditStream): Promise<void> {
    do {
      const batch = waiting.slice(0, BATCH_SIZE);
      try {
        await to.append(batch, stored);
        stored += batch.length;
        for (const entry of waiting.splice(0, batch.length)) takeRoom(entry, -1);
        if (dropped && waiting.length < BATCH_SIZE) {
          const details = dropped;
          dropped = undefined;
          store({ action: ENTRIES_LOST, outcome: "dropped", userId: "server", details, keep: "lasting" });
        }
      } catch (error) {
        if (--attemptsLeft > 0) await sleep(RETRY_MS);
        else lose(waiting.splice(0).length, error);
      }
    } while (waiting.length > 0);
    storing = undefined;
  }

  function store(event: AuditEvent): void {
    if (!stream) return;
    try {
      const entry = {
        text: encodeEntry(event, new Date()),
        userId: event.userId,
        keep: event.keep,
        subject: event.subject,
      };
      if (roomsOf(entry).some(([room, size]) => (taken.get(room) ?? 0) > size)) {
        throw new RangeError("Too many audit entries are waiting");
      }
      waiting.push(entry);
      takeRoom(entry, 1);
      storing ??= storeWaiting(stream);
    } catch (error) {
      dropped ??= { since: new Date().toISOString(), count: 0 };
      dropped.count++;
      lose(1, error);
    }
  }

  return {
    add(event) {
      const { action, outcome, userId, requestId } = event;
      const write = (): void => log.info({ requestId, action, outcome, user: userId }, "audit");
      if (isLasting(event)) write();
      else unhurried(write);
      if (userId === ANONYMOUS) anonymous.add(event);
      else store(event);
    },
    async close() {
      attemptsLeft = CLOSING_ATTEMPTS;
      anonymous.flush();
      await storing;
    },
  };
}
