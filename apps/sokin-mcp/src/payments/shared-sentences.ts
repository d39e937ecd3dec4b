import { counted, inline, jsonEscapes } from "@fintech-mcp/mcp-core";
import type { Hold } from "@fintech-mcp/mcp-core/attempts";
import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import type { OrderFields } from "../provider/orders.ts";
import { readTime, writeTime } from "../provider/times.ts";
import type { PaymentContext } from "./context.ts";
import { SUBMIT_TOOLS } from "./order.ts";
import type { Review } from "./review-schema.ts";

/** Sokin's approval rule can be off, so a user must not count on a chance to reject it later. */
export function approvalNotice({ caller }: Pick<PaymentContext, "caller">): string {
  return caller.isMachine
    ? "This connection uses API client credentials, to which Sokin's portal approval may not apply: expect it to be processed at once."
    : "It needs approval in the Sokin portal if the corporate's approval rules require it; otherwise it is processed at once.";
}

export function quoteDeadline(expiresAt: string | null | undefined): string {
  const when = expiresAt ? `at ${expiresAt}` : "within minutes";
  return `The quote expires ${when}. Any approval in the Sokin portal must also happen before then, or it is rejected.`;
}

/** An earlier payment's date and age, so that last month's is not taken for this month's. */
export function whenText(submittedAt: string | null, write = writeTime, asOf = "ago"): string {
  if (!submittedAt) return "at an unknown time";
  const days = Math.floor((Date.now() - readTime(submittedAt)) / DAY_MS);
  return `at ${write(readTime(submittedAt))} (${days < 1 ? "less than a day" : counted(days, "day")} ${asOf})`;
}

export function howToFollow({ hasTool }: PaymentContext, reference: string): string {
  const tool = hasTool("get_payment_status")
    ? "get_payment_status or get_instruction_request"
    : "get_instruction_request";
  return `Check the outcome of ${inline(reference)} with ${tool}.`;
}

export function howToPayAgain({ hasTool }: PaymentContext): string {
  const repeat = hasTool("create_repeat_payment") ? "use create_repeat_payment for a recurring one, or " : "";
  return `Only if the user confirms that a second payment is owed, ${repeat}prepare it with a different sender_reference, that of the other debt. Never change the reference just to get past this.`;
}

/** The only safe ways out of an unknown outcome. */
export function howToRecover(
  context: PaymentContext,
  attempt: NonNullable<Review["unresolvedAttempt"]>,
  submitTool: string,
): string {
  const { idempotencyKey: key, retryAfter } = attempt;
  if (!key)
    return "A colleague made that attempt, and they or this server's operator can resolve it. Do not prepare it again in another form.";
  const check = context.hasTool("get_payment_status")
    ? "get_payment_status with that key, or the Sokin portal,"
    : "The Sokin portal";
  // Hosts hide a card's tools from the model.
  const ifHidden = submitTool === SUBMIT_TOOLS.FX ? " Without that tool, ask Sokin, then this server's operator." : "";
  const retry = retryAfter
    ? ` After ${retryAfter}, and if the user still wants it, call ${submitTool} again with the same key and arguments; that cannot pay twice.${ifHidden}`
    : "";
  return `Its key is ${key}. Do not prepare it again. ${check} shows whether it has arrived.${retry}`;
}

/** A failed repeat is still identical to the payment before it, so an ordinary prepare would be refused. */
export function howToTryAgain({ hasTool }: PaymentContext, repeatOf: string | undefined): string {
  return repeatOf && hasTool("create_repeat_payment")
    ? `call create_repeat_payment with ${inline(repeatOf)} again`
    : "prepare it again, with the same reference";
}

/** A submit tool's arguments, one to a line, for a model that sees only text. */
export function argumentsText(key: string | null, fields: OrderFields, holds: Hold[] = []): string {
  const lines = Object.entries({ idempotency_key: key, ...fields })
    .filter(([, value]) => value !== null && value !== false)
    .map(
      ([name, value]) => `\n${name}: ${name === "sender_reference" ? exactText(String(value)) : inline(String(value))}`,
    )
    .join("");
  return holds.length > 0 ? `${lines}\nacknowledge: the ids of the holds, once the user has decided each` : lines;
}

/** A model may copy quotes or escapes with the reference, which would then no longer match its draft. */
function exactText(text: string): string {
  return inline(text) === text ? text : `"${text.replace(/[^\w./-]/g, jsonEscapes)}" (a JSON string)`;
}
