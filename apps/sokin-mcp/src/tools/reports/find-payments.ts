import { cursorSource } from "@fintech-mcp/pagination";
import type { SokinContext } from "../../context.ts";
import { getBeneficiary } from "../../provider/beneficiaries.ts";
import { cursorPage, MAX_PAGE_SIZE } from "../../provider/envelope.ts";
import { isUnavailable } from "../../provider/errors.ts";
import {
  getInstruction,
  type InstructionOwner,
  type InstructionSummary,
  listInstructions,
} from "../../provider/instructions.ts";
import { type Incomplete, longWalk } from "./long-walk.ts";
import { type Criteria, judgePayment, judgeSummary, type Payment } from "./payment-criteria.ts";
import { pastTheStart } from "./sources.ts";

const DETAILS_AT_ONCE = 20;
/** 20,000 list rows, or 4,000 where each needs its detail. */
const MAX_PAGES = 200;

interface Candidate {
  summary: InstructionSummary;
  verdict: ReturnType<typeof judgePayment>;
}

interface Findings {
  incomplete: Incomplete | undefined;
  payments: Payment[];
  /** Payments that may match, if their payee's name could be read. */
  undecided: number;
}

/** Sokin cannot search, so this walks its list and reads the detail of only the rows that need it. */
export async function findPayments(
  context: SokinContext,
  owner: InstructionOwner,
  criteria: Criteria,
  { limit, continuation }: { limit: number; continuation?: string },
): Promise<Findings> {
  const readPayment = paymentReader(context);
  // A page is kept only if all of its details were read, so small pages let a rate-limited search get somewhere.
  const pageSize = criteria.payee || criteria.reference ? DETAILS_AT_ONCE : MAX_PAGE_SIZE;
  const completed = criteria.status === "awaiting_approval" || criteria.status === "in_progress" ? false : undefined;
  const source = cursorSource<Candidate>({
    keyOf: ({ summary }) => summary.instructionReference,
    async fetchPage(nextToken, signal) {
      const page = cursorPage(
        await listInstructions(context, { ...owner, completed, limit: pageSize, nextToken }, signal),
      );
      const rows = await inBatches(page.rows, async (summary): Promise<Candidate> => {
        const verdict = judgeSummary(summary, criteria);
        if (verdict !== "read the detail") return { summary, verdict };
        const payment = await readPayment(summary, Boolean(criteria.payee), signal);
        return { summary, verdict: judgePayment(payment, criteria) };
      });
      // An instruction leaves the in-progress list when it finishes, so that list's total proves nothing.
      return { ...page, rows, total: completed === undefined ? page.total : undefined };
    },
  });

  let undecided = 0;
  const tooOld = pastTheStart(criteria);
  const { rows, incomplete } = await longWalk(context, source, {
    query: [owner, criteria],
    continuation,
    maxPages: MAX_PAGES,
    limit,
    until: ({ summary }) => tooOld(summary),
    filter({ verdict }) {
      if (verdict === "unknown") undecided++;
      return verdict === "yes";
    },
  });
  const payments = await inBatches(rows, ({ summary }) => readPayment(summary, true, context.signal()));
  return { payments, undecided, incomplete };
}

/** Reads each instruction and each payee at most once. */
function paymentReader(
  context: SokinContext,
): (summary: InstructionSummary, withName: boolean, signal: AbortSignal) => Promise<Payment> {
  const instructions = new Map<string, Promise<Payment["instruction"]>>();
  const names = new Map<string, Promise<string | undefined>>();
  return async ({ instructionReference: reference }, withName, signal) => {
    signal.throwIfAborted();
    const instruction = await once(
      instructions,
      reference,
      async () => (await getInstruction(context, reference)).data,
    );
    const { beneficiaryReference: payee, corporateReference } = instruction;
    if (!withName || !payee) return { instruction, payeeName: undefined };
    const payeeName = await once(names, payee, () =>
      getBeneficiary(context, corporateReference, payee).then(
        ({ data }) => data.displayName,
        (error: unknown) => (isUnavailable(error) ? undefined : Promise.reject(error)),
      ),
    );
    return { instruction, payeeName };
  };
}

/** A failure is forgotten, so that a walk which goes on after a rate limit asks again. */
function once<Value>(known: Map<string, Promise<Value>>, key: string, read: () => Promise<Value>): Promise<Value> {
  let value = known.get(key);
  if (!value) {
    value = read();
    known.set(key, value);
    value.catch(() => known.delete(key));
  }
  return value;
}

async function inBatches<Item, Result>(
  items: readonly Item[],
  read: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += DETAILS_AT_ONCE) {
    results.push(...(await Promise.all(items.slice(start, start + DETAILS_AT_ONCE).map(read))));
  }
  return results;
}
