import { indexBy } from "../index-by.ts";
import { around, type Evidence, type Item } from "./evidence.ts";
import type { Verdicts } from "./verdicts.ts";

/** How many of the bank's commonest fees are looked for within an amount. */
const USUAL_FEES = 10;

/** In a sentence, invoice 2027 is taken for a year and is no serial number. It may still name another payment. */
const hasDigits = ({ keys }: Item): boolean => keys.some((key) => /\d/.test(key));

/**
 * A fee has no party of its own, and two parties' invoices may have one number. So a fee that the books give beside
 * its payment is matched through that payment: with the fee that the bank booked beside the payment's entry.
 */
export function matchFees(evidence: Evidence, verdicts: Verdicts): void {
  const isOpenCharge = (item: Item): boolean => item.isCharge && verdicts.isOpen(item);
  const atBank = indexBy(evidence.bank.filter(isOpenCharge), ({ units }) => [units]);
  for (const line of evidence.file.filter(isOpenCharge)) {
    // Further off, a payment with the fee's number may be another party's, while its own was booked without one.
    const [payment, rival] = evidence.paymentsOf(line).filter(({ at }) => Math.abs(at - line.at) === 1);
    const verdict = payment && !rival ? verdicts.of(payment) : undefined;
    const [entry, other] = verdict?.status === "matched" ? verdict.bank : [];
    if (!entry || other) continue;
    const isItsFee = (fee: Item): boolean =>
      hasDigits(entry) || hasDigits(fee)
        ? evidence.sharesReference(fee, entry)
        : evidence.isBanksFee(fee) && evidence.isBanksFee(line);
    const fees = (around(atBank.get(line.units) ?? [], entry, 0) ?? []).filter(isOpenCharge).filter(isItsFee);
    // Fees of one day, amount and wording differ in nothing, so any of them will do.
    const [fee] = fees;
    if (fee && fees.every(({ text, keys }) => text === fee.text && `${keys}` === `${fee.keys}`)) {
      verdicts.settle("matched", "reference", [line, fee]);
    }
  }
}

/** Whether two fees that give one number stand beside different parties' payments, or have a rival that is unsettled. */
export function mayBeAnothersFee(evidence: Evidence, verdicts: Verdicts, line: Item, entry: Item): boolean {
  // An open fee that is too late to be matched may still be the right one, unless these two are of the very day.
  const isUnsettled = (other: Item): boolean =>
    verdicts.isOpen(other) ? line.day !== entry.day : verdicts.of(other)?.status === "ambiguous";
  const isRival = (other: Item): boolean =>
    other !== line && other !== entry && other.units === line.units && isUnsettled(other);
  if ([line, entry].some((fee) => evidence.namesakes(fee).some(isRival))) return true;
  const [inFile, atBank] = [evidence.paymentsOf(line), evidence.paymentsOf(entry)];
  return (
    inFile.length > 0 &&
    atBank.length > 0 &&
    inFile.every((one) =>
      atBank.every((other) => evidence.party(one, other) === "differs" && !verdicts.of(one)?.bank.includes(other)),
    )
  );
}

/** Tells whether a line or an entry could as well be another payment of its party, booked together with a usual fee. */
export function feeSumFinder(evidence: Evidence, verdicts: Verdicts): (item: Item) => boolean {
  const fees = [...indexBy(evidence.bank, ({ isCharge, units }) => (isCharge ? [units] : []))]
    .sort(([, some], [, others]) => others.length - some.length)
    .slice(0, USUAL_FEES);
  return (item) => fees.some(([fee]) => evidence.twinsOf(item, item.units - fee).some(verdicts.isOpen));
}
