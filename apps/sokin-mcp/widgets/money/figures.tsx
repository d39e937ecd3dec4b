import type { ComponentChildren, VNode } from "preact";
import { type Decimal, figure, money, readAmount, visible } from "./format.ts";
import type { FeeBreakdown } from "./submission.ts";

type Currency = string | null | undefined;

/** Text that someone else wrote, kept from reordering its neighbours. */
export function Outside({ text }: { text: string }): VNode {
  return <bdi>{visible(text)}</bdi>;
}

export function Amount({ value, currency }: { value: Decimal; currency: Currency }): VNode {
  const digits = figure(value, currency);
  return (
    <p class="amount" style={{ "--digits": digits.length }}>
      {digits} <span>{currency}</span>
    </p>
  );
}

export function Rows({ children }: { children: ComponentChildren }): VNode {
  return <dl class="rows">{children}</dl>;
}

export function Row(props: { label: string; total?: boolean; children: ComponentChildren }): VNode {
  return (
    <div class={props.total ? "total" : undefined}>
      <dt>{props.label}</dt>
      <dd>{props.children}</dd>
    </div>
  );
}

/** The closing rows of a breakdown. The total is Sokin's own figure: a card adds nothing up. */
export function Charges(props: { fees?: FeeBreakdown | null; resellerFee?: string | null; currency: Currency }): VNode {
  const { fees, currency } = props;
  const resellerFee = fees?.resellerFee ?? props.resellerFee;
  return (
    <>
      {fees && <Row label="Sokin fee">{money(fees.sokinFee, currency)}</Row>}
      {resellerFee !== null && resellerFee !== undefined && (
        <Row label="Reseller fee">{money(resellerFee, currency)}</Row>
      )}
      <Row label="Total debit" total>
        {fees ? money(fees.amount, currency) : "Not known; fees may be added"}
      </Row>
    </>
  );
}

interface Conversion {
  fxRate: string;
  fxFees: string;
  sellAmount: string;
  sellCurrency: Currency;
  buyCurrency: Currency;
}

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
        <Outside text={fee} /> <small data-tone="warning">(could not be read; check it before you {verb})</small>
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
