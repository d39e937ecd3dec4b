import { type Money, readMoney } from "@fintech-mcp/money";
import { amountsReceived } from "../history/received.ts";
import type { PaymentDraft } from "../payments/draft.ts";
import { canonicalAmount } from "../provider/canonical.ts";
import type { Instruction } from "../provider/instructions.ts";
import { type Stage, stageOf } from "../provider/statuses.ts";
import { readTime } from "../provider/times.ts";

export type AdvisedState = Stage | "not_sent" | "unconfirmed";

/** One line of an advice. It is for the payee's eyes, so it holds no balance, bank detail or approver's comment. */
export interface AdvisedPayment {
  payee: string;
  payeeName?: string | undefined;
  reference?: string | null | undefined;
  /** In the payee's currency. */
  amount: Money;
  /** The amount is as ordered, and Sokin does not say whether its fees came out of it. */
  isBeforeFees?: boolean;
  state: AdvisedState;
  orderedAt?: number;
  sokinReferences: string[];
}

/** The only way to `paid`: an instruction that Sokin itself shows as processed. */
export function advisedPayment(instruction: Instruction, draft: PaymentDraft | undefined): AdvisedPayment {
  const { amount, sourceCurrency, destinationCurrency, externalReference, paymentReference } = instruction;
  const readings = amountsReceived(instruction);
  const reviewed = draft?.details.reviewed.fees?.destinationAmount;
  const known = readings.find((each) => readings.length === 1 || (reviewed && each === canonicalAmount(reviewed)));
  return {
    payee: instruction.beneficiaryReference ?? "",
    payeeName: draft?.details.reviewed.payeeName,
    reference: instruction.senderReference,
    amount: known ? readMoney(known, destinationCurrency) : readMoney(amount, sourceCurrency),
    isBeforeFees: !known,
    state: stageOf(instruction),
    orderedAt: readTime(instruction.createdAt),
    sokinReferences: paymentReference ? [externalReference, paymentReference] : [externalReference],
  };
}
