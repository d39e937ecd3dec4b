import type { Period } from "@fintech-mcp/mcp-core/period";
import { cursorSource, type Source } from "@fintech-mcp/pagination";
import { getLedger, type LedgerEntry } from "../../provider/accounts.ts";
import type { Connection } from "../../provider/connection.ts";
import { cursorPage, MAX_PAGE_SIZE } from "../../provider/envelope.ts";
import type { InstructionSummary } from "../../provider/instructions.ts";

/** Entries have no id, and two can be alike in every field, so none is dropped as a repeat. */
export function ledgerSource(connection: Connection, account: string, { from, to }: Period): Source<LedgerEntry> {
  return cursorSource({
    fetchPage: async (nextToken, signal) =>
      cursorPage(
        await getLedger(connection, account, { fromDate: from, toDate: to, limit: MAX_PAGE_SIZE, nextToken }, signal),
      ),
  });
}

export function dayOf(dateOrTime: string): string {
  return dateOrTime.slice(0, 10);
}

/**
 * An `until` for one walk over instructions, which Sokin cannot filter by date. Sokin does not state their order, so
 * the walk ends early only while it has seen them come newest first, and never oldest first.
 */
export function pastTheStart({ from = "" }: Period): (instruction: InstructionSummary) => boolean {
  let previous: string | undefined;
  let [fell, rose] = [false, false];
  return ({ createdAt, updatedAt }) => {
    fell ||= previous !== undefined && createdAt < previous;
    rose ||= previous !== undefined && createdAt > previous;
    previous = createdAt;
    return fell && !rose && dayOf(updatedAt) < from;
  };
}
