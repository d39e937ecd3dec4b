import { nameKey } from "@fintech-mcp/ledger";
import { inline } from "@fintech-mcp/mcp-core";
import {
  type Concern,
  type LookBackResult,
  openDrafts,
  type PastPayment,
  type Warning,
} from "@fintech-mcp/mcp-core/attempts";
import type { WalkResult } from "@fintech-mcp/pagination";
import type { SorenPayContext } from "../context.ts";
import { hasFailed, isPaid, maskAccount, type Payment, payments } from "../provider/payments.ts";
import { orUndefined } from "../provider/refusals.ts";
import { amountOf, readList } from "./common-rules.ts";
import { describePayment, type PaymentDetails } from "./payment.ts";
import { readWitnesses } from "./workspace.ts";

const MAX_FAILURES_NOTED = 20;

type PaymentHistory = (WalkResult & { rows: Payment[] }) | undefined;

/** SorenPay's own list of payments, which also holds those made elsewhere. Undefined if this key may not read it. */
export async function readPaymentHistory(context: SorenPayContext): Promise<PaymentHistory> {
  const history = await orUndefined(readList(payments, context), 403);
  // A failed payment gives back its share of a limit, and no longer counts as having paid its invoice.
  const drafts = openDrafts<PaymentDetails>(context, ({ details }) => describePayment(details));
  const failed = history?.rows.filter(hasFailed).slice(0, MAX_FAILURES_NOTED) ?? [];
  await Promise.all(
    failed.map(({ id }) => drafts.recordOutcome(id, { succeeded: false, reason: "SorenPay reports that it failed." })),
  );
  return history;
}

/** What that list says of one payment: identical ones, others to the same party, and what a person must decide. */
export async function surveyOf(
  details: PaymentDetails,
  history: PaymentHistory,
  context: SorenPayContext,
): Promise<LookBackResult<PaymentDetails> & { warnings: Warning[] }> {
  const { order, payeeKey } = details;
  const standing = history?.rows.filter((row) => !hasFailed(row)) ?? [];
  const isSameAccount = ({ beneficiary }: Payment): boolean => beneficiary?.iban === order.beneficiary.iban;
  const toParty = standing.filter((row) => isSameAccount(row) || nameKey(row.beneficiary?.name ?? "") === payeeKey);
  const isIdentical = (row: Payment): boolean =>
    isSameAccount(row) &&
    row.amountUsdCents === order.amountUsdCents &&
    row.destinationCurrency === order.destinationCurrency &&
    (row.description ?? "") === (order.description ?? "");

  function pastOf(row: Payment): PastPayment<PaymentDetails> {
    const { amountUsdCents, destinationCurrency } = row;
    const description = row.description ?? undefined;
    const beneficiary = { ...order.beneficiary, iban: row.beneficiary?.iban ?? "" };
    return {
      reference: row.id,
      at: Date.parse(row.createdAt),
      details: { ...details, order: { ...order, amountUsdCents, destinationCurrency, description, beneficiary } },
      invoice: { received: amountOf(amountUsdCents), reference: description },
      isPaid: isPaid(row),
    };
  }

  const concerns: Concern[] = [];
  const [lastAccount] = toParty.flatMap(({ beneficiary }) => beneficiary?.iban ?? []);
  if (lastAccount && !toParty.some(isSameAccount)) {
    const message = `This payee was paid before at another account (${inline(maskAccount(lastAccount))}), and never at this one. Call them on a number that you already know before you go on.`;
    concerns.push({ code: "bank_details_changed", message, facts: lastAccount });
  }
  // A list that SorenPay cuts short can never be read further, so a hold would stand on every payment and mean nothing.
  const isCutShort = !history || history.reason === "truncated";
  const hasNameless = standing.some(
    (row) => !row.beneficiary?.name && !row.beneficiary?.iban && row.amountUsdCents === order.amountUsdCents,
  );
  if ((!isCutShort && !history.complete) || hasNameless) {
    const message =
      "Not every earlier payment could be checked, so this invoice may have been paid outside this server.";
    concerns.push({ code: "history_incomplete", message });
  }
  const unread = history
    ? "SorenPay lists only recent payments, so older ones"
    : "This key may not list payments, so those";
  return {
    sightings: toParty.filter(isIdentical).map(pastOf),
    // Only a resend hangs on this, and inside the key's life a resend cannot pay twice.
    complete: true,
    payments: toParty.map(pastOf),
    witnesses: await readWitnesses(details, history?.rows ?? [], context),
    concerns,
    warnings: isCutShort
      ? [
          {
            code: "history_unavailable",
            message: `${unread} made outside this server were not checked for this invoice.`,
          },
        ]
      : [],
  };
}
