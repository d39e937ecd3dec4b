import { defineTool, inline, paragraphs, READS, sentences, type Tool } from "@fintech-mcp/mcp-core";
import type { GateContext } from "@fintech-mcp/mcp-core/attempts";
import { toDecimal } from "@fintech-mcp/money";
import { z } from "zod";
import { engineIn, lacksPolicy } from "../engine.ts";
import { limitLeft, limitsLeft } from "../policy/limits.ts";
import { ANY_CUSTOMER, policyFor } from "../policy/policy-file.ts";
import { POLICY_REQUIRED } from "../policy/rules.ts";
import { stopOf } from "../policy/stop-switch.ts";

const MAX_CUSTOMERS = 50;
const MAX_PAYEES = 50;

const standing = z.object({
  customer: z.string(),
  writes: z.enum(["allowed", "stopped", "not_covered"]),
  limits: z.array(limitLeft).optional(),
  currencies: z.array(z.string()).optional().describe("The only ones that may be paid from"),
  payees: z.array(z.string()).optional().describe("The only ones that may be paid"),
  payeeCount: z.int().optional(),
  approvalAbove: z.record(z.string(), z.string()).optional().describe("Any amount in another currency needs approval"),
});
type Standing = z.output<typeof standing>;

const SPANS = { each: "each payment", day: "any 24 hours", month: "any 30 days" };

export const getSpendingLimits: Tool<GateContext> = defineTool({
  name: "get_spending_limits",
  title: "Get Spending Limits",
  description:
    "Shows this server's spending limits, what is left of each, and what needs an approver. No tool changes them.",
  toolset: "plus",
  annotations: READS,
  // What is left tells of colleagues' payments, so it is only for someone whom the limits bind.
  writes: true,
  input: {},
  output: z.object({ hasPolicy: z.boolean(), customers: z.array(standing), summary: z.string() }),
  async run(_, context: GateContext) {
    const engine = engineIn(context);
    const { file, gate, options } = engine;
    if (!file) {
      const summary = lacksPolicy(engine, context.call.caller)
        ? `This server has no policy, and ${POLICY_REQUIRED.message}.`
        : "This server has no policy, so it sets no limits and asks no approver. The provider may have its own.";
      return { text: summary, data: { hasPolicy: false, customers: [], summary } };
    }
    const all = (await options.customersOf?.(context)) ?? [ANY_CUSTOMER];
    const customers = await gate.inspect((view) =>
      all.slice(0, MAX_CUSTOMERS).map((customer): Standing => {
        const policy = policyFor(file, customer);
        if (!policy) return { customer, writes: "not_covered" };
        const { limits, payees, approvalAbove } = policy;
        return {
          customer,
          writes: stopOf(view.tx, customer) ? "stopped" : "allowed",
          limits: limits && limitsLeft(view, customer, policy),
          currencies: limits && Object.keys(limits),
          payees: payees?.slice(0, MAX_PAYEES),
          payeeCount: payees?.length,
          approvalAbove:
            approvalAbove &&
            Object.fromEntries(Object.entries(approvalAbove).map(([currency, sum]) => [currency, toDecimal(sum)])),
        };
      }),
    );
    const summary = sentences(
      "The server's operator sets these. Limits count what was sent through this server, fees and unknown outcomes included, and not moves between own accounts.",
      all.length > customers.length && `Only the first ${customers.length} of ${all.length} customers are shown.`,
    );
    return {
      text: paragraphs(...customers.map(standingText), summary),
      data: { hasPolicy: true, customers, summary },
    };
  },
});

function standingText({
  customer,
  writes,
  limits = [],
  currencies,
  payees,
  payeeCount = 0,
  approvalAbove,
}: Standing): string {
  const name = customer === ANY_CUSTOMER ? "All keys on this server" : inline(customer);
  if (writes === "not_covered") return `${name}: the policy does not cover it, so nothing can be sent.`;
  const thresholds = Object.entries(approvalAbove ?? {}).map(([currency, sum]) => `${sum} ${currency}`);
  const amounts =
    thresholds.length > 0 ? `above ${thresholds.join(" or ")}, for any amount in another currency,` : "for any amount,";
  const lines = [
    writes === "stopped" && "An approver has stopped all writes.",
    ...limits.map(
      ({ currency, limit, amount, used, left }) =>
        `Up to ${amount} ${currency} for ${SPANS[limit]}${used === undefined ? "" : `: ${used} used, ${left} left`}.`,
    ),
    currencies ? `Currencies that may be paid from: ${currencies.join(", ") || "none"}.` : "No limits.",
    payees &&
      `Payees that may be paid: ${payees.map(inline).join(", ") || "none"}${payeeCount > payees.length ? `, and ${payeeCount - payees.length} more` : ""}.`,
    approvalAbove
      ? `An approver is needed ${amounts} for holds and for changes to bank details. A batch counts by its total, and a payment with the user's others to that payee in 24 hours.`
      : "No approver is needed.",
  ];
  return [`${name}:`, ...lines.filter(Boolean).map((line) => `- ${line}`)].join("\n");
}
