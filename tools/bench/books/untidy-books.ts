/**
 * A synthetic month at a bank, and the books that a person kept of it. Events are made first, and each is then written
 * down on both sides, so the answer is known. Nothing here comes from the matcher.
 */
import type { IdentifiedEntry } from "@fintech-mcp/ledger";
import { type SeededRandom, seededRandom } from "@fintech-mcp/mcp-core/simulator";
import { fromMinorUnits, toDecimal } from "@fintech-mcp/money";

export const MONTH = { from: "2026-03-01", to: "2026-03-31" };

export interface UntidyBooks {
  csv: string;
  entries: IdentifiedEntry[];
  /** By line number, the ids of the entries that it really is. Both copies of a line entered twice have them. */
  answer: Map<number, string[]>;
  /** Lines that a perfect bookkeeper would match. A line entered twice counts once. */
  matchable: number;
}

const words = (text: string): string[] => text.split(" ");
const STARTS = words(
  "Al Bram Cor Dun El Fen Gar Hal Ing Jor Kel Lan Mar Nor Os Pen Quen Ros Stan Thorn Ul Ver Wex Yar Zel Mün Sø Lé",
);
const ENDS = words("der ble wick more ton ley field by ford dale worth stead holm berg mont court haven ridge");
const TRADES = words(
  "Freight Foods Printing Services Logistics Engineering Software Cleaning Consulting Textiles Packaging Electrical",
);
const FORMS = [
  ["Ltd", "Limited"],
  ["Ltd", "Ltd."],
  ["GmbH", "G.m.b.H."],
  ["PLC", "plc"],
  ["", ""],
] as const;
const SERIES = ["INV-", "INV-", "", "SI", "2026/", "R-2026-"];
const ROUND_CENTS = [5000, 9900, 12_000, 25_000, 50_000, 100_000, 150_000];

interface Firm {
  name: string;
  form: (typeof FORMS)[number];
  series: string;
  next: number;
  /** What it usually bills, if that is fixed. */
  usual: number | undefined;
  sign: number;
}

function firmsOf(random: SeededRandom, count: number): Firm[] {
  const names = new Set<string>();
  while (names.size < count) names.add(`${random.pick(STARTS)}${random.pick(ENDS)} ${random.pick(TRADES)}`);
  return [...names].map((name) => ({
    name,
    form: random.pick(FORMS),
    series: random.pick(SERIES),
    next: random.int(100, 9000),
    usual: random.chance(10) ? random.pick(ROUND_CENTS) : undefined,
    sign: random.chance(25) ? 1 : -1,
  }));
}

function retypedName(random: SeededRandom, { name, form }: Firm): string {
  const [place = "", trade = ""] = words(name);
  const at = random.int(1, name.length - 2);
  if (random.chance(50)) return `${name} ${form[0]}`.trim();
  return random
    .pick([
      name,
      `${name} ${form[1]}`,
      name.toLowerCase(),
      name.normalize("NFD").replace(/\p{M}/gu, "").replace("ø", "o"),
      place,
      `${place} ${trade.slice(0, 4)}.`,
      `${trade}, ${place}`,
      name.slice(0, at) + name.slice(at + 1),
      name.slice(0, at) + name.charAt(at + 1) + name.charAt(at) + name.slice(at + 2),
    ])
    .trim();
}

function retypedReference(random: SeededRandom, reference: string): string {
  const number = /\d+$/.exec(reference)?.[0] ?? "";
  if (random.chance(50)) return reference;
  return random.pick([
    reference.toLowerCase(),
    reference.replace(/[-/]/g, ""),
    reference.replace(/[-/]/g, " "),
    `Invoice ${reference}`,
    `#${number}`,
    reference.replace(/\d+$/, number.padStart(6, "0")),
    "",
  ]);
}

