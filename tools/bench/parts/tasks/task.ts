import type { SimulatorControls } from "@fintech-mcp/mcp-core/testing";

// biome-ignore lint/suspicious/noExplicitAny: each script reaches into the result that it asked for
export type Json = any;

/** Calls a tool, and gives its structured result. An error stops the benchmark. */
export type Call = (name: string, args?: Record<string, unknown>) => Promise<Json>;

/** The simulator, with no server in between. */
export interface Provider extends SimulatorControls {
  /** Reads one of the provider's own routes as the demo customer. */
  read(path: string): Promise<Json>;
}

/** What a capable model would call, knowing only the question. It gives the answer. */
export type Script = (call: Call) => Promise<unknown>;

/** One request, once the details that the user would quote have been taken from the ledger. */
export interface Request {
  plus: Script;
  /** Or why the `core` tools cannot do it. */
  core: Script | string;
  /** The right answer. It is read after the script has run, and so also shows what a script sent. */
  truth(): Promise<unknown>;
}

export interface Task {
  asks: string;
  /** Has a review and a confirmation, so the limits on a question do not apply. */
  movesMoney?: boolean;
  request(provider: Provider, periods: Periods): Request | Promise<Request>;
}

export type Period = Record<"from" | "to", string>;
export type Periods = Record<"month" | "quarter" | "halfYear" | "year" | "oldMonth", Period>;

/** The last whole month and quarter before a day, its last 6 and 12 whole months, and a month 9 months back. */
export function periodsBefore(day: Date): Periods {
  const months = (back: number, count: number): Period => {
    const dayOf = (offset: number, date: number): string =>
      new Date(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() - back + offset, date)).toISOString().slice(0, 10);
    return { from: dayOf(0, 1), to: dayOf(count, 0) };
  };
  const quarter = months(3 + (day.getUTCMonth() % 3), 3);
  return { month: months(1, 1), quarter, halfYear: months(6, 6), year: months(12, 12), oldMonth: months(9, 1) };
}

export const isIn = ({ from, to }: Period, time: string): boolean =>
  time.slice(0, 10) >= from && time.slice(0, 10) <= to;

/** A decimal in hundredths. The answers are checked with none of the product's own arithmetic. */
export function cents(decimal: string): number {
  const [whole = "", fraction = ""] = decimal.split(".");
  return Number(whole + fraction.padEnd(2, "0").slice(0, 2));
}

/** Adds up amounts by name, and leaves out a name that comes to nothing. */
export function tally(amounts: [name: string, cents: number][]): Record<string, number> {
  const sums = new Map<string, number>();
  for (const [name, amount] of amounts) sums.set(name, (sums.get(name) ?? 0) + amount);
  return Object.fromEntries([...sums].filter(([, amount]) => amount !== 0));
}

/** A script may quote a figure only from a result that says it is whole. */
export function whole(result: Json): Json {
  if (result.complete !== true) throw new Error(`A result is incomplete: ${JSON.stringify(result).slice(0, 600)}`);
  return result;
}
