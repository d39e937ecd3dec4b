import { type Finding, findingsCsv, readBooksFile, reconcile } from "@fintech-mcp/ledger/reconcile";
import { MONTH, type UntidyBooks } from "./untidy-books.ts";

export interface Score {
  matchable: number;
  right: number;
  /** Matched lines whose entries are not exactly the answer's. */
  wrong: Finding[];
  ambiguous: number;
  /** To read the file, match it and write the result's CSV. */
  cpuMs: number;
}

export async function score({ csv, entries, answer, matchable }: UntidyBooks): Promise<Score> {
  const options = { currency: "GBP", period: MONTH };
  const before = process.cpuUsage();
  const { findings } = reconcile(await readBooksFile(csv, options), entries, options);
  findingsCsv(findings, ({ id }) => id);
  const { user, system } = process.cpuUsage(before);

  // Fees of one amount, day and wording cannot be told apart by anyone, so either is right.
  const looks = new Map(
    entries.map((each) => [each.id, each.fee ? `${each.date} ${each.amount.units} ${each.description}` : each.id]),
  );
  const named = (ids: string[] = []): string =>
    ids
      .map((id) => looks.get(id))
      .sort()
      .join();
  const matched = findings.filter(({ status }) => status === "matched");
  const wrong = matched.filter(
    ({ line, entries }) => named(entries.map(({ id }) => id)) !== named(answer.get(line?.line ?? 0)),
  );
  return {
    matchable,
    right: matched.length - wrong.length,
    wrong,
    ambiguous: findings.filter(({ status, line }) => line && status === "ambiguous").length,
    cpuMs: (user + system) / 1000,
  };
}