/** About `size` lines on each side, among one firm for every ten lines, and 5,000 at most. */
export function untidyBooks(seed: number, size: number): UntidyBooks {
  const random = seededRandom(seed);
  const firms = firmsOf(random, Math.min(5000, Math.ceil(size / 10) + 5));
  const entries: IdentifiedEntry[] = [];
  const lines: { day: number; cents: number; name: string; reference: string; ids: string[] }[] = [];
  const dateOf = (day: number): string => new Date(Date.UTC(2026, 2, day)).toISOString().slice(0, 10);
  let matchable = 0;

  function atBank(day: number, cents: number, counterparty: string, description: string, fee = false): string {
    const id = `TXN-${random.hex(12)}`;
    const [amount, direction] = [fromMinorUnits(Math.abs(cents), "GBP"), cents < 0 ? "out" : "in"] as const;
    entries.push({ id, date: dateOf(day), amount, direction, treatment: "counted", counterparty, description, fee });
    return id;
  }
  function inBooks(day: number, cents: number, name: string, reference: string, ids: string[]): void {
    lines.push({ day, cents, name, reference, ids });
    if (ids.length > 0) matchable++;
  }
  const billOf = (firm: Firm): { cents: number; reference: string } => ({
    cents: firm.sign * (firm.usual ?? (random.chance(10) ? random.pick(ROUND_CENTS) : random.int(500, 900_000))),
    reference: firm.series + firm.next++,
  });

  while (lines.length < size || entries.length < size) {
    const firm = random.pick(firms);
    const day = random.int(1, 31);
    const booked = day - (random.chance(50) ? 0 : random.chance(97) ? random.int(-2, 5) : random.int(6, 20));
    const { cents, reference } = billOf(firm);
    const full = `${firm.name} ${firm.form[0]}`.trim();
    const shown = random.chance(30) ? full.toUpperCase().slice(0, 18) : full;
    const said = random.chance(8) ? "" : random.pick([reference, reference, `Payment ${reference}`]);
    const book = (amount: number, ids: string[], written = reference): void =>
      inBooks(booked, amount, retypedName(random, firm), retypedReference(random, written), ids);
    const fee = -random.pick([50, 150, 500, 1500]);
    const bankFee = (): string => atBank(day, fee, "The bank", `Fee ${said}`, true);
    const kind = random.int(1, 100);

    if (kind <= 3) book(cents + fee, [atBank(day, cents, shown, said), bankFee()]);
    else if (kind <= 6) {
      const id = atBank(day, kind === 4 ? cents + fee : cents, shown, said);
      book(cents, [id]);
      inBooks(booked, fee, "Bank charges", reference, [kind === 4 ? id : bankFee()]);
    } else if (kind <= 10) {
      const bills = [{ cents, reference }, ...Array.from({ length: random.int(1, 4) }, () => billOf(firm))];
      const all = bills.map((bill) => bill.reference);
      const total = bills.reduce((sum, bill) => sum + bill.cents, 0);
      const id = atBank(day, total, shown, random.pick([all.join(" "), all.join(", "), reference, "Statement"]));
      for (const bill of bills) book(bill.cents, [id], bill.reference);
    } else if (kind <= 12) {
      book(cents, [atBank(day, cents, shown, said)]);
      const copy = lines.at(-1) as (typeof lines)[number];
      lines.push(random.chance(50) ? copy : { ...copy, name: retypedName(random, firm) });
    } else if (kind <= 14) book(cents, []);
    else if (kind <= 17) atBank(day, cents, shown, said);
    else if (kind === 18) {
      atBank(day, cents, shown, said);
      book(cents + random.pick([-900, 90, 1, 10_000]), []);
    } else if (kind <= 20) {
      // Traps: the same amount on the same day, to another firm or for the firm's next invoice.
      const other = kind === 19 ? random.pick(firms) : firm;
      atBank(day, cents, `${other.name} ${other.form[0]}`.trim(), billOf(other).reference);
      inBooks(booked, cents, full, reference, []);
    } else book(cents, [atBank(day, cents, shown, said)]);
  }

  lines.sort((a, b) => a.day - b.day);
  entries.sort((a, b) => a.date.localeCompare(b.date));
  const hasTwoColumns = seed % 2 === 0;
  const rows = lines.map(({ day, cents, name, reference }) => {
    const figure = toDecimal(fromMinorUnits(hasTwoColumns ? Math.abs(cents) : cents, "GBP"));
    const amount = !hasTwoColumns ? figure : cents > 0 ? `${figure},` : `,${figure}`;
    return `${dateOf(day).split("-").reverse().join("/")},"${name}",${reference},${amount}`;
  });
  return {
    csv: [`Date,Name,Reference,${hasTwoColumns ? "Debit,Credit" : "Amount"}`, ...rows].join("\n"),
    entries,
    answer: new Map(lines.map(({ ids }, at) => [at + 2, ids])),
    matchable,
  };
}
