import type { Draft, Screen, Screening } from "@fintech-mcp/draft-gate";
import { keyedFingerprint } from "@fintech-mcp/draft-gate/store";
import { dayText, type InvoiceLikeness } from "@fintech-mcp/ledger";
import { z } from "zod";
import type { Denial } from "../policy/policy.ts";
import { type Hold, type Review, sumText, type Warning } from "../policy/review.ts";
import { unescaped } from "../tool/for-people.ts";
import { inline, quote } from "../tool/untrusted-text.ts";
import { sentences } from "../tool/wording.ts";
import {
  BATCH_GROUP_MS,
  findResemblances,
  invoiceGroups,
  invoiceOf,
  isAlikeBySumSold,
  type Leads,
  type Resemblance,
  WITNESSED_GROUP_MS,
  type Witnessed,
} from "./same-invoice.ts";

const MAX_NAMED = 3;

/** A submit tool's `acknowledge` parameter. */
export const acknowledgeInput: z.ZodOptional<z.ZodArray<z.ZodString>> = z
  .array(z.string().trim())
  .optional()
  .describe("Ids of the holds that the user saw and chose to pass");

/** A hold as an app raises it. `facts` is JSON that changes when, and only when, the person must decide again. */
export interface Concern extends Warning {
  facts?: unknown;
}

/** What an app found at its provider that bears on holds. */
export interface Survey<Details> extends Leads<Details> {
  concerns?: Concern[];
}

/** A submit that sent nothing, because not all of these were acknowledged. */
export interface Held {
  cause: "held";
  holds: Hold[];
}

type Subject = Pick<Draft<unknown>, "repeatOf"> & { discreet?: boolean };

const WHY: Partial<Record<InvoiceLikeness, (sameSum: string) => string>> = {
  similar_reference: (sameSum) => `has ${sameSum} and a similar reference`,
  one_reference: (sameSum) => `has ${sameSum}, and only one of the two has a reference`,
  other_amount: () => "has the same reference and another amount",
};

/** Works out a review's holds. `twin` is a payment of the same invoice, and `twinLine` such a line of the same batch. */
function judge<Details>(
  screen: Screen<Details>,
  review: Review,
  groups: ReturnType<typeof invoiceGroups>,
  survey: Survey<Details>,
  { repeatOf, discreet }: Subject,
): Pick<Screening<Details, never>, "twin"> & { twinLine?: number; review: Review } {
  const found = findResemblances(screen, review, groups, survey, repeatOf);
  const same = found.filter(({ likeness }) => likeness === "same");
  // A twin blocks whoever sent it. A hold would describe it, so it is only for those who may know of it.
  const shown = found.filter(
    ({ payment }) => !discreet || !payment || ("owner" in payment && payment.owner === review.requester.userId),
  );
  const doubtful = shown.filter(({ likeness }) => WHY[likeness]);
  const standing = shown.find(({ likeness }) => likeness === "standing_reference");

  const concerns = [...(doubtful.length > 0 ? [duplicateConcern(review, doubtful)] : []), ...(survey.concerns ?? [])];
  const holds = concerns.map(({ code, message, facts }) => {
    const id = keyedFingerprint(review.salt ?? "", [screen.key, code, facts ?? null]).replace(/[-_]/g, "");
    return { id: `H${id.slice(0, 9)}`, code, message };
  });
  const warnings = review.warnings.filter(({ code }) => code !== "standing_reference");
  if (standing)
    warnings.push({ code: "standing_reference", message: `This reference was used before: ${paymentText(standing)}.` });
  return {
    twin: same.find(({ payment }) => payment)?.payment,
    twinLine: same.find(({ payment }) => !payment)?.invoice.line,
    review: { ...review, warnings, holds },
  };
}

