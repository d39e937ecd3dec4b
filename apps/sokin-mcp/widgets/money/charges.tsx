import { type Currency, money, Row, readAmount, UntrustedText } from "@fintech-mcp/cards";
import type { ComponentChildren, VNode } from "preact";
import type { Review } from "../../src/payments/review-schema.ts";
import type { FeeBreakdown } from "../../src/provider/validation.ts";
import type { Fate } from "./fate.ts";

const TOTALS: Record<Fate, string> = {
  offered: "Total debit",
  unsure: "Total reviewed",
  under_way: "Total reviewed",
  paid: "Total reviewed",
  unpaid: "Total debit",
  refused: "Total needed",
};

interface Props {
  fees?: FeeBreakdown | null;
  resellerFee?: string | null;
  currency: Currency;
  fate: Fate;
  /** What Sokin charged, once it is processed. */
  charged?: FeeBreakdown;
}

/** The closing rows of a breakdown: Sokin's dry run, until Sokin has processed it and says what it charged. */
export function Charges({ fees, currency, fate, charged, ...asked }: Props): VNode {
  if (fate === "unpaid") {
    return (
      <Row label={TOTALS.unpaid} total>
        Not paid
      </Row>
    );
  }
  const shown = charged ?? fees;
  const resellerFee = shown?.resellerFee ?? asked.resellerFee;
  return (
    <>
      {shown && <Row label="Sokin fee">{money(shown.sokinFee, currency)}</Row>}
      {resellerFee !== null && resellerFee !== undefined && (
        <Row label="Reseller fee">{money(resellerFee, currency)}</Row>
      )}
      <Row label={charged ? "Total debited" : TOTALS[fate]} total>
        {shown ? money(shown.amount, currency) : "Not known; fees may be added"}
      </Row>
    </>
  );
}

type Conversion = NonNullable<Review["quote"]> & Record<"sellCurrency" | "buyCurrency", Currency>;

export function isFeeUnreadable({ fxFees, sellCurrency }: Conversion): boolean {
  const units = readAmount(fxFees.trim(), sellCurrency)?.units;
  return fxFees.trim() !== "" && (units === undefined || units < 0n);
}

/** The rate and the FX fee. That fee is inside the amount sold, and the amount bought is never worked out from the rate. */
export function ConversionRows({ quote, verb }: { quote: Conversion; verb: "approve" | "settle" }): VNode {
  const { fxRate, sellCurrency, buyCurrency } = quote;
  return (
    <>
      <Row label="Rate">{sellCurrency ? `1 ${sellCurrency} = ${fxRate} ${buyCurrency}` : fxRate}</Row>
      <Row label="Fees">{fxFeeText(quote, verb)}</Row>
    </>
  );
}

function fxFeeText(quote: Conversion, verb: string): ComponentChildren {
  const { sellAmount, sellCurrency } = quote;
  const fee = quote.fxFees.trim();
  if (fee === "") return "none";
  if (isFeeUnreadable(quote)) {
    return (
      <>
        <UntrustedText text={fee} /> <small data-tone="warning">(could not be read; check it before you {verb})</small>
      </>
    );
  }
  if (readAmount(fee, sellCurrency)?.units === 0n) return "no FX fee";
  return (
    <>
      FX {money(fee, sellCurrency)}, <small>included in the {money(sellAmount, sellCurrency)} you sell</small>
    </>
  );
}
