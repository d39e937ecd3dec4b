import { z } from "zod";
import type { LedgerRow } from "./workspace.ts";

/** `published` is the REST reply in SorenPay's documentation. `spec` adds what its newer MCP reference describes. */
export const shape = z.enum(["spec", "published"], { error: "The simulator's shape must be spec or published" });

/** With no `state` to mark them, rows that moved no money cannot be shown. A hold is marked by its source. */
export function publishedLedger(ledger: LedgerRow[]): { id: string }[] {
  return ledger
    .filter(({ state, source }) => state === "posted" || (state === "pending" && source === "card_authorization_hold"))
    .map(({ state: _state, kind: _kind, postedAt: _postedAt, ...row }) => row);
}
