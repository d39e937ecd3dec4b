import { defineTool, quote, READS, ToolError } from "@fintech-mcp/mcp-core";
import { formatMoney } from "@fintech-mcp/money";
import { z } from "zod";
import type { SatchelContext } from "../context.ts";
import type { Transaction } from "../provider/redact.ts";
import { NARRATIVES } from "../scopes.ts";
import {
  inMode,
  modeField,
  moneyData,
  moneyOutput,
  transactionData,
  transactionOutput,
  WITHHELD_NOTE,
} from "../wording/results.ts";

const ROLES = { in: "SENDER", out: "RECIPIENT" } as const;
const MAX_NARRATIVE_LENGTH = 500;

export const getTransaction = defineTool({
  name: "satchel_get_transaction",
  title: "Get transaction",
  description:
    "Reads one transaction in more detail than the list gives: its type, fee, the balance after it and why it was " +
    `rejected. The description, counterparty and masked bank reference need the ${NARRATIVES} scope.`,
  annotations: READS,
  input: { id: z.int().min(1).describe("The transaction's id from satchel_list_transactions, such as 5001") },
  output: transactionOutput.extend({
    type: z.string(),
    bankReference: z.string().optional().describe("Masked"),
    balanceAfter: moneyOutput.optional(),
    partner: z.object({ name: z.string(), role: z.enum(ROLES) }).optional(),
    fee: moneyOutput.optional(),
    rejectReason: z.string().nullable().describe(`Without ${NARRATIVES}, a standard reason or [withheld]`),
    mode: modeField,
  }),
  async run({ id }, { satchel, mode }: SatchelContext) {
    const row = await satchel.transaction(id);
    if (!row) throw new ToolError(`Error: transaction ${id} was not found. Take ids from satchel_list_transactions.`);
    const { type, bankReference, balanceAfter, partnerName, direction, fee, rejectReason } = row;
    return inMode(mode, [describe(row, satchel.withNarratives), !satchel.withNarratives && WITHHELD_NOTE], {
      ...transactionData(row),
      type,
      ...(bankReference && { bankReference }),
      ...(balanceAfter && { balanceAfter: moneyData(balanceAfter) }),
      ...(partnerName && direction && { partner: { name: partnerName, role: ROLES[direction] } }),
      ...(fee && { fee: moneyData(fee) }),
      rejectReason,
    });
  },
});

function describe(row: Transaction, withNarratives: boolean): string {
  // Without the scope these hold only our own words.
  const prose = (text: string): string => (withNarratives ? quote(text, MAX_NARRATIVE_LENGTH) : text);
  const lines = [
    `Transaction ${row.id}: ${formatMoney(row.amount)} ${row.direction ?? "(direction unknown)"}, ${row.state}.`,
    `- Date: ${row.date}`,
    `- Type: ${row.type}`,
    row.narrative && `- Narrative: ${prose(row.narrative)}`,
    row.partnerName && `- Counterparty: ${quote(row.partnerName)}`,
    row.bankReference && `- Bank reference: ${quote(row.bankReference)}`,
    row.fee && `- Fee: ${formatMoney(row.fee)}`,
    row.balanceAfter && `- Balance after: ${formatMoney(row.balanceAfter)}`,
    row.rejectReason && `- Reject reason: ${prose(row.rejectReason)}`,
  ];
  return lines.filter(Boolean).join("\n");
}
