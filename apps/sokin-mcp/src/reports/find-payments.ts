import { UpstreamError } from "@fintech-mcp/mcp-core";
import { type Part, walkPart } from "@fintech-mcp/mcp-core/period";
import { type CursorPage, cursorSource } from "@fintech-mcp/pagination";
import type { SokinContext } from "../context.ts";
import { getBeneficiary } from "../provider/beneficiaries.ts";
import { cursorPage, MAX_PAGE_SIZE } from "../provider/envelope.ts";
import { unlessUnavailable } from "../provider/errors.ts";
import {
  getInstruction,
  type Instruction,
  type InstructionOwner,
  type InstructionSummary,
  listInstructions,
} from "../provider/instructions.ts";
import { type Criteria, judgePayment, judgeSummary, type Payment } from "./payment-criteria.ts";

const DETAILS_AT_ONCE = 20;
/** No read of a match's detail starts later than this after the walk, so the call still ends within a minute. */
const FILL_IN_MS = 5000;

export interface Match extends Partial<Payment> {
  summary: InstructionSummary;
  /** Sokin stopped answering before the instruction or its payee was read. */
  lacksDetail?: true;
}

interface Candidate extends Match {
  verdict: ReturnType<typeof judgePayment>;
}

interface Findings {
  incomplete: Awaited<ReturnType<typeof walkPart>>;
  matches: Match[];
  /** Payments that may match, if their payee's name could be read. */
  undecided: number;
}

/** Sokin cannot search and promises no order, so this walks its whole list. It reads the detail of only the rows that need it. */
export async function findPayments(
  context: SokinContext,
  owner: InstructionOwner,
  criteria: Criteria,
  part: Part,
): Promise<Findings> {
  // Instructions are kept only so that a page which was interrupted does not start again from nothing.
  const instructions = new Map<string, Promise<Instruction>>();
  const instructionOf = (key: string, signal: AbortSignal): Promise<Instruction> =>
    once(instructions, key, signal, async () => (await getInstruction(context, key)).data);
  const names = new Map<string, Promise<string | undefined>>();
  const readName = async (corporate: string, payee: string): Promise<string | undefined> =>
    (await unlessUnavailable(getBeneficiary(context, corporate, payee)))?.data.displayName;
  const nameOf = async (paid: Instruction, signal: AbortSignal): Promise<string | undefined> => {
    const { beneficiaryReference: key, corporateReference } = paid;
    return key ? once(names, key, signal, () => readName(corporateReference, key)) : undefined;
  };

  // A page is kept only if all of its details were read, so small pages let a rate-limited search get somewhere.
  // Where the dates rule rows out, full pages cross them in a fifth of the requests.
  const smallPage = criteria.payee || criteria.reference ? DETAILS_AT_ONCE : MAX_PAGE_SIZE;
  let pageSize = smallPage;
  const completed = criteria.status === "awaiting_approval" || criteria.status === "in_progress" ? false : undefined;
  const needsDetail = (summary: InstructionSummary): boolean => judgeSummary(summary, criteria) === "read the detail";
  const pages = new Map<string | undefined, Promise<CursorPage<InstructionSummary>>>();
  const listPage = (nextToken: string | undefined, signal: AbortSignal): Promise<CursorPage<InstructionSummary>> =>
    once(pages, nextToken, signal, async () =>
      cursorPage(await listInstructions(context, { ...owner, completed, limit: pageSize, nextToken }, signal)),
    );
  const source = cursorSource<Candidate>({
    keyOf: ({ summary }) => summary.instructionReference,
    async fetchPage(nextToken, signal) {
      const page = await listPage(nextToken, signal).finally(() => pages.clear());
      const readsDetails = page.rows.some(needsDetail);
      pageSize = readsDetails ? smallPage : MAX_PAGE_SIZE;
      // The next page is asked for beside this one's details. A walk that stops here has wasted one request.
      if (page.nextCursor && readsDetails) listPage(page.nextCursor, signal);
      const rows = await inBatches(page.rows, async (summary): Promise<Candidate> => {
        const verdict = judgeSummary(summary, criteria);
        if (verdict !== "read the detail") return { summary, verdict };
        const instruction = await instructionOf(summary.instructionReference, signal);
        const payment = { instruction, payeeName: criteria.payee && (await nameOf(instruction, signal)) };
        return { summary, ...payment, verdict: judgePayment(payment, criteria) };
      });
      instructions.clear();
      // An instruction leaves the in-progress list when it finishes, so that list's total proves nothing.
      return { ...page, rows, total: completed === undefined ? page.total : undefined };
    },
  });

  let undecided = 0;
  const rows: Candidate[] = [];
  const filter = ({ verdict }: Candidate): boolean => {
    if (verdict === "unknown") undecided++;
    return verdict === "yes";
  };
  const query = [owner, criteria];
  const incomplete = await walkPart(source, { ...part, query, filter }, (row) => rows.push(row));
  const signal = AbortSignal.timeout(FILL_IN_MS);
  // A match stands even if this fails: a rate limit that ended the walk must not also lose what it found.
  const matches = await inBatches(rows, async (match): Promise<Match> => {
    try {
      match.instruction ??= await instructionOf(match.summary.instructionReference, signal);
      match.payeeName ??= await nameOf(match.instruction, signal);
      return match;
    } catch (error) {
      if (error instanceof UpstreamError || signal.aborted) return { ...match, lacksDetail: true };
      throw error;
    }
  });
  return { matches, undecided, incomplete };
}

/** Reads each key once, and none after `signal` aborts. A failure is forgotten, so that it can be retried. */
function once<K, V>(known: Map<K, Promise<V>>, key: K, signal: AbortSignal, read: () => Promise<V>): Promise<V> {
  let value = known.get(key);
  if (!value) {
    value = signal.aborted ? Promise.reject(signal.reason) : read();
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
