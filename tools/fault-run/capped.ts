import { compare, parseMoney, sum, toDecimal } from "@fintech-mcp/money";
import type { Ledger } from "./check-ledger.ts";
import type { Client } from "./client.ts";

/** The customer whom the policy limits, and who tries to send far more. */
const USER = "sandbox-stranger";
export const CAPPED_ACCOUNT = "CCA-7001";
const PAYEE = "BEN-7701";
const PREFIX = "CAP-";
const SINGLES = 4;
const ROWS = 3;
/** In whole pounds, before fees. */
const AMOUNT = 1000;

/** Half of what the customer tries to send, so that a share lost in any wave shows as too much sent by the last. */
export const limitFor = (waves: number): string => `${(waves * (SINGLES + ROWS) * AMOUNT) / 2}.00`;

export const policyFor = (waves: number): object => ({
  customers: { "CORP-7000": { limits: { GBP: { day: limitFor(waves) } } }, "*": {} },
});

/** Races single payments against a batch, each submitted twice at once. Gives how many reviews a limit refused. */
export async function pressOnLimit({ call }: Client, wave: number): Promise<number> {
  const row = (at: number) => ({ amount: `${AMOUNT}.00`, sender_reference: `${PREFIX}${1000 + wave * 10 + at}` });
  async function submitTwice(tool: string, args: object): Promise<boolean> {
    const results = await Promise.all([call(USER, tool, args), call(USER, tool, args)]);
    return results.some((result) => result?.text.includes("would pass the limit"));
  }
  async function single(at: number): Promise<boolean> {
    const order = { corporate_currency_account: CAPPED_ACCOUNT, beneficiary_reference: PAYEE, ...row(at) };
    const key = (await call(USER, "create_payment_instruction", order))?.data?.idempotencyKey;
    return Boolean(key) && submitTwice("submit_payment_instruction", { ...order, idempotency_key: key });
  }
  async function batch(): Promise<boolean> {
    const payments = Array.from({ length: ROWS }, (_, at) => ({ beneficiary: PAYEE, ...row(SINGLES + at) }));
    const result = await call(USER, "create_payment_batch", { corporate_currency_account: CAPPED_ACCOUNT, payments });
    const { batchId: batch_id, reviewed } = result?.data ?? {};
    if (!reviewed) return false;
    return submitTwice("submit_payment_batch", {
      batch_id,
      payment_count: reviewed.count,
      total_amount: reviewed.amount,
    });
  }
  const refused = await Promise.all([batch(), ...Array.from({ length: SINGLES }, (_, at) => single(at))]);
  return refused.filter(Boolean).length;
}

/** Holds what the capped customer was debited against the limit, and gives the rest of the ledger. */
export function checkLimit(ledger: Ledger, limit: string): { debited: string; problems: string[]; rest: Ledger } {
  const capped = ledger.requests.filter(({ body }) => body.senderReference?.startsWith(PREFIX));
  const references = new Set(capped.map(({ externalReference }) => externalReference));
  const payments = ledger.payments.filter((payment) => references.has(payment.instructionRequestReference));
  const total = sum(
    payments.map(({ totalDebit }) => parseMoney(totalDebit, "GBP")),
    "GBP",
  );
  const debited = toDecimal(total);
  return {
    debited,
    problems: compare(total, parseMoney(limit, "GBP")) > 0 ? [`${debited} GBP was sent under a limit of ${limit}`] : [],
    rest: {
      requests: ledger.requests.filter((request) => !capped.includes(request)),
      payments: ledger.payments.filter((payment) => !payments.includes(payment)),
    },
  };
}
