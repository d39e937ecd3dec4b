import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import { seededRandom } from "@fintech-mcp/mcp-core/simulator";
import { z } from "zod";
import { smallestUnit } from "../amounts.ts";
import { refuse } from "../envelope.ts";
import { instructInPortal, payOut } from "../lifecycle.ts";
import { checkOrder, destinationIn } from "../orders.ts";
import type { Account, User, World } from "../world.ts";

export const instructionsToLoad = z.strictObject({
  count: z.int().min(1).max(200_000),
  days: z.int().min(1).max(3650).default(365),
  seed: z.int().default(1),
});

/** Adds paid instructions, spread over the past days and the account's payees. The balance ends as it began. */
export function loadInstructions(
  world: World,
  account: Account,
  { count, days, seed }: z.output<typeof instructionsToLoad>,
): void {
  const random = seededRandom(seed);
  const { corporate, currency, balance } = account;
  const user = [...world.users.values()].find(({ assignments }) => assignments.has(corporate.reference)) as User;
  const order = {
    instructionType: "Payment",
    corporateCurrencyAccount: account.reference,
    amountIsFeesInclusive: false,
    paymentPurpose: "SUPPLIER_PAYMENT",
  } as const;
  const check = (beneficiaryReference: string, amount: bigint, at: number, senderReference?: string) =>
    checkOrder(world, account, { ...order, beneficiaryReference, amount, senderReference }, at);
  const now = world.clock.now();
  const payees = [...corporate.payees.values()]
    .filter((payee) => !payee.isInternal && destinationIn(payee, currency))
    .map(({ externalReference }) => externalReference)
    .filter((id) => !check(id, 100n * smallestUnit(currency), now).failure);
  if (payees.length === 0) refuse(400, `No payee can be paid from ${account.reference}`);

  const [payments, rows] = [world.payments.length, account.ledger];
  // These stay out of the books, where booking each in date order would be slow.
  for (let index = 0; index < count; index++) {
    account.ledger = [];
    const at = now - Math.ceil(((count - index) * days * DAY_MS) / count);
    const amount = BigInt(random.int(5_000, 450_000)) * smallestUnit(currency);
    const { terms } = check(random.pick(payees), amount, at, `PO-${seed}-${100_000 + index}`);
    if (terms) payOut(instructInPortal(world, user, terms, at), at);
    account.balance = balance;
  }
  account.ledger = rows;
  world.payments.length = payments;
  for (const { instructions } of [account, corporate]) instructions.all.sort((a, b) => a.createdAt - b.createdAt);
}
