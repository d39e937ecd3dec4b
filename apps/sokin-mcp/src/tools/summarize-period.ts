import { defineTool, READS } from "@fintech-mcp/mcp-core";
import { checkPeriod, periodInput, periodOutput, periodText } from "@fintech-mcp/mcp-core/period";
import type { SokinContext } from "../context.ts";
import { scopeBooks } from "../reports/books.ts";
import { SCOPE_HINT } from "../reports/scope.ts";
import { unbooked } from "../reports/unbooked.ts";
import { scopeParameters } from "./parameters.ts";

const UNBOOKED =
  "Pending and rejected rows are instructions created in the period. FX fees are as Sokin states them, without any margin in its rate.";
const UNBOOKED_HIDDEN =
  "Pending and rejected payments are not shown, and nor are FX fees, because this user may not read instructions.";
const SOME_HIDDEN = "Both leave out a corporate whose instructions this user may not read.";

export const summarizePeriod = defineTool({
  name: "summarize_period",
  title: "Summarize Period",
  toolset: "plus",
  description:
    "Exact money in and out, fees (FX too), and opening and closing balances for a period. Use it for any total. Check complete.",
  annotations: READS,
  referenceHint: SCOPE_HINT,
  input: { ...scopeParameters, ...periodInput },
  output: periodOutput,
  async run({ corporate_reference, account_reference, ...args }, context: SokinContext) {
    checkPeriod(args);
    const { instructions, hidesInstructions, ...books } = await scopeBooks(context, {
      corporate_reference,
      account_reference,
    });
    const report = await context.summarizePeriod({
      args,
      books,
      ledgers: (fees) => instructions.map((owner) => unbooked(context, owner, args, fees)),
      notes: [
        instructions.length > 0 && UNBOOKED,
        hidesInstructions && (instructions.length > 0 ? SOME_HIDDEN : UNBOOKED_HIDDEN),
      ].filter((note) => note !== false),
    });
    return { text: periodText(report), data: report };
  },
});
