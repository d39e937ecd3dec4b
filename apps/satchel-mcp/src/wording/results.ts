import { type Call, type Mode, paragraphs, plural, type Tool, type ToolResult } from "@fintech-mcp/mcp-core";
import { type Money, toDecimal, toNumber } from "@fintech-mcp/money";
import { z } from "zod";
import type { Transaction } from "../provider/redact.ts";
import { NARRATIVES } from "../scopes.ts";

export const WITHHELD_NOTE = `Descriptions and counterparties are withheld: the user has not granted ${NARRATIVES}.`;

export const modeField = z.enum(["sandbox", "live"]).describe("In sandbox mode every figure is sample data");

export const moneyOutput = z.object({ amount: z.number(), amountExact: z.string(), currency: z.string() });

export function moneyData(money: Money): z.output<typeof moneyOutput> {
  return { amount: toNumber(money), amountExact: toDecimal(money), currency: money.currency };
}

export const transactionOutput = z.object({
  id: z.int(),
  date: z.string(),
  ...moneyOutput.shape,
  amount: z.number().describe("Unsigned: read direction"),
  direction: z.enum(["in", "out"]).optional(),
  directionUnknown: z.literal(true).optional().describe("Satchel did not say which way the money went"),
  counterparty: z.string().optional().describe(`Only with ${NARRATIVES}`),
  narrative: z.string().describe(`[withheld] without ${NARRATIVES}`),
  state: z.string().describe("Such as EXECUTED, PROCESSING or REJECTED. Only EXECUTED has moved money"),
});

export function transactionData(row: Transaction): z.output<typeof transactionOutput> {
  const { id, date, amount, direction, partnerName: counterparty, narrative, state } = row;
  const { amount: number, amountExact, currency } = moneyData(amount);
  const directionUnknown = direction ? undefined : true;
  return {
    id,
    date,
    amount: number,
    amountExact,
    currency,
    direction,
    directionUnknown,
    counterparty,
    narrative,
    state,
  };
}

/** States the mode in both halves of a result. The pipeline words the sandbox's own notice. */
export function inMode<Data extends object>(
  mode: Mode,
  parts: (string | false)[],
  data: Data,
): ToolResult<Data & { mode: Mode }> {
  return { text: textInMode(mode, parts), data: { ...data, mode } };
}

/** Makes a tool that a library wrote state the mode, as this server's own do. */
export function statingMode<Context extends { call: Call }>(tool: Tool<Context>): Tool<Context> {
  return {
    ...tool,
    output: tool.output?.extend({ mode: modeField }),
    async run(args, context) {
      const { text, data = {}, links } = await tool.run(args, context);
      return { ...inMode(context.call.mode, [text], data), links };
    },
  };
}

export function textInMode(mode: Mode, parts: (string | false)[]): string {
  return paragraphs(...parts, mode === "live" && "Live mode: this is real account data.");
}

/** As in `1,210 transactions`. */
export function groupedCount(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${plural(count, noun)}`;
}
