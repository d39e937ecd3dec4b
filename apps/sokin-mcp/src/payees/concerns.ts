import { getOrMake, inline } from "@fintech-mcp/mcp-core";
import type { Destination, Payee } from "../provider/beneficiaries.ts";
import { writeTime } from "../provider/times.ts";
import { isMismatch, isVerdict, type KnownDestination } from "./destination-history.ts";
import type { PayeeWatch } from "./payee-watch.ts";

type Watching = { payeeWatch: PayeeWatch };

export interface PayeeConcern {
  code: "name_mismatch" | "bank_details_changed";
  message: string;
  /** JSON that stays the same while nothing changes. */
  facts: unknown;
}

interface ReadPayee {
  corporate: string;
  /** As Sokin has just given it. */
  payee: Payee;
}

interface PayeeToPay extends ReadPayee {
  /** What the payee receives. When it is not known, every destination counts. */
  currency: string | undefined;
  /** When the latest payment to it that has not failed was made. Asked only after a change. */
  lastPaidAt: () => Promise<number | undefined>;
}

const consulted = new WeakMap<Payee, Promise<KnownDestination[]>>();

/** A review asks twice about one read of a payee, and a batch's rows share that read. */
function consultOnce(payeeWatch: PayeeWatch, corporate: string, payee: Payee): Promise<KnownDestination[]> {
  const known = getOrMake(consulted, payee, () => payeeWatch.consult(corporate, payee));
  known.catch(() => consulted.delete(payee));
  return known;
}

const listed = (destinations: KnownDestination[]): string =>
  [...new Set(destinations.map(({ masked }) => inline(masked)))].join(" and ");

/** What a person must decide before this payee is paid. It asks Sokin nothing, and a store failure throws. */
export async function payeeConcerns(
  { payeeWatch }: Watching,
  { corporate, payee, currency, lastPaidAt }: PayeeToPay,
): Promise<PayeeConcern[]> {
  const payable = (await consultOnce(payeeWatch, corporate, payee))
    .filter((each) => currency === undefined || each.currency === currency)
    .sort((a, b) => `${a.masked} ${a.rail}`.localeCompare(`${b.masked} ${b.rail}`, "en"));
  const paidAt = payable.some(({ changedAt }) => changedAt) ? ((await lastPaidAt()) ?? 0) : 0;
  const mismatched = payable.filter(({ check }) => isMismatch(check?.status));
  const changed = payable.filter(({ changedAt }) => changedAt !== undefined && changedAt >= paidAt);

  const concerns: PayeeConcern[] = [];
  if (mismatched.length > 0) {
    const verdict = mismatched.some(({ check }) => check?.status === "no_match")
      ? "does not match"
      : "is only a close match for";
    concerns.push({
      code: "name_mismatch",
      message:
        `The latest name check found that the payee's name ${verdict} the holder of ${listed(mismatched)}. ` +
        "The money could reach someone else, so confirm the account with the payee before paying.",
      facts: [
        payee.externalReference,
        mismatched.map((each) => [each.masked, each.changedAt ?? 0, each.check?.status]),
      ],
    });
  }
  if (changed.length > 0) {
    const day = writeTime(Math.max(...changed.map(({ changedAt }) => changedAt ?? 0))).slice(0, 10);
    concerns.push({
      code: "bank_details_changed",
      message:
        `The payee's bank details have changed, and no payment is known since the change was noticed on ${day}. The money would go to ` +
        `${listed(changed)}. Before paying, call the payee on a number that you already know, not one from the message that asked for the change.`,
      facts: [payee.externalReference, changed.map(({ masked, changedAt }) => [masked, changedAt])],
    });
  }
  return concerns;
}

/**
 * Gives the validation status to show for each of the payee's destinations. It is never the verdict on an older account,
 * which Sokin's own can be. A store failure throws.
 */
export async function shownNameChecks(
  { payeeWatch }: Watching,
  { corporate, payee }: ReadPayee,
): Promise<(destination: Destination) => string | null> {
  const known = await consultOnce(payeeWatch, corporate, payee);
  return (destination) => {
    const own = known[payee.destinations.indexOf(destination)]?.check?.status;
    const stored = destination.validationStatus ?? null;
    // A pass does not hide a status such as not_validated, for which Sokin may refuse the payment.
    return isMismatch(own) || isVerdict(stored) ? (own ?? "not_validated") : stored;
  };
}
