import type { RecordType, Transaction } from "@fintech-mcp/draft-gate/store";
import { idKey } from "./policy-file.ts";

/** Who stopped all of a customer's writes, and when. */
export interface Stop {
  by: string;
  at: number;
}

const STOP: RecordType<Stop> = { name: "stop", version: 1 };

export const stopOf = (tx: Transaction, customer: string): Stop | undefined => tx.get(STOP, idKey(customer));

/** The record is read by the step that records each send, so no send begins after this is stored. */
export function setStop(tx: Transaction, customer: string, by: string | undefined): void {
  tx.requireReplication();
  if (by === undefined) tx.delete(STOP, idKey(customer));
  else tx.put(STOP, idKey(customer), { by, at: tx.now });
}
