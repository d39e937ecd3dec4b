import "./legs.css";
import { Amount, Icon, Row, Rows, UntrustedText } from "@fintech-mcp/cards";
import type { VNode } from "preact";
import type { FeeBreakdown } from "../../src/provider/validation.ts";
import { Charges, ConversionRows, isFeeUnreadable } from "../money/charges.tsx";
import { type Fate, isVoid } from "../money/fate.ts";
import type { Quote, QuoteRequest } from "./conversion.ts";

const LEGS: Partial<Record<Fate, [string, string]>> = {
  offered: ["You sell", "You get"],
  paid: ["You sold", "You got"],
};

/** Both sides of a conversion and its cost. Until there is a quote, only the side that was asked for has a figure. */
export function Details({
  request,
  quote,
  fate,
  charged,
  credited,
}: {
  request: QuoteRequest;
  quote: Quote | null | undefined;
  fate: Fate;
  charged?: FeeBreakdown;
  credited?: string | null;
}): VNode {
  const asked = (side: string): string | undefined => (request.fixedSide === side ? request.amount : undefined);
  const account = (quote ?? request).corporateCurrencyAccountDisplay;
  const noAccount = quote ? "No account chosen" : `Your ${request.sellCurrency} account`;
  const [sold, bought] = LEGS[fate] ?? ["To sell", "To buy"];
  return (
    <>
      <div class="legs">
        <Leg label={sold} fate={fate} value={quote?.sellAmount ?? asked("SELL")} currency={request.sellCurrency} />
        <i>
          <Icon name="arrow" />
        </i>
        <Leg
          label={bought}
          fate={fate}
          value={quote?.buyAmount ?? asked("BUY")}
          currency={request.buyCurrency}
          hint={
            fate === "offered" &&
            quote &&
            isFeeUnreadable(quote) &&
            "The FX fee could not be read; check the Fees line before you settle."
          }
        />
      </div>
      <Rows>
        <Row label="Settle from">
          <UntrustedText text={account ?? noAccount} />
        </Row>
        {quote && (
          <>
            {fate !== "unpaid" && (
              <>
                <Row label={credited ? "Credited to" : "Credit to"}>
                  <UntrustedText text={creditText(quote, credited)} />
                </Row>
                <ConversionRows quote={quote} verb="settle" />
              </>
            )}
            <Charges
              fees={quote.feeBreakdown}
              resellerFee={quote.resellerFee}
              currency={quote.sellCurrency}
              {...{ fate, charged }}
            />
          </>
        )}
      </Rows>
    </>
  );
}

/** An order names no account to credit, so among several the choice is Sokin's, and is known only afterwards. */
function creditText({ buyCurrency, creditableAccounts }: Quote, credited: string | null | undefined): string {
  const accounts = credited ? [credited] : creditableAccounts;
  if (!accounts) return `Your ${buyCurrency} account`;
  if (accounts.length === 0) return `No ${buyCurrency} account found`;
  return `${buyCurrency} account ${accounts.join(" or ")}${accounts.length > 1 ? ", as Sokin chooses" : ""}`;
}

function Leg(props: {
  label: string;
  fate: Fate;
  value?: string;
  currency: string;
  hint?: string | false | null;
}): VNode {
  const { label, fate, value, currency, hint } = props;
  return (
    <section class="panel" aria-label={label}>
      <h2>{label}</h2>
      {value ? (
        <Amount value={value} currency={currency} isVoid={isVoid(fate)} />
      ) : (
        <p class="unpriced">{currency}, once quoted</p>
      )}
      {hint && <p data-tone="warning">{hint}</p>}
    </section>
  );
}
