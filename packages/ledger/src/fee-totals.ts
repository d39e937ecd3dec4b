import { add, type Money, negate, readMoney, sum, toDecimal, zero } from "@fintech-mcp/money";
import type { Entry } from "./entry.ts";

/**
 * - `charged`: entries of their own, which are also in money out.
 * - `fx`: inside the amount of a conversion, and so in no entry of its own.
 * - `onTop`: added to other entries by a provider whose list does not show them, and so not in money out.
 * - `chargedOnFx`: the part of `charged` that was for conversions.
 * - `fxUnread`: not a fee, but the value of conversions whose fee could not be read.
 */
type Kind = "charged" | "fx" | "onTop" | "chargedOnFx" | "fxUnread";
const FEES = ["charged", "fx", "onTop"] as const;

/** One currency's fees, as exact decimal strings. `total` is `charged`, `fx` and `onTop` together. */
export type FeeLine = Record<"currency" | "total", string> & Partial<Record<Kind, string>>;

/** What a provider took in fees, by currency. A later instance can `restore` its `lines` and go on. */
export class FeeTotals {
  readonly #byCurrency = new Map<string, Map<Kind, Money>>();

  restore(saved: readonly FeeLine[]): void {
    for (const { currency, total: _total, ...kinds } of saved) {
      for (const [kind, decimal] of Object.entries(kinds)) this.add(kind as Kind, readMoney(decimal, currency));
    }
  }

  add(kind: Kind, amount: Money): void {
    const kinds = this.#byCurrency.get(amount.currency) ?? new Map<Kind, Money>();
    this.#byCurrency.set(amount.currency, kinds.set(kind, add(kinds.get(kind) ?? zero(amount.currency), amount)));
  }

  addEntry({ fee, treatment, direction, amount }: Entry): void {
    if (fee && treatment === "counted" && direction) this.add("charged", direction === "out" ? amount : negate(amount));
  }

  lines(): FeeLine[] {
    return [...this.#byCurrency]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([currency, kinds]) => ({
        currency,
        total: toDecimal(
          sum(
            FEES.flatMap((kind) => kinds.get(kind) ?? []),
            currency,
          ),
        ),
        ...Object.fromEntries([...kinds].map(([kind, amount]) => [kind, toDecimal(amount)])),
      }));
  }
}
