import { nameIndex } from "@fintech-mcp/ledger";
import { quote } from "@fintech-mcp/mcp-core";
import { listBeneficiaries, type Payee, type PayeePage, type PayeeQuery } from "../provider/beneficiaries.ts";
import type { Connection } from "../provider/connection.ts";
import { choiceText, isLive, nameOf, readPayees } from "./find-payee.ts";

const DEFAULT_LIMIT = 25;
/** A place in our own results, for which Sokin can make no token. */
const OWN_TOKEN = /^names-from-(\d{1,6})$/;

interface Found {
  payees: Payee[];
  rawRows: Map<Payee, unknown>;
  complete: boolean;
  warnings: string[];
}

/** With what to say beside it, when the names were matched here. */
type FoundPage = PayeePage & { warnings?: string[] };

/** Sokin's search takes the text letter for letter. Only when it finds nothing are all the names read and matched here. */
export function searchPayees(connection: Connection, query: PayeeQuery): (limit?: number) => Promise<FoundPage> {
  const { search, nextToken } = query;
  const from = Number(OWN_TOKEN.exec(nextToken ?? "")?.[1] ?? 0);
  let found: Found | undefined;
  return async (limit) => {
    if (!search) return listBeneficiaries(connection, { ...query, limit });
    if (!found && from === 0) {
      const page = await listBeneficiaries(connection, { ...query, limit });
      if (nextToken || page.data.length > 0 || page.pagination.hasMore) return page;
    }
    found ??= await matchAll(connection, query, search);
    return pageOf(found, from, from + (limit ?? DEFAULT_LIMIT));
  };
}

async function matchAll(connection: Connection, query: PayeeQuery, search: string): Promise<Found> {
  const rawRows = new Map<Payee, unknown>();
  const { rows, complete } = await readPayees(connection, query.corporateReference, rawRows);
  const index = nameIndex(rows, nameOf);
  const payees = index.search(search, query.searchMode);
  const warnings = complete ? [] : ["Not all payees could be read, so one with another spelling may be missing."];
  if (payees.length === 0) {
    const near = index.match(search);
    const suggestions = near.kind === "none" ? near.suggestions.filter(isLive) : [];
    if (complete) warnings.push(`No payee's name fits ${quote(search, 60)}.`);
    if (suggestions.length > 0) warnings.push(`Did the user mean ${choiceText(suggestions)}?`);
  }
  return { payees, rawRows, complete, warnings };
}

function pageOf({ payees, rawRows, complete, warnings }: Found, from: number, to: number): FoundPage {
  const data = payees.slice(from, to);
  const hasMore = to < payees.length;
  const pagination = {
    nextToken: hasMore ? `names-from-${to}` : null,
    totalItems: complete ? payees.length : null,
    hasMore,
  };
  return { data, pagination, warnings, raw: { data: data.map((each) => rawRows.get(each)), pagination } };
}
