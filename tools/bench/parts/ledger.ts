import { strictEqual } from "node:assert";
import {
  type Charge,
  EntrySearch,
  findSubscriptions,
  type IdentifiedEntry,
  merchantOf,
  nameIndex,
  PeriodTotals,
  type ProvedStatement,
  periodFigures,
  signedAmount,
  statementCamt,
  statementCsv,
  statementOfx,
} from "@fintech-mcp/ledger";
import { readPaymentFile, readPaymentTable } from "@fintech-mcp/ledger/payment-files";
import { fromMinorUnits, type Money, sum, toDecimal } from "@fintech-mcp/money";
import { MONTH, untidyBooks } from "../books/untidy-books.ts";
import { figure, median, section } from "../harness/figures.ts";
import type { Part } from "../harness/part.ts";

const SIZES = [500, 20_000];
/** Small inputs are repeated until a round has this many rows. */
const ROWS_PER_ROUND = 10_000;
const SEED = 77;

/** Does the job once, and throws unless it got the known answer. */
type Job = () => unknown;

/** Each of ledger's jobs on the same synthetic entries, but for reconciliation, which has a part of its own. */
export const ledger: Part = async ({ rounds, scale }) => {
  const lines = new Map<string, string[]>();
  for (const size of SIZES) {
    const { entries } = untidyBooks(SEED, Math.max(Math.ceil(size * scale), 20));
    const repeats = Math.ceil((ROWS_PER_ROUND * scale) / entries.length);
    for (const [name, job] of Object.entries(jobsOn(entries))) {
      const taken: number[] = [];
      for (let round = -1; round < rounds; round++) {
        const before = process.cpuUsage();
        for (let done = 0; done < repeats; done++) await job();
        const { user, system } = process.cpuUsage(before);
        if (round >= 0) taken.push((user + system) / (repeats * entries.length));
      }
      lines.set(name, [...(lines.get(name) ?? [name]), figure(median(taken), 1)]);
    }
  }
  const headers = ["Job", ...SIZES.map((size) => `About ${figure(size)} rows`)];
  return { sections: [section("ledger, CPU µs for each row", headers, [...lines.values()])], targets: [] };
};

function jobsOn(entries: IdentifiedEntry[]): Record<string, Job> {
  const net = sum(
    entries.map((entry) => signedAmount(entry) as Money),
    "GBP",
  );
  const balances = { opening: fromMinorUnits(0, "GBP"), closing: net };
  const statement: ProvedStatement = {
    provider: "Bank",
    account: "1",
    currency: "GBP",
    ...MONTH,
    entries,
    balances,
    addsUp: true,
  };
  const holdsBalance = (file: Buffer): void => strictEqual(file.includes(toDecimal(net).replace("-", "")), true);
  const parties = entries.map(({ counterparty, id }) => counterparty || `Payee ${id}`);
  const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;
  const bills = entries.map(({ amount, id }, at) => `${quoted(parties[at] as string)},${toDecimal(amount)},INV-${id}`);
  const paymentFile = ["Payee,Amount,Reference", ...bills].join("\n");

  return {
    "Totals by counterparty"() {
      const totals = new PeriodTotals("counterparty");
      for (const entry of entries) totals.add(entry);
      strictEqual(periodFigures(totals, "counterparty").totals[0]?.net, toDecimal(net));
    },
    "Search by text"() {
      const search = new EntrySearch({ text: parties[0] }, 10);
      for (const entry of entries) search.add(entry);
      strictEqual(search.matches().length > 0, true);
    },
    "Statement as CSV": () => holdsBalance(statementCsv(statement)),
    "Statement as OFX": () => holdsBalance(statementOfx(statement, new Date())),
    "Statement as camt.053": () => holdsBalance(statementCamt(statement, new Date())),
    "Merchants and subscriptions"() {
      const charges = entries.map(
        (entry): Charge => ({
          merchant: merchantOf(entry)?.name ?? "",
          currency: "GBP",
          amount: toDecimal(entry.amount),
          day: entry.date,
        }),
      );
      // One month holds no monthly charge three times.
      strictEqual(
        findSubscriptions(charges).some(({ cadence }) => cadence === "monthly"),
        false,
      );
    },
    "Index names, and find each"() {
      const index = nameIndex(new Set(parties), (name) => name);
      strictEqual(
        parties.some((name) => index.match(name).kind === "none"),
        false,
      );
    },
    async "Read a payment file"() {
      const options = { quote: quoted, isPayee: () => true, today: MONTH.to };
      strictEqual(readPaymentFile(await readPaymentTable(paymentFile, options), options).entries.length, bills.length);
    },
  };
}
