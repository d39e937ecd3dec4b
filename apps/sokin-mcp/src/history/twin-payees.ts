import { keyedFingerprint } from "@fintech-mcp/draft-gate/store";
import { UpstreamError } from "@fintech-mcp/mcp-core";
import { type Entry, type Position, startingWith, walk } from "@fintech-mcp/pagination";
import pLimit from "p-limit";
import { getBeneficiary, type Payee, payeeSource } from "../provider/beneficiaries.ts";
import { accountKey, accountOf } from "../provider/destinations.ts";
import { isUnavailable } from "../provider/errors.ts";
import type { History } from "./history.ts";
import { TERMS } from "./kept-instruction.ts";

const TAG_LENGTH = 12;
const PAYEES_AT_ONCE = 10;
/** Up to this many payees are quicker to read one by one than to look for in further pages. */
const FEW = 2;

const accountTag = ({ context }: History, account: string): string =>
  keyedFingerprint(context.secrets[0], ["account", account]).slice(0, TAG_LENGTH);

/** The payees that were seen with one of these bank accounts. One that has since moved still counts: it was paid there. */
export async function payeesWith(history: History, accounts: string[]): Promise<string[]> {
  const ranges = accounts.map((account) => startingWith(TERMS.payeesByAccount, accountTag(history, account)));
  const keys = await Promise.all(ranges.map((range) => history.kept.keys(range)));
  return keys.flat().map((key) => decodeURIComponent(key.slice(TAG_LENGTH)));
}

/**
 * Notes the bank accounts of every payee that was paid since its accounts were last noted, and says whether none is
 * left. It reads the first page of payees in any case, for those that were edited and not paid since.
 */
export async function linkPayees(history: History, corporate: string): Promise<boolean> {
  const { context, kept } = history;
  const unlinked = new Set((await kept.keys({ term: TERMS.unlinkedPayees })).map(decodeURIComponent));
  const [add, remove]: [Entry[], Entry[]] = [[], []];
  function link(id: string, destinations: Payee["destinations"]): void {
    const key = encodeURIComponent(id);
    for (const destination of destinations.filter(accountOf)) {
      add.push([TERMS.payeesByAccount, accountTag(history, accountKey(destination)) + key]);
    }
    if (unlinked.delete(id)) remove.push([TERMS.unlinkedPayees, key]);
  }

  async function readOne(id: string): Promise<void> {
    if (history.isOutOfTime() && remove.length >= PAYEES_AT_ONCE) return;
    try {
      link(id, (await getBeneficiary(context, corporate, id)).data.destinations);
    } catch (error) {
      // Sokin no longer has the payee, so there is nothing more to learn of it.
      if (error instanceof UpstreamError && error.status === 404) link(id, []);
      else if (!isUnavailable(error)) throw error;
    }
  }

  try {
    let goesOn = true;
    for (let resume: Position | undefined; goesOn; goesOn = !!resume && unlinked.size > FEW && !history.isOutOfTime()) {
      const bounds = { maxPages: 1, resume, interruptOn: isUnavailable };
      const end = await walk(payeeSource(context, corporate), bounds, (payee) =>
        link(payee.externalReference, payee.destinations),
      );
      resume = end.reason === "page_cap" ? end.resume : undefined;
    }
    await pLimit(PAYEES_AT_ONCE).map([...unlinked], readOne);
  } finally {
    await kept.mark(add, remove);
  }
  return unlinked.size === 0;
}
