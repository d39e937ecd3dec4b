import { UpstreamError } from "@fintech-mcp/mcp-core";
import type { LongWalk } from "@fintech-mcp/mcp-core/period";
import { cursorSource } from "@fintech-mcp/pagination";
import type { SokinContext } from "../../context.ts";
import { getBeneficiary } from "../../provider/beneficiaries.ts";
import { cursorPage, MAX_PAGE_SIZE } from "../../provider/envelope.ts";
import { unlessUnavailable } from "../../provider/errors.ts";
import {
  getInstruction,
  type Instruction,
  type InstructionOwner,
  type InstructionSummary,
  listInstructions,
} from "../../provider/instructions.ts";
import { type Criteria, judgePayment, judgeSummary, type Payment } from "./payment-criteria.ts";
import { readAhead } from "./read-ahead.ts";
import { pastTheStart } from "./sources.ts";
import { type Incomplete, walkPart } from "./walk-in-parts.ts";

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
  incomplete: Incomplete | undefined;
  matches: Match[];
  /** Payments that may match, if their payee's name could be read. */
  undecided: number;
}

/** Sokin cannot search, so this walks its list and reads the detail of only the rows that need it. */
export async function findPayments(
  context: SokinContext,
  owner: InstructionOwner,
  criteria: Criteria,
  { longWalk, ...part }: { longWalk: LongWalk; limit: number; continuation?: string },
): Promise<Findings> {
  const reader = createReader(context);
  // A page is kept only if all of its details were read, so small pages let a rate-limited search get somewhere.
  const pageSize = criteria.payee || criteria.reference ? DETAILS_AT_ONCE : MAX_PAGE_SIZE;
  const completed = criteria.status === "awaiting_approval" || criteria.status === "in_progress" ? false : undefined;
  const listPage = readAhead<InstructionSummary>(
    async (nextToken, signal) =>
      cursorPage(await listInstructions(context, { ...owner, completed, limit: pageSize, nextToken }, signal)),
    ({ rows }) => rows.some((summary) => judgeSummary(summary, criteria) === "read the detail"),
  );
  const source = cursorSource<Candidate>({
    keyOf: ({ summary }) => summary.instructionReference,
    async fetchPage(nextToken, signal) {
      const page = await listPage(nextToken, signal);
      const rows = await inBatches(page.rows, async (summary): Promise<Candidate> => {
        const verdict = judgeSummary(summary, criteria);
        if (verdict !== "read the detail") return { summary, verdict };
        const instruction = await reader.instruction(summary, signal);
        const payment = { instruction, payeeName: criteria.payee && (await reader.payeeName(instruction, signal)) };
        return { summary, ...payment, verdict: judgePayment(payment, criteria) };
      });
      reader.endPage();
      // An instruction leaves the in-progress list when it finishes, so that list's total proves nothing.
      return { ...page, rows, total: completed === undefined ? page.total : undefined };
    },
  });

  let undecided = 0;
  const tooOld = pastTheStart(criteria);
  const rows: Candidate[] = [];
  const incomplete = await walkPart(longWalk, source, {
    query: [owner, criteria],
    continuation: part.continuation,
    limit: part.limit,
    visit: (row) => rows.push(row),
    until: ({ summary }) => tooOld(summary),
    filter({ verdict }) {
      if (verdict === "unknown") undecided++;
      return verdict === "yes";
    },
  });
  const signal = AbortSignal.timeout(FILL_IN_MS);
  return { matches: await inBatches(rows, (row) => fillIn(row, reader, signal)), undecided, incomplete };
}

/** A match stands even if this fails: a rate limit that ended the walk must not also lose what it found. */
async function fillIn(match: Match, reader: Reader, signal: AbortSignal): Promise<Match> {
  const filled = { ...match };
  try {
    filled.instruction ??= await reader.instruction(match.summary, signal);
    filled.payeeName ??= await reader.payeeName(filled.instruction, signal);
    return filled;
  } catch (error) {
    if (error instanceof UpstreamError || signal.aborted) return { ...filled, lacksDetail: true };
    throw error;
  }
}

interface Reader {
  instruction(summary: InstructionSummary, signal: AbortSignal): Promise<Instruction>;
  payeeName(instruction: Instruction, signal: AbortSignal): Promise<string | undefined>;
  /** Instructions are kept only so that a page which was interrupted does not start again from nothing. */
  endPage(): void;
}

/** Reads each instruction and each payee at most once. */
function createReader(context: SokinContext): Reader {
  const instructions = new Map<string, Promise<Instruction>>();
  const names = new Map<string, Promise<string | undefined>>();
  return {
    instruction: ({ instructionReference: reference }, signal) =>
      once(instructions, reference, async () => {
        signal.throwIfAborted();
        return (await getInstruction(context, reference)).data;
      }),
    async payeeName({ beneficiaryReference: payee, corporateReference }, signal) {
      if (!payee) return undefined;
      return once(names, payee, async () => {
        signal.throwIfAborted();
        return (await unlessUnavailable(getBeneficiary(context, corporateReference, payee)))?.data.displayName;
      });
    },
    endPage: () => instructions.clear(),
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
