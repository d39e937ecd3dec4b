import type { Transaction } from "@fintech-mcp/draft-gate/store";
import type { Review } from "@fintech-mcp/mcp-core/attempts";
import { utcDay } from "@fintech-mcp/mcp-core/period";
import { idKey } from "../policy/policy-file.ts";
import { KEPT_MS } from "./request-record.ts";

export type Whose = { customer: string } | { userId: string };

export const dayIndex = (whose: Whose, day: string): string =>
  `activity:${day}:${"userId" in whose ? `user:${whose.userId}` : `customer:${idKey(whose.customer)}`}`;

/** It reads nothing, so it adds no round trip to its step. */
export function listActivity(
  tx: Transaction,
  entry: `${"draft" | "request" | "change"}:${string}`,
  { userId }: Review["requester"],
  customer: string | undefined,
): void {
  for (const whose of customer ? [{ userId }, { customer }] : [{ userId }]) {
    tx.index(dayIndex(whose, utcDay(tx.now)), entry, tx.now + KEPT_MS);
  }
}
