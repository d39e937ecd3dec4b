import { deepStrictEqual } from "node:assert";
import { parseMoney, sum, toDecimal } from "@fintech-mcp/money";
import Big from "big.js";
import * as dinero from "dinero.js";
import { figure, median, section } from "../harness/figures.ts";
import type { Part } from "../harness/part.ts";

const AMOUNTS = 100_000;
const STEPS = ["parse", "sum", "format"] as const;

interface Library<Amount> {
  parse(text: string): Amount;
  sum(amounts: Amount[]): Amount;
  format(amount: Amount): string;
}

type Timings = Record<(typeof STEPS)[number], number>;

const LIBRARIES: Record<string, (texts: string[]) => { ns: Timings; results: string[] }> = {
  "**@fintech-mcp/money**": (texts) =>
    time(texts, { parse: (text) => parseMoney(text, "USD"), sum: (all) => sum(all, "USD"), format: toDecimal }),
  "dinero.js": (texts) =>
    time(texts, {
      // It has no parser, so this is the least that a caller could do, with no check.
      parse: (text) => dinero.dinero({ amount: Number(text.replace(".", "")), currency: dinero.USD }),
      sum: (all) => all.reduce((total, amount) => dinero.add(total, amount)),
      format: (amount) => dinero.toDecimal(amount),
    }),
  "big.js": (texts) =>
    time(texts, {
      parse: (text) => new Big(text),
      sum: (all) => all.reduce((total, amount) => total.plus(amount)),
      format: (amount) => amount.toFixed(2),
    }),
};

/** Parses, sums and formats the same amounts with each library, and requires the same results. */
export const money: Part = async ({ rounds, scale }) => {
  const cents = Array.from({ length: Math.ceil(AMOUNTS * scale) }, (_item, at) => 100 + ((at * 7919) % 9_999_900));
  const textOf = (count: number): string => String(count).replace(/(..)$/, ".$1");
  const texts = cents.map(textOf);
  const expected = [...texts, textOf(cents.reduce((total, count) => total + count))];
  const runners = Object.entries(LIBRARIES).map(([name, run]) => ({ name, run, taken: [] as Timings[] }));
  for (let round = -1; round < 2 * rounds - 1; round++) {
    for (const { run, taken } of runners) {
      const { ns, results } = run(texts);
      deepStrictEqual(results, expected);
      if (round >= 0) taken.push(ns);
    }
  }
  const rows = runners.map(({ name, taken }) => [
    name,
    ...STEPS.map((step) => figure(median(taken.map((ns) => ns[step])))),
  ]);
  return { sections: [section("money", ["Library", "Parse, ns", "Add, ns", "Format, ns"], rows)], targets: [] };
};

function time<Amount>(texts: string[], library: Library<Amount>): { ns: Timings; results: string[] } {
  const ns = {} as Timings;
  function timed<Result>(step: keyof Timings, run: () => Result): Result {
    const startedAt = performance.now();
    const result = run();
    ns[step] = (1e6 * (performance.now() - startedAt)) / texts.length;
    return result;
  }
  const amounts = timed("parse", () => texts.map((text) => library.parse(text)));
  const total = timed("sum", () => library.sum(amounts));
  const formatted = timed("format", () => amounts.map((amount) => library.format(amount)));
  return { ns, results: [...formatted, library.format(total)] };
}
