import { type RecordType, type Transaction, transact } from "@fintech-mcp/draft-gate/store";
import { ToolError } from "@fintech-mcp/mcp-core";
import { storeFailureText } from "@fintech-mcp/mcp-core/attempts";
import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import type { PaymentContext } from "../payments/context.ts";
import type { PaymentFields } from "../payments/order.ts";
import type { BatchView } from "./batch-schema.ts";
import type { Note } from "./notes.ts";

export const MAX_ROWS = 200;

export interface Row {
  line: number;
  fields: PaymentFields;
  /** Absent until the row has been checked with Sokin, and never changed after that. */
  review?: RowReview;
  /** Why the latest submit did not send it. */
  setback?: string;
}

export interface RowReview {
  /** The row's own draft. Absent when the row is left out, because an identical payment exists or may. */
  key?: string;
  /** By the store's clock, just after that draft was prepared. Format 1 did not keep it. */
  preparedAt?: number;
  payeeName?: string;
  destination?: string;
  /** Absent when Sokin gave no fee figures. */
  debit?: string;
  notes: Note[];
}

/**
 * What was reviewed together. Whether a row has been sent is never kept here: its draft in the gate is the only record
 * of that, so a crash cannot leave the two at odds.
 */
export interface Batch {
  id: string;
  owner: string;
  account: string;
  /** As the portal shows it, if the account could be read. */
  accountIdentifier?: string;
  currency: string;
  /** At the review. Null when this login may not see it. */
  availableBalance: string | null;
  rows: Row[];
  notes: Note[];
  /** How the file's columns were read. Absent for a list of payments. */
  columns?: BatchView["columns"];
  /** Payments up to this time were an earlier run's. */
  lastTimeUntil?: number;
  /** The ids of the rows' holds that the user has passed, so that a later call can go on. */
  acknowledged?: string[];
  isApproved?: boolean;
  isCancelled?: boolean;
}

const BATCH: RecordType<Batch> = { name: "batch", version: 2, upgrades: { 1: (batch) => batch } };
const PARTITION = "batches";
const KEPT_MS = 30 * DAY_MS;
const KEPT_IF_APPROVED_MS = 400 * DAY_MS;
/** Each is stored for a month, and costs nothing to make. */
const MAX_UNAPPROVED_A_DAY = 200;

const unapprovedIndex = (owner: string): string => `unapproved:${owner}`;

/** Another user's batch is indistinguishable from none. */
function own(tx: Transaction, { caller }: PaymentContext, id: string): Batch | undefined {
  const batch = tx.get(BATCH, id.toLowerCase());
  return batch?.owner === caller.userId ? batch : undefined;
}

function put(tx: Transaction, batch: Batch): Batch {
  tx.put(BATCH, batch.id, batch, batch.isApproved ? KEPT_IF_APPROVED_MS : KEPT_MS);
  tx.index(unapprovedIndex(batch.owner), batch.id, batch.isApproved ? 0 : tx.now + DAY_MS);
  return batch;
}

export async function requireRoomForBatch({ store, caller }: PaymentContext): Promise<void> {
  const { total } = await store.members(PARTITION, unapprovedIndex(caller.userId), 0);
  if (total < MAX_UNAPPROVED_A_DAY) return;
  throw new ToolError(
    `Error: this user has made ${MAX_UNAPPROVED_A_DAY} batches in the last 24 hours without submitting them, which is the limit. Nothing was prepared. Try again later.`,
  );
}

export function findBatch(context: PaymentContext, id: string): Promise<Batch | undefined> {
  return transact(context.store, PARTITION, (tx) => own(tx, context, id));
}

export async function requireBatch(context: PaymentContext, id: string): Promise<Batch> {
  const batch = await findBatch(context, id).catch((error: unknown) => {
    const cause = storeFailureText(error);
    if (!cause) throw error;
    context.log.warn({ err: error }, "a batch could not be read");
    throw new ToolError(`Error: ${cause}, so this call sent nothing. An earlier call may have sent some rows.`);
  });
  if (batch) return batch;
  throw new ToolError(
    "Error: this user has no batch with that batch_id, and this call sent nothing. If the record was lost, some rows may have been submitted: give the same rows to create_payment_batch, which leaves out any that it finds were.",
  );
}

/** Applies `change` atomically to the stored batch, or to `batch` itself if it is not stored yet. */
export function saveBatch(context: PaymentContext, batch: Batch, change: (current: Batch) => Batch): Promise<Batch> {
  return transact(context.store, PARTITION, (tx) => put(tx, change(own(tx, context, batch.id) ?? batch)));
}

export const isChecked = ({ rows }: Batch): boolean => rows.every(({ review }) => review);

/** The keys of the rows' drafts. A row that was left out has none. */
export const keysOf = (rows: Row[]): string[] => rows.flatMap(({ review }) => review?.key ?? []);
