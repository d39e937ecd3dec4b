import type { SeededRandom } from "@fintech-mcp/mcp-core/simulator";
import { smallestUnit } from "../amounts.ts";
import type { LedgerRow } from "../world.ts";

const CUSTOMERS = [
  "Contoso Ltd",
  "Adventure Works",
  "Fourth Coffee",
  "Müller & Söhne KG",
  "ООО «Берёзка»",
  "شركة النخيل للتجارة",
  "上海云杉贸易有限公司",
  "O'Brien, Walsh & Co",
  null,
];

const RARER_KINDS = [
  ["withdrawal", "debit"],
  ["FX Trade", "debit"],
  ["FX Trade", "credit"],
  ["Forward settlement", "credit"],
  ["sokin_direct_send", "debit"],
  ["sokin_direct_receive", "credit"],
  ["boost_deposit", "debit"],
  ["boost_maturity_payout", "credit"],
  ["manual_adjustment_fraud_recall", "debit"],
  ["manual_adjustment_good_will", "credit"],
] as const;

/** A row with no instruction behind it: a customer's payment, or in `rarePercent` of cases any other kind of entry. */
export function randomRow(
  random: SeededRandom,
  currency: string,
  effectiveDate: string,
  rarePercent: number,
): LedgerRow {
  const [type, direction] = random.chance(rarePercent) ? random.pick(RARER_KINDS) : (["deposit", "credit"] as const);
  const hasCounterparty = /^(deposit|withdrawal|sokin_direct)/.test(type);
  return {
    amount: BigInt(random.int(999, 149_999)) * smallestUnit(currency),
    direction,
    type,
    effectiveDate,
    counterparty: hasCounterparty ? random.pick(CUSTOMERS) : null,
    description: hasCounterparty && random.chance(85) ? `Invoice ${random.int(10_000, 99_999)}` : null,
    transactionReference: random.chance(97) ? `TXN-${random.hex(10)}` : null,
  };
}
