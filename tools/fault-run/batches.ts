import { setTimeout as sleep } from "node:timers/promises";
import type { SeededRandom } from "@fintech-mcp/mcp-core/simulator";
import type { Ledger } from "./check-ledger.ts";
import { BACKOFF_MS, type Client } from "./client.ts";
import type { Deployment } from "./deployment.ts";
import { TEAM } from "./intents.ts";

/** More than a server sends at once, so that a cancel finds rows both under way and waiting. */
const ROWS = 10;
const MAX_MOVES = 4;
const NEVER_TO_BE_SENT = ["closed", "left_out"];
const NOT_SENT = [...NEVER_TO_BE_SENT, "unchecked", "pending", "failed"];
const OPEN = ["unchecked", "pending", "unknown"];

/** One payment of a batch, and what its client was told about it. */
interface Row {
  /** Its sender reference, which no other payment has. */
  name: string;
  beneficiary: string;
  amount: string;
  /** As it last read. */
  state: string;
  reference?: string;
  /** It was, at some time, called cancelled or closed. */
  isWithdrawn?: boolean;
}

export interface Batch {
  user: string;
  rows: Row[];
  /** Its user cancels it during each submit, until a cancel is taken. */
  wantsCancel: boolean;
  approval?: { batch_id: string; payment_count: number; total_amount: string };
}

interface BatchRun {
  client: Client;
  deployment: Deployment;
  random: SeededRandom;
}

export function makeBatch(random: SeededRandom, index: number): Batch {
  const rows = Array.from({ length: ROWS }, (_, at) => ({
    name: `BATCH-${index}-${at + 1}`,
    beneficiary: `BEN-${3401 + at}`,
    amount: `${500 + index}.${10 + at}`,
    state: "unchecked",
  }));
  return { user: random.pick(TEAM), rows, wantsCancel: index % 2 === 0 };
}

export const isOpen = ({ rows }: Batch): boolean => rows.some(({ state }) => OPEN.includes(state));

/** Submits, sometimes twice at once, until no row is open or it has to wait. It goes on submitting after a cancel. */
export async function pursueBatch(run: BatchRun, batch: Batch): Promise<void> {
  const { client, random } = run;
  for (let moves = 0; moves < MAX_MOVES && isOpen(batch); moves++) {
    if (moves > 0) await sleep(BACKOFF_MS);
    batch.approval ??= await prepare(client, batch);
    const { approval } = batch;
    if (!approval) continue;
    const submit = (): Promise<unknown> =>
      Promise.all(Array.from({ length: random.int(1, 2) }, () => view(run, batch, "submit_payment_batch", approval)));
    const cancelled = batch.wantsCancel ? await client.cancelDuring(batch.user, approval.batch_id, submit) : undefined;
    if (cancelled) noteCancel(batch, cancelled.text);
    if (!batch.wantsCancel) await submit();
    await view(run, batch, "get_payment_batch", { batch_id: approval.batch_id });
  }
}

/** A review that lacks a row is dropped, and never submitted. */
async function prepare(client: Client, { user, rows }: Batch): Promise<Batch["approval"]> {
  const payments = rows.map(({ name, beneficiary, amount }) => ({ beneficiary, amount, sender_reference: name }));
  const result = await client.call(user, "create_payment_batch", { corporate_currency_account: "CCA-1001", payments });
  const { batchId, state, reviewed } = result?.data ?? {};
  if (state !== "ready" || reviewed.count !== ROWS) return undefined;
  return { batch_id: batchId, payment_count: reviewed.count, total_amount: reviewed.amount };
}

/** A cancel covers every line that it does not name as too late. So a rewording fails the run, and hides nothing. */
function noteCancel(batch: Batch, text: string): void {
  const tooLate = [...(/\(lines (.*?)\)/.exec(text)?.[1] ?? "").matchAll(/(\d+)(?:[-–](\d+))?/g)];
  for (const [index, row] of batch.rows.entries()) {
    const line = index + 1;
    row.isWithdrawn ||= !tooLate.some(([, from, to = from]) => Number(from) <= line && line <= Number(to));
  }
  batch.wantsCancel = false;
}

/** Makes a call that shows the batch. The ledger is read first, because another call may send a row at any moment. */
async function view({ client, deployment }: BatchRun, batch: Batch, tool: string, args: object): Promise<void> {
  const { requests }: Ledger = await deployment.simulator.send("GET", "ledger");
  const held = new Set(requests.map(({ body }) => body.senderReference));
  for (const { line, state, request } of (await client.call(batch.user, tool, args))?.data?.rows ?? []) {
    const row = batch.rows[line - 1] as Row;
    if (held.has(row.name) && NOT_SENT.includes(state))
      client.falseFailures.push(`${row.name} went through, and ${tool} showed it as ${state}`);
    row.state = state;
    row.reference = request ?? row.reference;
    row.isWithdrawn ||= NEVER_TO_BE_SENT.includes(state);
  }
}
