// Run it with --max-old-space-size=256, so that a file which needs more ends the process.
import assert from "node:assert";
import { readPaymentFile, readPaymentTable } from "@fintech-mcp/ledger/payment-files";
import { readTable, TableError } from "@fintech-mcp/ledger/tables";
import { seededRandom } from "@fintech-mcp/mcp-core/simulator";
import { countOptions } from "../confined/options.ts";
import { EXTREME_FILES, type File, mutatedFile } from "./table-files.ts";

const MAX_PAYMENT_LINES = 2000;
const OPTIONS = {
  quote: (text: string) => text,
  today: "2026-03-10",
  isPayee: (cell: string) => /^(Ash Ltd|Bo Lind)$/.test(cell),
};

/** A file is either refused by name, or read with each of its rows accounted for once. */
async function outcomeOf(file: File): Promise<string> {
  try {
    const table = await readPaymentTable(file, OPTIONS);
    if (table.rows.length > MAX_PAYMENT_LINES) return "read";
    const { entries, otherLines } = readPaymentFile(table, OPTIONS);
    const told = [
      ...entries.flatMap(({ line, moreLines }) => [line, ...moreLines]),
      ...otherLines.map(({ line }) => line),
    ];
    assert.deepEqual(told.sort(), [...table.rows, ...table.passedOver].map(({ line }) => line).sort());
    for (const { amount, problems, isInQuestion } of entries) {
      if (problems.length === 0 && !isInQuestion) assert.match(amount ?? "", /^-?\d+(\.\d+)?$/);
    }
    return "read";
  } catch (error) {
    if (error instanceof TableError) return error.code;
    throw error;
  }
}

const { seed, rounds, extremes } = countOptions({
  seed: 1,
  rounds: 20_000,
  extremes: Object.keys(EXTREME_FILES).length,
});
const random = seededRandom(seed);
const counts: Record<string, number> = {};
for (let round = 1; round <= rounds; round++) {
  const outcome = await outcomeOf(mutatedFile((bound) => random.int(0, bound - 1))).catch((cause: unknown) => {
    throw new Error(`Seed ${seed}, round ${round}`, { cause });
  });
  counts[outcome] = (counts[outcome] ?? 0) + 1;
}
console.log(JSON.stringify(counts));
for (const [name, make] of Object.entries(EXTREME_FILES).slice(0, extremes)) {
  const [file, started] = [make(), performance.now()];
  const asTable = await readTable(file, { needs: "a payee", isHeader: (cells) => cells.includes("Payee") }).then(
    () => "read",
    (error: unknown) => (error instanceof TableError ? error.code : Promise.reject(error)),
  );
  const between = performance.now();
  // A payment file has lower limits than other tables.
  const asPayments = await outcomeOf(file);
  const [first, second] = [between - started, performance.now() - between].map(Math.round);
  console.log(`${name}: ${asTable} in ${first} ms; as payments, ${asPayments} in ${second} ms`);
}
