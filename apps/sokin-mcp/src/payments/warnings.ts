import { keyedFingerprint } from "@fintech-mcp/draft-gate/store";
import { DAY_MS, dayText, timeText } from "@fintech-mcp/ledger";
import { inline, quote } from "@fintech-mcp/mcp-core";
import { describePayeeChange, type PayeeChange } from "../payees/payee-changes.ts";
import { mayReadInstructions } from "../provider/accounts.ts";
import type { Destination, Payee } from "../provider/beneficiaries.ts";
import { canonicalAmount, fold } from "../provider/canonical.ts";
import { accountKey } from "../provider/destinations.ts";
import { uncarriedCharacters } from "../provider/rails.ts";
import { readTime, writeTime } from "../provider/times.ts";
import { groupedMoney } from "../wording/figures.ts";
import type { PaymentContext } from "./context.ts";
import { type Details, type PaymentDraft, sumText } from "./draft.ts";
import type { EarlierPayments } from "./earlier-payments.ts";
import { isSamePayment, type Order, type PayeeOrder } from "./order.ts";
import { destinationsIn, type Parties } from "./parties.ts";
import type { PossibleDuplicate, Warning } from "./review-schema.ts";
import { approvalNotice } from "./shared-sentences.ts";

const NEW_PAYEE_MS = 7 * DAY_MS;
const MAX_POSSIBLE_DUPLICATES = 5;

export const PURPOSE_OTHER = "The purpose OTHER can fail at the payout provider. Choose a specific one if any fits.";

const GAPS = {
  not_permitted: "this login may not read the account's instructions",
  too_many: "the account has too many instructions to check them all",
  failed: "Sokin's list of instructions could not be read",
};

export function warningsFor(
  context: PaymentContext,
  order: PayeeOrder,
  payee: Payee | undefined,
  { currency, change, gap }: { currency?: string; change?: PayeeChange; gap: EarlierPayments["gap"] },
): Warning[] {
  const destinations = destinationsIn(payee, currency);
  const createdAt = readTime(payee?.createdAt ?? "");
  const isNew = !change && createdAt > Date.now() - NEW_PAYEE_MS;
  return presentWarnings({
    destination_not_shown:
      destinations.length === 0 && "The payee's bank details could not be shown. Check them in the Sokin portal.",
    several_destinations:
      destinations.length > 1 &&
      "The payee has more than one destination in this currency, and Sokin chooses among them.",
    payee_changed: change && describePayeeChange(change),
    payee_new: isNew && `This payee was created on ${dayText(createdAt)}. Confirm its details before paying.`,
    look_back_incomplete: gap && `Earlier payments could not be fully checked for this same payment: ${GAPS[gap]}.`,
    reference_characters: uncarriedText(order.fields.sender_reference ?? "", destinations),
    no_portal_approval: context.caller.isMachine && approvalNotice(context),
    purpose_other: order.fields.payment_purpose === "OTHER" && PURPOSE_OTHER,
  });
}

function uncarriedText(reference: string, destinations: Destination[]): string | undefined {
  for (const { paymentRail } of destinations) {
    const lost = uncarriedCharacters(reference, paymentRail);
    if (lost.length === 0) continue;
    return `The ${inline(paymentRail)} rail does not carry ${quote(lost.join(" "))} in a reference. The payee may see it changed, or the payment may be refused.`;
  }
  return undefined;
}

/** The warnings, by code, that have a message. */
export function presentWarnings(messages: Record<string, string | false | null | undefined>): Warning[] {
  return Object.entries(messages).flatMap(([code, message]) => (message ? [{ code, message }] : []));
}

export const hashAccount = (secret: string, destination: Destination): string =>
  keyedFingerprint(secret, [destination.currencyCode, accountKey(destination)]);

