import { spreadsheetCsv } from "@fintech-mcp/ledger";
import { unescaped } from "@fintech-mcp/mcp-core";
import type { Activity, ActivityEntry } from "../activity.ts";
import { payeeName, paymentIn } from "./words.ts";

const COLUMNS: Record<string, (entry: ActivityEntry) => string | undefined> = {
  "Time (UTC)": ({ at }) => new Date(at).toISOString(),
  Kind: ({ review }) => review.kind,
  Outcome: ({ state }) => state,
  Payee: ({ review }) => payeeName(review),
  Reference: ({ review }) => review.reference,
  From: ({ review }) => review.source,
  Currency: ({ review }) => (review.amount ?? review.debit)?.currency,
  Amount: ({ review }) => paymentIn(review).amount?.value,
  Fees: ({ review }) => review.fees?.value,
  "Total debit": ({ review }) => paymentIn(review).debit?.value,
  "Monthly allowance": ({ review }) => (review.isAllowance ? review.amount?.value : undefined),
  "Received currency": ({ review }) => review.received?.currency,
  Received: ({ review }) => review.received?.value,
  User: ({ review }) => review.requester.userId,
  App: ({ review }) => review.requester.clientId,
  Batch: ({ review }) => review.batchId,
  Approval: ({ approval }) => approval?.status,
  "Decided by": ({ approval }) => approval?.decision?.by.name,
  Reason: ({ approval, reason }) => approval?.decision?.reason ?? reason,
  "Provider reference": ({ reference }) => reference,
  Summary: ({ review }) => unescaped(review.summary),
};

export function activityCsv({ entries, complete }: Activity): Buffer {
  const cells = Object.values(COLUMNS);
  const rows = entries.map((entry) => cells.map((cell) => cell(entry)));
  const gap = cells.map((_, index) =>
    index ? "" : "INCOMPLETE: older actions are left out. Choose a shorter period.",
  );
  return spreadsheetCsv([Object.keys(COLUMNS), ...rows, ...(complete ? [] : [gap])]);
}
