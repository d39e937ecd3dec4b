import { type FeeTotals, isInPeriod, type Ledger, ledger, type Period } from "@fintech-mcp/ledger";
import { add, readMoney } from "@fintech-mcp/money";
import { type CursorPage, cursorSource } from "@fintech-mcp/pagination";
import type { Connection } from "../provider/connection.ts";
import { cursorPage, MAX_PAGE_SIZE } from "../provider/envelope.ts";
import { unlessUnavailable } from "../provider/errors.ts";
import {
  getInstruction,
  type Instruction,
  type InstructionOwner,
  type InstructionSummary,
  listInstructions,
} from "../provider/instructions.ts";
import { hasFailed, stageOf } from "../provider/statuses.ts";
import { dayOf } from "./ledgers.ts";

const DETAILS_AT_ONCE = 8;

/**
 * What no ledger shows: open and failed payments, and the fee inside each conversion, which goes to `fees`. Sokin
 * neither filters instructions by date nor promises their order, so the whole list is read.
 */
export function unbooked(connection: Connection, owner: InstructionOwner, period: Period, fees: FeeTotals): Ledger {
  // A page that meets the rate limit is read again, and these are not.
  const details = new Map<string, Instruction | undefined>();
  const converted = (row: InstructionSummary): boolean =>
    row.instructionType.startsWith("FX") && stageOf(row) === "paid" && isInPeriod(dayOf(row.updatedAt), period);

  async function readDetail({ instructionReference }: InstructionSummary, signal: AbortSignal): Promise<void> {
    const detail = await unlessUnavailable(getInstruction(connection, instructionReference, signal));
    details.set(instructionReference, detail?.data);
  }

  function addFees({ instructionReference, amount, currency }: InstructionSummary): void {
    const detail = details.get(instructionReference);
    if (detail) {
      const charges = [detail.sokinTransactionFee, detail.resellerTransactionFee].map((fee) =>
        readMoney(fee, currency),
      );
      fees.add("fx", readMoney(detail.sokinFxFee, currency));
      fees.add("chargedOnFx", charges.reduce(add));
    } else {
      fees.add("fxUnread", readMoney(amount, currency));
    }
  }

  const readPage = async (
    nextToken: string | undefined,
    signal: AbortSignal,
  ): Promise<CursorPage<InstructionSummary>> =>
    cursorPage(await listInstructions(connection, { ...owner, limit: MAX_PAGE_SIZE, nextToken }, signal));
  /** The next page is asked for while this one's details are read. If that fails, it is asked for again in its turn. */
  let ahead: { token: string; page: Promise<CursorPage<InstructionSummary> | undefined> } | undefined;

  return ledger({
    name: `instructions of ${Object.values(owner)}`,
    source: cursorSource<InstructionSummary>({
      keyOf: (instruction) => instruction.instructionReference,
      async fetchPage(nextToken, signal) {
        const early = ahead && ahead.token === nextToken && ahead.page;
        ahead = undefined;
        const page = (await early) || (await readPage(nextToken, signal));
        const unread = page.rows.filter((row) => converted(row) && !details.has(row.instructionReference));
        const token = unread.length > 0 && page.hasMore && page.nextCursor;
        if (token) ahead = { token, page: readPage(token, signal).catch(() => undefined) };
        while (unread.length > 0)
          await Promise.all(unread.splice(0, DETAILS_AT_ONCE).map((row) => readDetail(row, signal)));
        return page;
      },
    }),
    movementOf(row) {
      if (converted(row)) addFees(row);
      if (stageOf(row) === "paid") return undefined;
      const treatment = hasFailed(row) ? "rejected" : "pending";
      return { date: dayOf(row.createdAt), amount: readMoney(row.amount, row.currency), direction: "out", treatment };
    },
  });
}
