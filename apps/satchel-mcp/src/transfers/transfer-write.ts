import { quote } from "@fintech-mcp/mcp-core";
import { CLOCK_SKEW_MS, twoSteps, type Verdict, type Voice } from "@fintech-mcp/mcp-core/attempts";
import type { SatchelContext } from "../context.ts";
import { WITHHELD } from "../provider/redact.ts";
import { sendTransfer, type Transfer } from "../provider/satchel.ts";
import { checkOrder, NO_MONEY_MOVED, refusal, shortfall } from "./check-order.ts";
import { lookBack, stateOf } from "./evidence.ts";
import { describeTransfer, identityOf } from "./transfer-draft.ts";

export const voiceOf = ({ satchel }: SatchelContext): Voice => ({
  provider: "Satchel",
  assurance: NO_MONEY_MOVED,
  reasonFor(error) {
    const reason = satchel.reasonFor(error);
    return reason && reason !== WITHHELD ? quote(reason) : undefined;
  },
});

/** A transfer's receipt and its result are both Satchel's state for it. */
export const transferWrite = twoSteps<Transfer, SatchelContext, string | undefined, string>({
  name: "transfer",
  submitTool: "satchel_move_money",
  voice: voiceOf,
  describe: describeTransfer,
  review({ fromAccountId, toAccountId, amount: value, currency, accountNames }: Transfer) {
    const amount = { value, currency };
    return {
      source: String(fromAccountId),
      destinations: [String(toAccountId)],
      amount,
      received: amount,
      debit: amount,
      terms: accountNames ? [{ label: "Accounts", value: accountNames.join(" → "), isFreeText: true }] : undefined,
    };
  },
  identity: identityOf,
  match: identityOf,
  async check({ details }, mode, { satchel }: SatchelContext): Promise<Verdict<{ message: string }>> {
    const message = mode === "first" && shortfall(checkOrder(details, await satchel.accounts()));
    return message ? { verdict: "refused", reason: { message } } : { verdict: "ok" };
  },
  async lookBack({ details, preparedAt, sent }, context) {
    // The preview searched what came before it, or told the user that it could not.
    const mustReach = (sent?.firstAt ?? preparedAt) - CLOCK_SKEW_MS;
    const seen = await lookBack(context, details, { sentAt: sent?.firstAt, mustReach });
    if (sent || !seen.gap) return seen;
    const advice =
      seen.gap === "too_many"
        ? "Ask for a new preview, show it to the user and confirm it soon after."
        : "Try the same call again in a minute.";
    throw refusal(
      "Satchel's transactions since the preview could not all be checked for a transfer like this one.",
      advice,
    );
  },
  send: (transfer, _key, call) => sendTransfer(call, transfer),
  async follow({ reference, receipt }, { satchel }) {
    const state = receipt ?? (await stateOf(satchel, reference));
    return {
      status: state === "EXECUTED" ? "completed" : state === "REJECTED" ? "rejected" : "submitted",
      result: state,
    };
  },
});