/** Under these, payments that are alike but not identical find each other, within one corporate. */
export function tagsOf(
  context: PaymentContext,
  { order, reviewed }: Details & { order: PayeeOrder },
  parties: Parties,
): unknown[] {
  const scope = parties.corporate ?? order.account;
  const tags: unknown[] = [["reference", scope, fold(order.payee), fold(order.fields.sender_reference)]];
  const received = reviewed.quote?.buyAmount ?? (order.type === "Payment" ? order.fields.amount : undefined);
  if (received === undefined) return tags;
  for (const destination of destinationsIn(parties.payee, reviewed.destinations?.currency)) {
    tags.push(["destination", scope, hashAccount(context.secrets[0], destination), canonicalAmount(received)]);
  }
  return tags;
}

/**
 * The same payee and reference for another sum, or the same sum to the same bank account by another route. This is how
 * a user learns of an open draft, which no hold covers.
 */
export function findPossibleDuplicates(
  context: PaymentContext,
  { order, reviewed }: Details & { order: PayeeOrder },
  tagged: PaymentDraft[],
  parties: Parties,
): PossibleDuplicate[] {
  const reference = fold(order.fields.sender_reference);
  const received = receivedIn(reviewed);
  const isSuspect = ({ details, owner, submission }: PaymentDraft): boolean => {
    const other = details.order;
    if (other.type === "FX" || isSamePayment(order, other)) return false;
    if (owner !== context.caller.userId && !mayReadInstructions(parties.account)) return false;
    if (other.account !== order.account || other.payee !== order.payee || other.type !== order.type) return true;
    if (fold(other.fields.sender_reference) !== reference) return false;
    // Having no reference is no likeness to a payment that was made, unless the payee gets the same sum from both.
    return reference !== "" || !submission || (received !== undefined && received === receivedIn(details.reviewed));
  };
  return listPossibleDuplicates(context, tagged.filter(isSuspect), order);
}

function receivedIn({ fees }: Details["reviewed"]): string | undefined {
  return fees?.destinationAmount ? canonicalAmount(fees.destinationAmount) : undefined;
}

function sumOf(details: Details): string {
  const { order, reviewed } = details;
  const { quote: priced, currency } = reviewed;
  if (order.type === "Payment" && currency) return groupedMoney(order.fields.amount, currency);
  if (!priced) return sumText(details);
  return `${groupedMoney(priced.sellAmount, priced.sellCurrency)} to ${groupedMoney(priced.buyAmount, priced.buyCurrency)}`;
}

/** Names only the ends that differ from those of `reviewed`, since a bare reference says little to a person. */
function routeText(other: Order, reviewed: PayeeOrder | undefined): string {
  if (!reviewed || other.type === "FX") return "";
  const from = other.account === reviewed.account ? "" : ` from another account (${inline(other.account)})`;
  const isSamePayee = other.payee === reviewed.payee;
  return from + (isSamePayee ? " to this payee" : ` to another payee (${inline(other.payee)}) with these bank details`);
}

export function listPossibleDuplicates(
  { caller }: PaymentContext,
  drafts: PaymentDraft[],
  reviewed?: PayeeOrder,
): PossibleDuplicate[] {
  const newestFirst = drafts.toSorted((a, b) => b.preparedAt - a.preparedAt);
  return newestFirst.slice(0, MAX_POSSIBLE_DUPLICATES).map(({ details, state, submission, ...draft }) => ({
    state: submission ? "submitted" : state === "pending" ? state : "in_flight",
    summary: sumOf(details) + routeText(details.order, reviewed),
    at: writeTime(submission?.at ?? draft.preparedAt),
    instructionRequestReference: submission?.reference,
    idempotencyKey: state === "pending" && draft.owner === caller.userId ? draft.key : undefined,
  }));
}

export function possibleDuplicateText(context: PaymentContext, each: PossibleDuplicate): string {
  const fate = {
    pending: "a draft that can still be approved",
    in_flight: "an attempt whose outcome is not yet known",
    submitted: `submitted as ${inline(each.instructionRequestReference ?? "")}`,
  }[each.state];
  const canCancel = each.idempotencyKey && context.hasTool("cancel_payment_draft");
  const cancel = canCancel ? ` If this one replaces it, call cancel_payment_draft with ${each.idempotencyKey}.` : "";
  return `Possible duplicate: ${each.summary} (${fate}, ${timeText(readTime(each.at))}).${cancel}`;
}
