import "./legs.css";
import { Amount, Icon, Row, Rows, UntrustedText } from "@fintech-mcp/cards";
import type { VNode } from "preact";
import { Charges, ConversionRows, isFeeUnreadable } from "../money/charges.tsx";
import type { Quote, QuoteRequest } from "./conversion.ts";

/** Both sides of a conversion and its cost. Until there is a quote, only the side that was asked for has a figure. */
export function Details({ request, quote }: { request: QuoteRequest; quote: Quote | null | undefined }): VNode {
  const asked = (side: string): string | undefined => (request.fixedSide === side ? request.amount : undefined);
  const account = (quote ?? request).corporateCurrencyAccountDisplay;
  const noAccount = quote ? "No account found" : `Your ${request.sellCurrency} account`;
  return (
    <>
      <div class="legs">
        <Leg label="You sell" value={quote?.sellAmount ?? asked("SELL")} currency={request.sellCurrency} />
        <i>
          <Icon name="arrow" />
        </i>
        <Leg
          label="You get"
          value={quote?.buyAmount ?? asked("BUY")}
          currency={request.buyCurrency}
          hint={
            quote && isFeeUnreadable(quote) && "The FX fee could not be read; check the Fees line before you settle."
          }
        />
      </div>
      <Rows>
        <Row label="Settle from">
          <UntrustedText text={account ?? noAccount} />
        </Row>
        {quote && (
          <>
            <ConversionRows quote={quote} verb="settle" />
            <Charges fees={quote.feeBreakdown} resellerFee={quote.resellerFee} currency={quote.sellCurrency} />
          </>
        )}
      </Rows>
    </>
  );
}

function Leg(props: { label: string; value?: string; currency: string; hint?: string | false | null }): VNode {
  const { label, value, currency, hint } = props;
  return (
    <section class="panel" aria-label={label}>
      <h2>{label}</h2>
      {value ? <Amount value={value} currency={currency} /> : <p class="unpriced">{currency}, once quoted</p>}
      {hint && <p data-tone="warning">{hint}</p>}
    </section>
  );
}
