import { defineGatedWrite, type Verdict } from "@fintech-mcp/mcp-core/attempts";
import { sendTransfer, type Transfer } from "../provider/satchel.ts";
import { checkOrder, refusal, shortfall } from "./check-order.ts";
import type { TransferContext } from "./context.ts";
import { lookBack } from "./evidence.ts";
import { describeTransfer, KIND, subjectOf } from "./transfer-draft.ts";

/** Satchel dates its rows by its own clock. */
const CLOCK_SLACK_MS = 5 * 60_000;

export const transferWrite = defineGatedWrite({
  name: KIND,
  submitTool: "satchel_move_money",
  describe: describeTransfer,
  review({ fromAccountId, toAccountId, amount: value, currency }: Transfer) {
    const amount = { value, currency };
    return {
      source: String(fromAccountId),
      destinations: [String(toAccountId)],
      amount,
      received: amount,
      debit: amount,
    };
  },
  identity: (transfer) => subjectOf(transfer).identity,
  match: (transfer) => subjectOf(transfer).identity,
  async check({ details }, mode, { satchel }: TransferContext): Promise<Verdict<{ message: string }>> {
    const message = mode === "first" && shortfall(checkOrder(details, await satchel.accounts()));
    return message ? { verdict: "refused", reason: { message } } : { verdict: "ok" };
  },
  async lookBack({ details, preparedAt, sent }, { satchel }) {
    const seen = await lookBack(satchel, details, sent?.firstAt);
    // The preview searched what came before it, or told the user that it could not.
    if (sent || seen.covers(preparedAt - CLOCK_SLACK_MS)) return seen;
    throw refusal(
      "Satchel's latest transactions could not all be checked for a transfer like this one. Try the same call again in a minute.",
    );
  },
  send: (transfer, _key, call) => sendTransfer(call, transfer),
});
