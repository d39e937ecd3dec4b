import { hash } from "node:crypto";
import { fingerprint, keyedFingerprint } from "@fintech-mcp/draft-gate/store";
import { DAY_MS, nameKey } from "@fintech-mcp/ledger";
import type { Runtime } from "@fintech-mcp/mcp-core";
import { LRUCache } from "lru-cache";
import type { Payee } from "../provider/beneficiaries.ts";
import { accountKey } from "../provider/destinations.ts";
import {
  afterChecks,
  afterReading,
  afterUnwatchedChange,
  type DestinationHistory,
  isVerdict,
  type KnownDestination,
  type NameCheck,
} from "./destination-history.ts";
import { createPayeeChanges } from "./payee-changes.ts";

/** Long enough for a supplier who is paid once a year. */
const REMEMBERED_MS = 400 * DAY_MS;
const RENEW_AFTER_MS = DAY_MS;
const MAX_CHECKS_PER_USER = 5000;

/** A verdict holds for one name at one account, so a pass under another name clears nothing. */
export interface Checked {
  corporate: string;
  account: Record<string, unknown>;
  name: string;
}

/** Remembers each payee's destinations and their name checks, so that a change shows wherever it was made. */
export interface PayeeWatch {
  /** Notes payees that were just read. It does not delay the read, and a store failure is only logged. */
  saw(corporate: string, payees: Payee[]): void;
  /** Notes a payee that was just read, and gives what is known of each destination, in order. A store failure throws. */
  consult(corporate: string, payee: Payee): Promise<KnownDestination[]>;
  recordCheck(userId: string, checked: Checked, status: string): Promise<void>;
}

export function createPayeeWatch({ records, secrets, log }: Pick<Runtime, "records" | "secrets" | "log">): PayeeWatch {
  const histories = records<{ history: DestinationHistory; savedAt: number }>("payee-destinations", 1);
  // Kept apart from any payee, because an account is checked before a payee has it.
  const checks = records<NameCheck>("payee-name-check", 1);
  const changes = createPayeeChanges(records);
  // Spares the store when a list is read again. No hold depends on it.
  const lastNoted = new LRUCache<string, string>({ max: 20_000, ttl: 3_600_000 });

  const idOf = (corporate: string, payee: Payee): string =>
    fingerprint([corporate.toUpperCase(), payee.externalReference]);
  const checkId = (secret: string, { corporate, account, name }: Checked): string =>
    keyedFingerprint(secret, [corporate.toUpperCase(), accountKey(account), nameKey(name)]);

  async function latestCheck(checked: Checked): Promise<NameCheck | undefined> {
    const found = await Promise.all(secrets.map((secret) => checks.get(checkId(secret, checked))));
    return found.sort((a, b) => (b?.at ?? 0) - (a?.at ?? 0))[0];
  }

  async function note(id: string, payee: Payee, toLookUp: Checked[]): Promise<KnownDestination[]> {
    const others = Promise.all([changes.unwatched(payee.externalReference), Promise.all(toLookUp.map(latestCheck))]);
    const noted = histories.update(
      id,
      async (stored) => {
        const [change, found] = await others;
        const now = Date.now();
        const read = afterReading(stored?.history, payee, secrets, now);
        const history = afterChecks(afterUnwatchedChange(read, change), found);
        const isSaved =
          stored && now - stored.savedAt < RENEW_AFTER_MS && JSON.stringify(stored.history) === JSON.stringify(history);
        return { result: history.destinations, write: isSaved ? undefined : { history, savedAt: now } };
      },
      () => REMEMBERED_MS,
    );
    return (await Promise.all([noted, others]))[0];
  }

  return {
    saw(corporate, payees) {
      const noting = payees.map(async (payee) => {
        const name = JSON.stringify([corporate, payee.externalReference]);
        const state = hash("sha256", JSON.stringify(payee.destinations));
        if (lastNoted.get(name) === state) return;
        await note(idOf(corporate, payee), payee, []);
        lastNoted.set(name, state);
      });
      Promise.all(noting).catch((err: unknown) => log.warn({ err }, "payees' destinations not recorded"));
    },
    consult(corporate, payee) {
      const toLookUp = payee.destinations.map((account) => ({ corporate, account, name: payee.displayName }));
      return note(idOf(corporate, payee), payee, toLookUp);
    },
    async recordCheck(userId, checked, status) {
      if (!isVerdict(status)) return;
      const cap = { owner: userId, max: MAX_CHECKS_PER_USER };
      await checks.set(checkId(secrets[0], checked), { status, at: Date.now() }, REMEMBERED_MS, cap);
    },
  };
}
