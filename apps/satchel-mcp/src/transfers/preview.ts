import { sentences } from "@fintech-mcp/mcp-core";
import { warningsOf } from "@fintech-mcp/mcp-core/attempts";
import { add, type Money, subtract, toDecimal } from "@fintech-mcp/money";
import type { SatchelContext } from "../context.ts";
import type { Account, Transaction } from "../provider/redact.ts";
import { moneyData } from "../wording/results.ts";
import { checkOrder, refusal, shortfall } from "./check-order.ts";
import { lookBack } from "./evidence.ts";
import { type Outcome, outcomeOf } from "./outcomes.ts";
import { describeTransfer, isDebitOf, type Order } from "./transfer-draft.ts";
import { transferWrite } from "./transfer-write.ts";

/** Checks a transfer and freezes it under a key. It sends nothing. */
export async function preview(order: Order, repeatOf: number | undefined, context: SatchelContext): Promise<Outcome> {
  const { satchel } = context;
  const [accounts, seen, repeated] = await Promise.all([
    satchel.accounts(),
    lookBack(context, order),
    repeatOf === undefined ? undefined : satchel.transaction(repeatOf),
  ]);
  // First, so that nobody learns from the gate about accounts that are not theirs.
  const checked = checkOrder(order, accounts);
  const { from, to, amount } = checked;
  const transfer = { ...order, amount: toDecimal(amount), currency: amount.currency };
  const reference = repeatOf?.toString();

  const next = await transferWrite.preview(context, {
    details: { ...transfer, accountNames: [from.name, to.name] },
    repeatOf: reference,
    sightings: seen.sightings,
    vet({ latest }) {
      if (repeatOf !== undefined) checkRepeat(order, repeatOf, repeated, latest !== undefined);
      const problem = shortfall(checked);
      if (problem) throw refusal(`${problem}.`);
    },
  });
  if (repeatOf !== undefined && next.step === "duplicate" && next.reference === reference)
    checkRepeat(order, repeatOf, repeated, true);
  if (next.step !== "preview") return outcomeOf(next);

  const { key, expiresAt } = next.draft;
  const message = sentences(
    `Preview only, and nothing has moved: ${describeTransfer(transfer)}.`,
    reference && `This repeats transaction ${reference}, which is already complete.`,
    !seen.complete && "Not all of the last week's transactions could be checked for a transfer like it.",
    ...warningsOf(next.draft).map((warning) => warning.message),
    `Show this to the user. If they agree, call this tool again within 24 hours with the same accounts and amount and confirmation_key="${key}".`,
  );
  return {
    transfer,
    status: "preview",
    message,
    confirmationKey: key,
    expiresAt: new Date(expiresAt).toISOString(),
    from: sideOf(from, subtract(from.balance, amount)),
    to: sideOf(to, add(to.balance, amount)),
  };
}

/** A transfer that is on record is known to be identical, even if Satchel's row does not name both accounts. */
function checkRepeat(order: Order, id: number, row: Transaction | undefined, isOnRecord: boolean): void {
  if (!row || !(isOnRecord || isDebitOf(order, row))) {
    throw refusal(
      `only a transfer with these accounts and this amount can be repeated, and transaction ${id} is not one.`,
      "Leave repeat_of out.",
    );
  }
  if (row.state !== "EXECUTED") {
    throw refusal(`transaction ${id} is ${row.state}, and only a completed transfer can be repeated.`);
  }
}

function sideOf({ id, name, balance }: Account, after: Money): Outcome["from"] {
  return { id, name, balance: moneyData(balance), balanceAfter: moneyData(after) };
}
