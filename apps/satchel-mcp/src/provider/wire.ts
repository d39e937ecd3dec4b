import { type Money, MoneyError, readMoney } from "@fintech-mcp/money";
import { z } from "zod";

const decimal = z.union([z.number(), z.string()]);
const text = z.string().nullish();
const count = z.int().min(0);

/** States and types are shown to every caller, so anything but a code, which could hold a name, is not passed on. */
const code = z.string().transform((value) => (/^[A-Za-z][\w-]{0,39}$/.test(value) ? value.toUpperCase() : "UNKNOWN"));

const UTC_TO_THE_MILLISECOND = /\.\d{3}Z$/;

/** JavaScript would read a time with no offset as local. */
const utcInstant = z
  .union([z.iso.datetime({ offset: true }), z.iso.date(), z.iso.datetime({ local: true }).transform((at) => `${at}Z`)])
  .transform((at) => (UTC_TO_THE_MILLISECOND.test(at) ? at : new Date(at).toISOString()));

function exactly({ amount, currency }: { amount: number | string; currency: string }, context: z.RefinementCtx): Money {
  try {
    return readMoney(amount, currency);
  } catch (error) {
    if (!(error instanceof MoneyError)) throw error;
    context.addIssue({ code: "custom", path: ["amount"], message: error.message });
    return z.NEVER;
  }
}

const money = z.object({ amount: decimal, currency: z.string() }).transform(exactly);

const account = z.object({ id: z.int(), name: z.string(), iban: text, master: z.boolean(), balance: money });

const card = z.object({
  id: z.int(),
  name: z.string(),
  number: z.string(),
  provider: z.string(),
  currency: z.string(),
  status: z.string(),
});

/** A list's rows lack the last four fields. */
export const transactionReply = z
  .object({
    id: z.int(),
    accountId: z.int().nullish(),
    date: utcInstant,
    amount: decimal,
    currency: z.string(),
    type: code,
    state: code,
    narrative: text,
    partner: z.object({ name: text, role: text, accountId: z.int().nullish() }).nullish(),
    bankReference: text,
    balanceAfter: money.nullish(),
    fee: money.nullish(),
    rejectReason: text,
  })
  .transform((row, context) => ({ ...row, amount: exactly(row, context) }));

export const accountsReply = z.object({ accounts: z.array(account) });
export const cardsReply = z.object({ cards: z.array(card) });
export const transactionsReply = z.object({
  transactions: z.array(transactionReply),
  page: z.object({ page: count, totalRecords: count, totalPages: count }),
});

/** Only the id is required: once it is known, nothing else in the reply may make a transfer look lost. */
export const transferReply = z.object({ id: z.int(), state: code.optional().catch(undefined) });

export type WireAccount = z.output<typeof account>;
export type WireCard = z.output<typeof card>;
export type WireTransaction = z.output<typeof transactionReply>;
