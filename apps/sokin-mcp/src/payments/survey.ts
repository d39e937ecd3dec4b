import { type Concern, invoiceOf, type PastPayment, type Survey } from "@fintech-mcp/mcp-core/attempts";
import type { PastInstruction } from "../history/kept-instruction.ts";
import { amountsReceived } from "../history/received.ts";
import { payeeConcerns } from "../payees/concerns.ts";
import type { Payee } from "../provider/beneficiaries.ts";
import { canonicalAmount } from "../provider/canonical.ts";
import { accountKey } from "../provider/destinations.ts";
import { hasFailed, stageOf } from "../provider/statuses.ts";
import { readTime } from "../provider/times.ts";
import type { PaymentContext } from "./context.ts";
import { type Details, draftsOf, type PaymentDraft, reviewFactsOf } from "./draft.ts";
import { type EarlierPayments, noteFailures } from "./earlier-payments.ts";
import type { LookBack } from "./look-back.ts";
import { orderOf } from "./order.ts";
import { follow, outcomeOf, referenceOf } from "./outcomes.ts";
import { destinationsIn } from "./parties.ts";

const SECOND_MS = 1000;

const HISTORY_INCOMPLETE: Concern = {
  code: "history_incomplete",
  message:
    "Not all of the account's earlier payments could be read yet, so this invoice may already have been paid. Preparing it again reads more of them, and this hold lifts when they are all read.",
};

const HISTORY_UNPROVABLE: Concern = {
  code: "history_incomplete",
  message:
    "Sokin does not say how many earlier payments there are, and one call cannot read them all, so this invoice may already have been paid. Trying again will not lift this hold: check in the Sokin portal.",
};

/** Under this tag, the latest payments to a payee in one currency are found. */
export const payeeTag = (corporate: string | undefined, payee: string, currency: string | undefined): unknown => [
  "payee",
  corporate,
  payee,
  currency,
];

interface Known {
  /** Absent when it could not be read. */
  payee: Payee | undefined;
  lookBack: LookBack;
  /** What the search for an identical payment missed. */
  gap: EarlierPayments["gap"];
}

/** What Sokin shows that bears on a payment's holds: payments that are like it, and doubts about its payee. */
export async function surveyAtSokin(context: PaymentContext, details: Details, known: Known): Promise<Survey<Details>> {
  const { customer: corporate, payee: party, received, reference } = reviewFactsOf(details);
  const { payee, lookBack } = known;
  const mayRead = known.gap !== "not_permitted";
  if (!corporate || !party?.id || !received?.currency)
    return { concerns: party && mayRead ? [HISTORY_INCOMPLETE] : [] };

  const { id } = party;
  const { value, currency } = received;
  const accounts = destinationsIn(payee, currency).map(accountKey);
  const canSearch = mayRead && known.gap !== "failed";
  async function lastPaidAt(): Promise<number> {
    const listed = (canSearch ? await lookBack.lastPaidAt(id, currency) : undefined) ?? 0;
    return Math.max(listed, await lastSentAt(context, payeeTag(corporate, id, currency), listed));
  }
  const [like, concerns] = await Promise.all([
    canSearch
      ? lookBack.paymentsLike({ corporate, payee: id, accounts, received: { value, currency }, reference })
      : undefined,
    payee ? payeeConcerns(context, { corporate, payee, currency, lastPaidAt }) : [],
  ]);
  // The gate may still count one of these as sent, and would then block or hold this payment for it.
  await noteFailures(context, like?.payments ?? []);
  const isIncomplete = [known.gap, like?.gap].some((gap) => gap === "too_many" || gap === "failed");
  return {
    payments: like?.payments.flatMap((instruction) => pastPayment(instruction, value)),
    concerns: isIncomplete ? [...concerns, like?.isUnprovable ? HISTORY_UNPROVABLE : HISTORY_INCOMPLETE] : concerns,
  };
}

/**
 * When the latest payment under this tag that has not failed was sent from here. Sokin lists a payment late, and dates it
 * only to the second. One that is later than `listedAt` may have been rejected, perhaps as a fraud, so Sokin is asked.
 */
async function lastSentAt(context: PaymentContext, tag: unknown, listedAt: number): Promise<number> {
  const sent = (await draftsOf(context).tagged([tag])).flatMap(({ state, submission, outcome }) =>
    state === "submitted" && submission ? { ...submission, isPaid: outcome?.succeeded } : [],
  );
  for (const { at, reference, isPaid } of sent.sort((a, b) => b.at - a.at)) {
    if (isPaid || at < listedAt + SECOND_MS) return at;
    if (outcomeOf(await follow(context, reference))?.succeeded !== false) return at;
  }
  return 0;
}

/** Where an instruction can be read two ways, it is taken to have paid `suspected` if it may have. */
function pastPayment(instruction: PastInstruction, suspected: string): PastPayment<Details>[] {
  const readings = amountsReceived(instruction);
  const value = readings.find((each) => each === canonicalAmount(suspected)) ?? readings[0];
  const order = orderOf(instruction, "BUY") ?? orderOf(instruction, "SELL");
  if (hasFailed(instruction) || !order) return [];
  // A conversion that does not state what arrived is known only by what it cost.
  const received = value
    ? { value, currency: instruction.destinationCurrency }
    : { value: canonicalAmount(instruction.amount), currency: instruction.sourceCurrency };
  return [
    {
      reference: referenceOf(instruction),
      at: readTime(instruction.createdAt) || Date.now(),
      details: { order, reviewed: { currency: instruction.sourceCurrency } },
      invoice: { received, reference: instruction.senderReference ?? undefined },
      isPaid: stageOf(instruction) === "paid",
    },
  ];
}

/** Drafts in format 1 joined no group, so those that Sokin does not list are found by their tags. */
export function leadsAmong(tagged: PaymentDraft[]): Survey<Details>["drafts"] {
  return tagged.flatMap(({ key, details }) => {
    const invoice = details.reviewed.accounts ? undefined : invoiceOf(reviewFactsOf(details));
    return invoice ? { key, invoice } : [];
  });
}
