import type { History, Sighting } from "@fintech-mcp/mcp-core/attempts";
import type { PastInstruction } from "../history/kept-instruction.ts";
import type { Instruction } from "../provider/instructions.ts";
import { hasFailed } from "../provider/statuses.ts";
import { readTime } from "../provider/times.ts";
import type { PaymentContext } from "./context.ts";
import { type Details, draftsOf } from "./draft.ts";
import type { Findings, LookBack } from "./look-back.ts";
import { type Order, orderLike, subjectOf } from "./order.ts";
import { follow, noteOutcome, outcomeOf, referenceOf } from "./outcomes.ts";

export interface EarlierPayments extends History<Details> {
  matches: Instruction[];
  gap?: Findings["gap"] | "failed";
}

export function sightingsOf(order: Order, matches: PastInstruction[]): Sighting<Details>[] {
  return matches.map((instruction) => {
    const outcome = outcomeOf({ instruction });
    return {
      reference: referenceOf(instruction),
      at: readTime(instruction.createdAt) || Date.now(),
      details: { order: orderLike(order, instruction) ?? order, reviewed: { currency: instruction.sourceCurrency } },
      mark: typeof instruction.quoteId === "string" ? instruction.quoteId : undefined,
      failure: outcome?.succeeded === false ? outcome.reason : undefined,
    };
  });
}

/** Every failure among them, so that none goes on blocking its payment. */
export async function noteFailures(context: PaymentContext, matches: Instruction[]): Promise<void> {
  const failed = matches.filter(hasFailed);
  await Promise.all(failed.map((instruction) => noteOutcome(context, { instruction })));
}

/**
 * What has become of this same payment before, by the gate's records and Sokin's own, which it brings into line. It only
 * reads from Sokin. `known` is a match that may be older than the look-back.
 */
export async function findEarlierPayments(
  context: PaymentContext,
  order: Order,
  lookBack: LookBack,
  known?: Instruction,
): Promise<EarlierPayments> {
  const { matches: found, gap } = await lookBack.find(order).catch((error: unknown) => {
    context.log.warn({ err: error }, "the look-back failed");
    return { matches: [], gap: "failed" as const };
  });
  const isNews = known && !found.some(({ externalReference }) => externalReference === known.externalReference);
  const matches = isNews ? [known, ...found] : found;
  await noteFailures(context, matches);

  const drafts = draftsOf(context);
  const readHistory = (): Promise<History<Details>> => drafts.history(subjectOf(order), sightingsOf(order, matches));
  const history = await readHistory();
  const reference = history.latest?.submission.reference;
  if (!reference || matches.some((each) => referenceOf(each) === reference)) return { ...history, matches, gap };

  // A rejected request never becomes an instruction, so no list shows it. If it cannot be read, the block stays.
  const progress = await follow(context, reference).catch(() => ({}));
  return { ...(outcomeOf(progress)?.succeeded === false ? await readHistory() : history), matches, gap };
}
