import "./payee.css";
import { Amount, codeInWords, Icon, money, Row, Rows, type Status, UntrustedText, visible } from "@fintech-mcp/cards";
import type { VNode } from "preact";
import { railName } from "../../src/provider/rails.ts";
import { Charges, ConversionRows, type Fate } from "../money/charges.tsx";
import { hasFailed } from "../money/use-progress.ts";
import { headline, type Review, sourceCurrency } from "./review.ts";

const NOT_CHECKED: Status = { label: "Name not checked", tone: "neutral", icon: "info" };
const ONCE_MATCHED: Status = { ...NOT_CHECKED, label: "Name matched when last checked" };
const NAME_CHECKS: Record<string, Status> = {
  matched: { label: "Name matches", tone: "good", icon: "check" },
  close_match: { label: "Name is only a close match", tone: "warning", icon: "alert" },
  no_match: { label: "Name does not match", tone: "bad", icon: "alert" },
  invalid: { label: "Details are not valid", tone: "bad", icon: "alert" },
  check_not_possible: { ...NOT_CHECKED, label: "Name could not be checked" },
};

interface SummaryProps {
  review: Review;
  /** The draft was closed because something in it changed, perhaps the payee's bank details. */
  isOutdated: boolean;
}

/** Who is paid, how much, from where and for what. */
export function Summary({ review, isOutdated }: SummaryProps): VNode {
  const { draft, accountIdentifier, repeatOf } = review;
  const source = accountIdentifier ? `${sourceCurrency(review) ?? ""} ${accountIdentifier}` : undefined;
  return (
    <>
      <Amount {...headline(review)} />
      <Payee {...{ review, isOutdated }} />
      <Rows>
        <Row label="From">
          <UntrustedText text={source ?? draft.corporate_currency_account} />
        </Row>
        <Row label="Reference">{draft.sender_reference ? <UntrustedText text={draft.sender_reference} /> : "None"}</Row>
        {draft.payment_purpose && <Row label="Purpose">{codeInWords(draft.payment_purpose)}</Row>}
        {repeatOf && <Row label="Repeats">{repeatOf}</Row>}
      </Rows>
    </>
  );
}

function Payee({ review, isOutdated }: SummaryProps): VNode {
  const { beneficiaryDisplayName, beneficiaryCountryCode: country, destinations, draft } = review;
  const name = visible(beneficiaryDisplayName ?? draft.beneficiary_reference);
  // A match may be older than a recent change of bank details, and must not seem to vouch for the new ones.
  // A payment that failed its dry run comes without warnings, so there it cannot be told.
  const mayHaveChanged =
    isOutdated || !review.idempotencyKey || review.warnings.some(({ code }) => code === "payee_changed");
  const checks: typeof NAME_CHECKS = mayHaveChanged ? { ...NAME_CHECKS, matched: ONCE_MATCHED } : NAME_CHECKS;
  const initials = name.match(/(?<![\p{L}\p{M}])\p{L}/gu)?.slice(0, 2);
  return (
    <section class="payee panel" aria-label="Payee">
      <i aria-hidden="true">{initials}</i>
      <div>
        <h2>
          <bdi>{name}</bdi> {country && <small>{country}</small>}
        </h2>
        {destinations.map(({ masked, paymentRail, validationStatus }) => {
          const { label, tone, icon = "info" } = checks[validationStatus ?? ""] ?? NOT_CHECKED;
          return (
            <p key={masked + paymentRail}>
              <span>
                <UntrustedText text={masked} /> · {railName(paymentRail)}
              </span>
              <span data-tone={tone}>
                <Icon name={icon} />
                {label}
              </span>
            </p>
          );
        })}
      </div>
    </section>
  );
}

export function Breakdown({ review, fate }: { review: Review; fate?: Fate }): VNode | null {
  const { draft, quote, buyCurrency } = review;
  const fees = review.validation.feeBreakdown;
  if (!fees && !quote && !review.validation.success) return null;
  const sellCurrency = sourceCurrency(review);
  const received = fate?.charged?.destinationAmount ?? fees?.destinationAmount ?? quote?.buyAmount;
  return (
    <Rows>
      {received !== undefined && (
        <Row label={fate && hasFailed(fate.stage) ? "Payee was to receive" : "Payee receives"}>
          {money(received, buyCurrency ?? sellCurrency)}
        </Row>
      )}
      {quote && (
        <>
          <Row label="You sell">{money(quote.sellAmount, sellCurrency)}</Row>
          <ConversionRows quote={{ ...quote, sellCurrency, buyCurrency }} verb="approve" />
        </>
      )}
      <Charges fees={fees} resellerFee={draft.reseller_fee} currency={sellCurrency} fate={fate} />
    </Rows>
  );
}
