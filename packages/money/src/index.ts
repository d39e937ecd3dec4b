export { absolute, add, average, compare, magnitude, negate, subtract, sum, totalsByCurrency } from "./arithmetic.ts";
export { currencyExponent } from "./currencies.ts";
export { formatMoney, toDecimal, toNumber } from "./format.ts";
export { fromMinorUnits, type Money, toMinorUnits, zero } from "./money.ts";
export { MoneyError, type MoneyErrorCode } from "./money-error.ts";
export { parseMoney, readMoney } from "./parse.ts";
export {
  type Flow,
  type GroupBy,
  KEPT_APART,
  type Movement,
  type PeriodSummary,
  PeriodTotals,
  type SavedTotals,
  type Treatment,
} from "./period-totals.ts";
