import { type Money, type Movement, negate } from "@fintech-mcp/money";

/** One row of any provider's ledger. Totals, balances, search, statements and reconciliation all read this. */
export interface Entry extends Movement {
  /** The provider's id, unique in the account. Leave it out if there is none, and one is derived from the fields. */
  id?: string | undefined;
  /** The date with its time, where the provider gives one. */
  bookedAt?: string;
  description?: string | null | undefined;
  reference?: string | null | undefined;
  /** The provider's own word, which is shown when `direction` is unknown. */
  statedDirection?: string;
  /** Set when an entry of an `unknown` kind is still known to have moved the balance. */
  booked?: boolean;
  /** A charge by the provider. It is money out like any other, and is also totalled under fees. */
  fee?: boolean;
}

/** An entry whose id is the same in every reading, whatever the period. */
export type IdentifiedEntry = Entry & { id: string };

/** Whether an entry is known to have moved its account's balance, and so belongs on a statement. */
export function isBooked({ treatment, booked }: Entry): boolean {
  if (treatment === "unknown") return booked === true;
  return treatment === "counted" || treatment === "conversion" || treatment === "own_transfer";
}

/** Negative for money out, and `undefined` when the direction is unknown. */
export function signedAmount({ amount, direction }: Movement): Money | undefined {
  if (!direction || amount.units < 0n) return undefined;
  return direction === "in" ? amount : negate(amount);
}

/** What sorts entries in time. */
export function timeOf(entry: Entry): string {
  return entry.bookedAt ?? entry.date;
}
