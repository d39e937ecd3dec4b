import "./payee.css";
import {
  Amount,
  codeInWords,
  type Decimal,
  Icon,
  money,
  Row,
  Rows,
  type Status,
  UntrustedText,
  visible,
} from "@fintech-mcp/cards";
import type { VNode } from "preact";
import { railName } from "../../src/provider/rails.ts";
import type { FeeBreakdown } from "../../src/provider/validation.ts";
import { Charges, ConversionRows } from "../money/charges.tsx";
import { type Fate, isVoid } from "../money/fate.ts";
import { askedSum, type Review, sourceCurrency } from "./review.ts";

const NOT_CHECKED: Status = { label: "Name not checked", tone: "neutral", icon: "info" };
const ONCE_MATCHED: Status = { ...NOT_CHECKED, label: "Name matched when last checked" };
const NAME_CHECKS: Record<string, Status> = {
  matched: { label: "Name matches", tone: "good", icon: "check" },
  close_match: { label: "Name is only a close match", tone: "warning", icon: "alert" },
  no_match: { label: "Name does not match", tone: "bad", icon: "alert" },
  invalid: { label: "Details are not valid", tone: "bad", icon: "alert" },
  check_not_possible: { ...NOT_CHECKED, label: "Name could not be checked" },
};

const RECEIVES: Record<Fate, string> = {
  offered: "Payee receives",
  unsure: "Amount for the payee",
  under_way: "Payee is to receive",
  paid: "Payee receives",
  unpaid: "Payee was to receive",
  refused: "Payee was to receive",
};

interface Figures {
  review: Review;
  fate: Fate;
  charged?: FeeBreakdown;
}

const receivedIn = ({ review: { validation, quote }, charged }: Omit<Figures, "fate">): Decimal | undefined =>
  charged?.destinationAmount ?? validation.feeBreakdown?.destinationAmount ?? quote?.buyAmount;

/**
 * An FX payment leads with what the payee gets, since that is what an invoice is checked against. Without a `fate` the
 * card follows an earlier payment, which shares only the sum that was asked for.
 */
export function Headline({ review, fate, charged }: Omit<Figures, "fate"> & { fate?: Fate }): VNode {
  const { quote, buyCurrency, quoteRequest } = review;
  const asked = askedSum(review);
  const received = quote && fate ? receivedIn({ review, charged }) : undefined;
  const shown = received === undefined ? asked : { value: received, currency: buyCurrency };
  return (
    <div class="headline">
      <Amount {...shown} isVoid={fate && isVoid(fate)} />
      {quoteRequest?.fixed_side === "SELL" && (
        <p>
          {received === undefined
            ? `before conversion to ${buyCurrency}`
            : `for the payee, from ${money(asked.value, asked.currency)}`}
        </p>
      )}
    </div>
  );
}

interface SummaryProps {
  review: Review;
  /** The draft was closed because something in it changed, perhaps the payee's bank details. */
  isOutdated: boolean;
}

/** Who is paid, from where and for what. */
export function Summary({ review, isOutdated }: SummaryProps): VNode {
  const { draft, accountIdentifier, repeatOf } = review;
  const source = accountIdentifier ? `${sourceCurrency(review) ?? ""} ${accountIdentifier}` : undefined;
  return (
    <>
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

export function Breakdown({ review, fate, charged }: Figures): VNode | null {
  const { draft, quote, buyCurrency } = review;
  const fees = review.validation.feeBreakdown;
  if (!fees && !quote && !review.validation.success) return null;
  const sellCurrency = sourceCurrency(review);
  const received = receivedIn({ review, charged });
  return (
    <Rows>
      {received !== undefined && <Row label={RECEIVES[fate]}>{money(received, buyCurrency ?? sellCurrency)}</Row>}
      {quote && fate !== "unpaid" && (
        <>
          <Row label={fate === "offered" ? "You sell" : fate === "paid" ? "You sold" : "To sell"}>
            {money(quote.sellAmount, sellCurrency)}
          </Row>
          <ConversionRows quote={{ ...quote, sellCurrency, buyCurrency }} verb="approve" />
        </>
      )}
      <Charges fees={fees} resellerFee={draft.reseller_fee} currency={sellCurrency} {...{ fate, charged }} />
    </Rows>
  );
}
