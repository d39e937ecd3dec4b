import { type Charge, findSubscriptions, type Subscription } from "@fintech-mcp/ledger";
import { type Movement, negate, PeriodTotals, type SavedTotals, toDecimal, toNumber } from "@fintech-mcp/money";
import type { MerchantData } from "./merchant-data.ts";
import { isKnownState } from "./movement.ts";

const MERCHANTS_PER_CURRENCY = 5;
const MAX_UNKNOWN_STATES = 10;
export const MAX_CHARGES = 2000;

interface Saved {
  availableCount: number;
  unknownStates: string[];
  spending: SavedTotals;
  refunds?: SavedTotals;
  charges: Charge[];
  missedCharges: boolean;
}

/** What a summary learns beside its totals, in bounded memory. It is carried along when a walk is continued. */
export class Findings {
  /** The size of the customer's whole history. */
  availableCount = 0;
  unknownStates: string[] = [];
  /** Whether there were more payments than subscription detection looks at. */
  missedCharges = false;
  #spending = new PeriodTotals("counterparty");
  #refunds = new PeriodTotals("counterparty");
  #charges: Charge[] = [];

  add(movement: Movement & { product?: string | undefined }, state: string): void {
    const isNews = !isKnownState(state) && !this.unknownStates.includes(state);
    if (isNews && this.unknownStates.length < MAX_UNKNOWN_STATES) this.unknownStates.push(state);

    const { counterparty: merchant, product, treatment, direction, reverses: refund, amount, date: day } = movement;
    if (!merchant || treatment !== "counted" || direction !== (refund ? "in" : "out")) return;
    this.#spending.add(movement);
    if (refund) this.#refunds.add(movement);
    if (this.#charges.length === MAX_CHARGES) this.missedCharges = true;
    else this.#charges.push({ merchant, product, currency: amount.currency, amount: toDecimal(amount), day, refund });
  }

  /** Ranked within each currency, because a yen and a euro cannot be compared by number. */
  merchants(): { top: MerchantData[]; ranked: boolean } {
    const { groups, ranked } = this.#spending.summary(MERCHANTS_PER_CURRENCY);
    const refunds = this.#refunds.summary(Infinity).groups;
    const top = groups.flatMap(({ name, currency, out, count }) => {
      const back = refunds.find((group) => group.name === name && group.currency === currency);
      const payments = count - (back?.count ?? 0);
      // A refund of a purchase from before the period makes nobody a top merchant.
      if (payments <= 0) return [];
      return {
        name: name as string,
        total: toNumber(out),
        totalExact: toDecimal(out),
        currency,
        count: payments,
        ...(back && { refundedExact: toDecimal(negate(back.out)) }),
      };
    });
    return { top, ranked };
  }

  subscriptions(): Subscription[] {
    return findSubscriptions(this.#charges);
  }

  save(): Saved {
    const { availableCount, unknownStates, missedCharges } = this;
    const totals = { spending: this.#spending.save(), refunds: this.#refunds.save() };
    return { availableCount, unknownStates, missedCharges, ...totals, charges: this.#charges };
  }

  restore(saved: unknown): void {
    const { spending, refunds, charges, ...rest } = saved as Saved;
    Object.assign(this, rest);
    this.#spending = new PeriodTotals("counterparty", spending);
    this.#refunds = new PeriodTotals("counterparty", refunds);
    this.#charges = charges;
  }
}
