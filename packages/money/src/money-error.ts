/** Why an amount was refused. The codes are stable; the messages are for people. */
export type MoneyErrorCode =
  | "invalid_amount"
  | "invalid_currency"
  | "unknown_currency"
  | "too_many_decimals"
  | "too_large"
  | "unsafe_number"
  | "currency_mismatch"
  | "no_amounts";

/** The only error that this package throws. Its message never repeats unchecked input, so it is safe to show. */
export class MoneyError extends Error {
  override readonly name = "MoneyError";
  readonly code: MoneyErrorCode;

  constructor(code: MoneyErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
