import { z } from "zod";
import { type Review, sumText, type Term } from "../policy/review.ts";
import { unescaped } from "../tool/for-people.ts";
import { inline, quote } from "../tool/untrusted-text.ts";
import { holdsData, holdsText } from "./holds.ts";

/** Long enough for any list that a tool accepts, since a review must not hide part of what is approved. */
const MAX_TERM_LENGTH = 4000;
const warning = z.object({ code: z.string(), message: z.string() });

/** A stored review as a card or a program takes it. Its text is unescaped, and may be a third party's. */
export const shownReview = z.object({
  title: z.string(),
  amount: z.object({ value: z.string(), currency: z.string().optional() }).optional(),
  rows: z.array(z.object({ label: z.string(), value: z.string() })),
  warnings: z.array(warning),
  holds: z.array(warning.extend({ id: z.string() })),
});

function termsOf(review: Review): Term[] {
  const { source, payee, destinations = [], reference, terms = [], fees, debit } = review;
  if (review.isAllowance) return terms;
  const all = [
    { label: "From", value: source },
    { label: "To", value: payee?.name, isFreeText: true },
    { label: payee?.name ? "Account" : "To", value: destinations.join(", ") },
    { label: "Reference", value: reference, isFreeText: true },
    ...terms,
    { label: "Fees", value: fees && sumText(fees) },
    { label: "Total", value: fees && debit && sumText(debit) },
  ];
  return all.filter((term): term is Term => Boolean(term.value));
}

export function reviewData(review: Review): z.output<typeof shownReview> {
  const { kind, title, amount, holds = [] } = review;
  return {
    title: title ?? kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll("_", " "),
    // A card leads with this as the sum that moves.
    amount: review.isAllowance ? undefined : amount,
    rows: termsOf(review).map(({ label, value }) => ({ label, value })),
    warnings: review.warnings.map(({ code, message }) => ({ code, message: unescaped(message) })),
    holds: holdsData(holds) ?? [],
  };
}

export function reviewText(review: Review): string {
  const rows = termsOf(review).map(
    ({ label, value, isFreeText }) => `- ${label}: ${isFreeText ? quote(value, MAX_TERM_LENGTH) : inline(value)}`,
  );
  const warnings = review.warnings.map(({ message }) => `Warning: ${message}`);
  return [...rows, ...warnings, holdsText(review.holds ?? [])].filter(Boolean).join("\n");
}
