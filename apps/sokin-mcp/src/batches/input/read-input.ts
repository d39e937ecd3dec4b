import {
  type Bill,
  type LayoutOptions,
  type PaymentFile,
  readPayable,
  readPaymentFile,
  readPaymentTable,
} from "@fintech-mcp/ledger/payment-files";
import { TABLE_LIMITS, TableError } from "@fintech-mcp/ledger/tables";
import { quote, sentences, ToolError } from "@fintech-mcp/mcp-core";
import { MAX_ROWS } from "../batch-record.ts";

/** Most lines of an export may be bills that are paid already. */
const MAX_LINES = 2000;

export interface ListedPayment {
  beneficiary: string;
  amount: string;
  sender_reference?: string | null;
  payment_purpose?: string;
}

export type Given =
  | { payments: ListedPayment[] }
  | {
      file: string | Uint8Array;
      answers: LayoutOptions["answers"];
      sheet: string | undefined;
      /** Runs the reading within its user's share of time. */
      inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value>;
    };

/** What was given, waiting for the saved payees by which its columns are judged. */
export interface Input {
  read(facts: Pick<LayoutOptions, "isPayee" | "today">): PaymentFile | Promise<PaymentFile>;
  /** Which sheet was read, if the workbook has others. */
  sheetNote?: string;
}

/** Refuses what is unreadable, empty or too long before anything is asked of Sokin. */
export async function openInput(given: Given): Promise<Input> {
  if ("payments" in given) {
    requireFewEnough(given.payments.length);
    return { read: () => ({ entries: given.payments.map(entryOf), questions: [], columns: [], otherLines: [] }) };
  }
  const { file, answers = [], sheet, inTurn } = given;
  if (answers.length > TABLE_LIMITS.columns)
    throw new ToolError("Error: columns has more answers than a file has columns.");
  const table = await inTurn(() => readPaymentTable(file, { answers, sheet, quote })).catch(refuse);
  if (table.rows.length === 0) throw new ToolError("Error: there are no payments in this batch. Nothing was prepared.");
  const lines = table.rows.length + table.passedOver.length;
  if (lines > MAX_LINES) {
    throw new ToolError(
      `Error: a batch holds at most ${MAX_ROWS} payments, from a file of at most ${MAX_LINES} lines, and this has ${lines}. Split it. Nothing was prepared.`,
    );
  }
  const others = table.otherSheets.slice(0, 5).map((name) => quote(name, 30));
  return {
    sheetNote:
      others.length > 0
        ? `Only the sheet ${quote(table.sheet ?? "", 30)} was read, and not ${others.join(", ")}.`
        : undefined,
    read: (facts) => inTurn(() => readPaymentFile(table, { ...facts, answers, quote })).catch(refuse),
  };
}

export function requireFewEnough(count: number): void {
  if (count <= MAX_ROWS) return;
  throw new ToolError(
    `Error: a batch holds at most ${MAX_ROWS} payments, and this has ${count}. Split it. Nothing was prepared.`,
  );
}

const HINTS: Partial<Record<TableError["code"], string>> = {
  which_sheet: "Give its name as sheet.",
  no_header: "If it has one in other words, say in columns which is the payee and which the amount.",
};

function refuse(error: unknown): never {
  if (!(error instanceof TableError)) throw error;
  const { code, message } = error;
  throw new ToolError(sentences("Error:", message, HINTS[code], "Nothing was prepared."), { code, message });
}

function entryOf({ beneficiary, amount: written, sender_reference, payment_purpose }: ListedPayment, at: number): Bill {
  const { amount, currencies, problem } = readPayable(written, quote);
  return {
    line: at + 1,
    moreLines: [],
    payees: beneficiary ? [beneficiary] : [],
    amount,
    currencies,
    reference: sender_reference ?? "",
    purpose: payment_purpose ?? "",
    problems: problem ? [problem] : [],
  };
}
