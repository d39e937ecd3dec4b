import { randomUUID } from "node:crypto";
import { DAY_MS, dayText } from "@fintech-mcp/ledger";
import type { Runtime } from "@fintech-mcp/mcp-core";

const REMEMBERED_MS = 7 * DAY_MS;

/** The latest creation or update of a payee through this server. Changes made in the portal leave none. */
export interface PayeeChange {
  /** Differs for every change. Compare this, not `at`, to learn whether there has been another. */
  id: string;
  kind: "created" | "updated";
  /** ISO 8601. */
  at: string;
  /** Not known for a payee that was found after a lost reply. */
  codeRequired?: boolean;
  /** False when Sokin's reply was lost, so that the update may not have been made. */
  confirmed: boolean;
  /** The account changed and has not been validated since. Sokin may still show the old account's status. */
  statusIsStale: boolean;
  /** The payee's destinations were on record beforehand, so their history shows what changed. Older records lack it. */
  watched?: true;
}

export interface PayeeChanges {
  /** The payee's latest change in the last 7 days. A store failure throws. */
  recent(payeeReference: string): Promise<PayeeChange | undefined>;
  record(payeeReference: string, change: Omit<PayeeChange, "id" | "at">): Promise<void>;
  /** The latest change, if it is an update that only this record tells of. */
  unwatched(payeeReference: string): Promise<(PayeeChange & { replacedAccount: boolean }) | undefined>;
  /** Notes a validation that began after that change. */
  markValidated(change: PayeeChange): Promise<void>;
}

export function createPayeeChanges(records: Runtime["records"]): PayeeChanges {
  const changes = records<PayeeChange>("payee-change", 1);
  // Kept apart, so that a validation can never overwrite a newer change.
  const validated = records<true>("payee-change-validated", 1);

  async function asOfNow(change: PayeeChange): Promise<PayeeChange> {
    return change.statusIsStale && (await validated.get(change.id)) ? { ...change, statusIsStale: false } : change;
  }

  async function recent(payeeReference: string): Promise<PayeeChange | undefined> {
    const change = await changes.get(payeeReference);
    return change && asOfNow(change);
  }

  return {
    recent,
    async unwatched(payeeReference) {
      const change = await changes.get(payeeReference);
      if (change?.kind !== "updated" || change.watched) return undefined;
      return { ...(await asOfNow(change)), replacedAccount: change.statusIsStale };
    },
    async record(payeeReference, change) {
      const statusIsStale = change.statusIsStale || Boolean((await recent(payeeReference))?.statusIsStale);
      const stamped = { ...change, statusIsStale, id: randomUUID(), at: new Date().toISOString() };
      await changes.set(payeeReference, stamped, REMEMBERED_MS);
    },
    markValidated: ({ id }) => validated.set(id, true, REMEMBERED_MS),
  };
}

/** What someone about to pay this payee should be told. Cards show it too, so it is not addressed to a model. */
export function describePayeeChange({ kind, at, codeRequired, confirmed, statusIsStale }: PayeeChange): string {
  const what =
    kind === "created" ? "This payee was created" : `This payee ${confirmed ? "was" : "may have been"} changed`;
  const how = codeRequired === false ? ", with no confirmation code" : "";
  const stale = statusIsStale ? " Its name check and validation status may date from before the change." : "";
  return `${what} through an assistant on ${dayText(Date.parse(at))}${how}.${stale} Confirm its details before paying.`;
}