function duplicateConcern(review: Review, doubtful: Resemblance<unknown>[]): Concern {
  const why = (other: Resemblance<unknown>): string | undefined =>
    WHY[other.likeness]?.(isAlikeBySumSold(review, other) ? "the same amount before conversion" : "the same amount");
  const more = doubtful.length - MAX_NAMED;
  return {
    code: "possible_duplicate",
    message: sentences(
      "This invoice may be paid twice.",
      ...doubtful
        .slice(0, MAX_NAMED)
        .map((each) => `Another payment to this payee ${why(each)}: ${paymentText(each)}.`),
      more > 0 && `There are ${more} more like it.`,
      "Go on only if this is a different debt.",
    ),
    facts: doubtful.map(({ id }) => id).sort(),
  };
}

function paymentText({ invoice, payment, reference, at }: Resemblance<unknown>): string {
  const sum = inline([invoice.sold ?? [], invoice.received].flat().map(sumText).join(" converted to "));
  const what = `${sum} with ${invoice.reference ? `the reference ${quote(invoice.reference)}` : "no reference"}`;
  if (!payment) return `${what}, on line ${invoice.line} of this batch`;
  return `${what}, sent on ${dayText(at)} ${reference ? `as ${inline(reference)}` : "with an outcome that is not known yet"}`;
}

/** Gives the screen for a prepare's step. That may run several times, so the groups are worked out first. */
export function screenAtPrepare<Details>(
  proposed: Review,
  survey: Survey<Details>,
  subject: Subject,
): (screen: Screen<Details>) => Screening<Details, Denial> {
  const groups = invoiceGroups(proposed, survey);
  return (screen) => {
    const { twin, twinLine, review } = judge(screen, proposed, groups, survey, subject);
    const message = `it pays the same invoice as line ${twinLine}`;
    return {
      twin,
      review,
      refusal: twinLine === undefined ? undefined : { code: "same_invoice_in_batch", message },
      onPass: (passed) => passed.join(groups.batch, invoiceOf(review), BATCH_GROUP_MS),
    };
  };
}

/** The same for a submit. `acknowledged` is undefined for a recovery, whose holds were decided before its first attempt. */
export function screenAtSubmit<Details>(
  stored: Review,
  survey: Survey<Details>,
  subject: Subject,
  acknowledged: readonly string[] | undefined,
): (screen: Screen<Details>) => Screening<Details, Held> {
  const groups = invoiceGroups(stored, survey);
  return (screen) => {
    const { twin, review } = judge(screen, stored, groups, survey, subject);
    const { holds = [] } = review;
    const isHeld = acknowledged && holds.some(({ id }) => !acknowledged.includes(id));
    return {
      twin,
      review,
      refusal: isHeld ? { cause: "held", holds } : undefined,
      onPass(passed) {
        const witnessed: Witnessed = { invoice: invoiceOf(review), witnesses: survey.witnesses ?? [] };
        passed.join(groups.sent, witnessed.invoice);
        passed.join(groups.witnessed, witnessed, WITNESSED_GROUP_MS);
      },
    };
  };
}

/** The holds of a draft, as they were last worked out. */
export const holdsOf = ({ review }: Draft<unknown>): Hold[] => (review as Review | undefined)?.holds ?? [];

/** The warnings of a draft, with those that the write path added to the app's. */
export const warningsOf = ({ review }: Draft<unknown>): Warning[] => (review as Review | undefined)?.warnings ?? [];

/** Holds for `structuredContent`, where a card shows each message as plain text. */
export const holdsData = <Each extends Hold>(holds: Each[]): Each[] | undefined =>
  holds.length > 0 ? holds.map((hold) => ({ ...hold, message: unescaped(hold.message) })) : undefined;

/** Holds for a model that sees only text, with what it must do about them. Empty when there are none. */
export function holdsText(holds: Hold[]): string {
  if (holds.length === 0) return "";
  const lines = holds.map(({ id, code, message }) => `Hold ${id} (${code}): ${message}`);
  return `${lines.join("\n")}\nNothing is sent until the user has seen each hold and decided to go on. Only then list its id in acknowledge.`;
}
