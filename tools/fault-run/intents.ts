import { randomUUID } from "node:crypto";
import type { SeededRandom } from "@fintech-mcp/mcp-core/simulator";

/** One thing that a customer wants done once, and all that their client was told about it. */
export interface Intent {
  name: string;
  kind: "payment" | "fx_payment" | "conversion";
  /** Who may prepare it. */
  users: string[];
  /** The arguments of its prepare tool. */
  order: Record<string, string>;
  /** Every draft that was submitted for it, the latest last. */
  drafts: Draft[];
  references: Set<string>;
}

export interface Draft {
  user: string;
  /** Its user was told that it is cancelled. */
  isCancelled?: boolean;
  /** The arguments of its submit tool. */
  submit: { idempotency_key: string; [name: string]: string | undefined };
}

export const TEAM = ["sandbox-owner", "sandbox-colleague"];
export const USERS = [...TEAM, "sandbox-stranger"];

// Several accounts, because each prepare and submit reads through its account's history.
const PAYMENTS = [
  { users: TEAM, account: "CCA-1001", payee: "BEN-3302" },
  { users: TEAM, account: "CCA-1003", payee: "BEN-3301" },
  { users: TEAM, account: "CCA-2001", payee: "BEN-4401" },
];
const FX_PAYMENTS = [
  { account: "CCA-2002", payee: "BEN-4401", corporate: "CORP-9110", sell: "GBP", buy: "EUR" },
  { account: "CCA-1002", payee: "BEN-3301", corporate: "CORP-8842", sell: "USD", buy: "EUR" },
];
const CONVERSION = { account: "CCA-1005", corporate: "CORP-8842", sell: "USD", buy: "GBP" };
export const ACCOUNTS = [...PAYMENTS, ...FX_PAYMENTS, CONVERSION].map(({ account }) => account);

export function makeIntent(random: SeededRandom, index: number): Intent {
  const name = `RUN-${index}`;
  const amount = `${10 + Math.floor(index / 100)}.${String(index % 100).padStart(2, "0")}`;
  const common = { name, drafts: [], references: new Set<string>() };
  const pricing = ({ account, corporate, sell, buy }: typeof CONVERSION): Intent["order"] => ({
    corporate_currency_account: account,
    corporate_reference: corporate,
    sell_currency: sell,
    buy_currency: buy,
    amount,
  });

  if (index % 4 === 0) {
    // A second card would be a second conversion, so its one user stays on the one card.
    const order = { ...pricing(CONVERSION), card_id: randomUUID() };
    return { ...common, kind: "conversion", users: [random.pick(TEAM)], order };
  }
  if (index % 4 === 1) {
    const route = random.pick(FX_PAYMENTS);
    const order = { ...pricing(route), beneficiary_reference: route.payee, sender_reference: name };
    return { ...common, kind: "fx_payment", users: TEAM, order };
  }
  const { users, account, payee } = random.pick(PAYMENTS);
  const order = { corporate_currency_account: account, beneficiary_reference: payee, sender_reference: name, amount };
  return { ...common, kind: "payment", users, order };
}
