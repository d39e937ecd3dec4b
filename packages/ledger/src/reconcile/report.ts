import { type Money, subtract, toDecimal } from "@fintech-mcp/money";
import { type IdentifiedEntry, signedAmount } from "../entry.ts";
import { cell, csvFile, figure } from "../statements/csv.ts";
import type { Finding } from "./reconcile.ts";

/** What a user knows an entry by. */
export type ReferenceOf = (entry: IdentifiedEntry) => string;

const COLUMNS =
  "line,status,bank_reference,date,amount,party,reference,bank_date,bank_amount,bank_party,bank_description,other_bank_references,note".split(
    ",",
  );
const BASES = { reference: "By reference.", party: "By name.", amount_and_date: "By amount and date alone." };

/** Why a finding has its status, in our own words and figures alone. */
export function noteOn({
  status,
  line,
  entries,
  basis,
  linesTogether = 1,
  repeats,
  isOutside,
  voidLine,
}: Finding): string {
  const atBank = entries[0] && signedAmount(entries[0]);
  if (status === "matched") {
    const group =
      linesTogether > 1
        ? ` One of ${linesTogether} lines that add up to this entry.`
        : entries.length > 1 && ` The sum of ${entries.length} entries.`;
    return BASES[basis ?? "amount_and_date"] + (group || "");
  }
  if (status === "amount_differs" && line) {
    return `The bank's amount less the file's is ${toDecimal(subtract(atBank as Money, line.amount))}.`;
  }
  if (status === "ambiguous") {
    if (!line) return "A line of the file may be this entry.";
    return entries.length > 0
      ? "Nothing proves which entry this is, if any."
      : "Too many entries are alike to compare.";
  }
  if (voidLine) return `Line ${voidLine} may be this entry. The books mark it as void, but this money moved.`;
  if (line?.isVoid) return "The books mark it as void, so it was not matched and is in no total.";
  if (status === "only_at_bank") return atBank ? "" : "Its direction or currency is unknown, so it is in no total.";
  if (isOutside) return "Dated outside the period, so it is in no total.";
  return repeats === undefined ? "" : `Seems to repeat line ${repeats}.`;
}

/**
 * One row for each finding. An ambiguous line has no `bank_reference`, so that no program takes a candidate for a match.
 * A `warning` becomes the first row under the header.
 */
export function findingsCsv(
  findings: readonly Finding[],
  referenceOf: ReferenceOf,
  warning?: string,
): Buffer<ArrayBuffer> {
  const head = warning ? [COLUMNS, [warning, ...COLUMNS.slice(1).map(() => "")]] : [COLUMNS];
  return csvFile(head, findings, (finding) => {
    const { status, line, entries } = finding;
    const [entry, ...others] = status === "ambiguous" && line ? [undefined, ...entries] : entries;
    return [
      `${line?.line ?? ""}`,
      status,
      cell(entry && referenceOf(entry)),
      line?.date ?? "",
      figure(line?.amount),
      cell(line?.party || line?.description),
      cell(line?.reference),
      cell(entry?.date),
      figure(entry && (signedAmount(entry) ?? entry.amount)),
      cell(entry?.counterparty),
      cell(entry?.description),
      cell(others.map((other) => referenceOf(other as IdentifiedEntry)).join(" ")),
      noteOn(finding),
    ];
  });
}
