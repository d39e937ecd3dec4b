import { type Movement, type PeriodSummary, PeriodTotals, type SavedTotals, toDecimal } from "@fintech-mcp/money";
import { isKnownState } from "./movement.ts";
import { type Charge, findSubscriptions, type Subscription } from "./subscriptions.ts";

const MERCHANTS_PER_CURRENCY = 5;
const MAX_UNKNOWN_STATES = 10;
export const MAX_CHARGES = 2000;

interface Saved {
  availableCount: number;
  unknownStates: string[];
  spending: SavedTotals;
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
  #charges: Charge[] = [];

  add(movement: Movement, state: string): void {
    const isNews = !isKnownState(state) && !this.unknownStates.includes(state);
    if (isNews && this.unknownStates.length < MAX_UNKNOWN_STATES) this.unknownStates.push(state);

    const { counterparty: merchant, treatment, direction, amount, date } = movement;
    if (!merchant || treatment !== "counted" || direction !== "out") return;
    this.#spending.add(movement);
    if (this.#charges.length === MAX_CHARGES) this.missedCharges = true;
    else this.#charges.push({ merchant, currency: amount.currency, amount: toDecimal(amount), day: date });
  }

  /** Ranked within each currency, because a yen and a euro cannot be compared by number. */
  merchants(): Pick<PeriodSummary, "groups" | "ranked"> {
    return this.#spending.summary(MERCHANTS_PER_CURRENCY);
  }

  subscriptions(): Subscription[] {
    return findSubscriptions(this.#charges);
  }

  save(): Saved {
    const { availableCount, unknownStates, missedCharges } = this;
    return { availableCount, unknownStates, missedCharges, spending: this.#spending.save(), charges: this.#charges };
  }

  restore(saved: unknown): void {
    const { spending, charges, ...rest } = saved as Saved;
    Object.assign(this, rest);
    this.#spending = new PeriodTotals("counterparty", spending);
    this.#charges = charges;
  }
}
