import {
  ActionCard,
  type Approval,
  ApprovalNotice,
  Button,
  Countdown,
  currentWarnings,
  type FailedAction,
  FailedActionNotice,
  type Host,
  isWithApprover,
  money,
  Notice,
  SmallPrint,
  type Status,
  standingOf,
  UNKNOWN_NEWS,
  UNKNOWN_STATUS,
  useExpiry,
  useModelContext,
  useServerState,
  WithToolResult,
  whenSent,
} from "@fintech-mcp/cards";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Cautions, DryRunRefusal } from "../money/cautions.tsx";
import { type Fate, fateAt, wasNotApproved } from "../money/fate.ts";
import { mountSokinCard } from "../money/mount.ts";
import { ProgressTimeline, progressNews, STAGE_STATUS, UnknownNotice } from "../money/progress.tsx";
import { preparationRefusal } from "../money/refusals.ts";
import { approvalIn } from "../money/submission.ts";
import { chargesIn, useBooking } from "../money/use-booking.ts";
import { useProgress } from "../money/use-progress.ts";
import {
  type ConversionState,
  checkCard,
  getQuote,
  type Quote,
  type QuoteRequest,
  requestSchema,
  settle,
} from "./conversion.ts";
import { Details } from "./details.tsx";

const TITLE = "Conversion";

const STATUSES: Record<Exclude<ConversionState["state"], "submitted">, Status> = {
  unquoted: { label: "No quote yet", tone: "neutral" },
  pending: { label: "Live quote", tone: "info" },
  expired: { label: "Quote expired", tone: "neutral", icon: "clock" },
  in_flight: UNKNOWN_STATUS,
};
const UNSETTLEABLE: Status = { label: "Cannot be settled", tone: "bad", icon: "cross" };

function QuoteCard({ host, request }: { host: Host; request: QuoteRequest }): VNode {
  const server = useServerState<ConversionState>({
    check: () => checkCard(host, request),
    isUnresolved: (latest) => latest.state === "in_flight" || isWithApprover(approvalIn(latest)),
    isOpen: ({ state }) => state !== "submitted",
    hasActed: ({ state, quote, approval }, before) =>
      state === "submitted" || (Boolean(approval) && !before.approval) || quote?.quoteId !== before.quote?.quoteId,
  });
  const { view, act } = server;
  const sample = request.sampleData;
  const quote = view.latest?.quote;
  const known = view.phase === "known" ? view.latest : undefined;
  const submitted = known?.state === "submitted" ? known : undefined;
  const progress = useProgress(host, request.tools, submitted?.reference, quote?.expiresAt);
  const booking = useBooking(host, progress);
  const { secondsLeft, hasExpired } = useExpiry(
    host,
    server,
    known?.state === "pending" ? quote?.expiresAt : undefined,
  );
  const state = hasExpired ? "expired" : known?.state;
  const approval = approvalIn(known && state && { ...known, state });
  const standing = standingOf(approval);

  const legs =
    quote && `${money(quote.sellAmount, quote.sellCurrency)} to ${money(quote.buyAmount, quote.buyCurrency)}`;
  const subject = `The conversion of ${legs ?? `${request.sellCurrency} to ${request.buyCurrency}`}`;
  const news = submitted ? progressNews(submitted, progress) : state === "in_flight" ? UNKNOWN_NEWS : standing?.news;
  useModelContext(host, subject, news, sample);

  function fateOf(latest: ConversionState | undefined): Fate {
    if (latest?.state === "submitted") return fateAt(progress.stage);
    if (latest?.state === "in_flight" || view.phase === "unchecked") return "unsure";
    if (hasExpired || latest?.state === "expired" || wasNotApproved(approvalIn(latest))) return "unpaid";
    return quote?.validation?.success === false ? "refused" : "offered";
  }
  const fate = fateOf(view.latest);

  function status(latest: ConversionState): Status {
    if (latest.state === "submitted") return STAGE_STATUS[progress.stage];
    if (standing) return standing.status;
    if (state === "pending" && quote?.validation?.success === false) return UNSETTLEABLE;
    return STATUSES[hasExpired ? "expired" : latest.state];
  }

  function decision(_latest: ConversionState, failed?: FailedAction): VNode {
    if (submitted) return <ProgressTimeline {...{ submitted, progress }} quoteExpiresAt={quote?.expiresAt} />;
    if (state === "in_flight") return <UnknownNotice noun="conversion" />;
    if (state === "pending" && quote) {
      return (
        <>
          {failed?.action === "submit" && <FailedActionNotice approval={approval} failed={failed} />}
          <ApprovalNotice {...{ host, approval }} />
          {(!standing || approval?.status === "approved") && (
            <Offer
              approval={approval}
              quote={made.current ?? quote}
              onSettle={() => act("submit", () => settle(host, request, quote))}
            />
          )}
        </>
      );
    }
    return (
      <>
        <FailedActionNotice approval={approval} failed={failed} />
        <ApprovalNotice {...{ host, approval }} />
        {state === "expired" && !standing && (
          <Notice tone="neutral" title="This rate is no longer on offer">
            No settlement of it is on record.
          </Notice>
        )}
        <Button primary onClick={() => act("quote", () => getQuote(host, request))}>
          Get Quote
        </Button>
        <SmallPrint>A quote moves no money, and lasts a few minutes.</SmallPrint>
      </>
    );
  }

  // A quote that is read back comes with only its stored warnings, and without the duplicates that were found.
  const made = useRef<Quote>(null);
  if (quote && quote.quoteId !== made.current?.quoteId) made.current = quote;
  const duplicates = (made.current?.possibleDuplicates?.length ? made.current : request).possibleDuplicates;
  return (
    <ActionCard title={TITLE} noun="conversion" provider="Sokin" sample={sample} {...{ server, status, decision }}>
      <Details
        request={request}
        quote={quote}
        fate={fate}
        charged={booking && chargesIn(booking)}
        credited={booking?.destinationCorporateCurrencyAccount}
      />
      {!submitted && state !== "in_flight" && (
        <Cautions
          warnings={fate === "offered" ? currentWarnings(made.current?.warnings, view.latest?.approval) : []}
          possibleDuplicates={duplicates}
        />
      )}
      {fate === "offered" && <Countdown seconds={secondsLeft} from={quote?.createdAt} until={quote?.expiresAt} />}
    </ActionCard>
  );
}

function Offer({ quote, approval, onSettle }: { quote: Quote; approval?: Approval; onSettle(): void }): VNode {
  if (quote.validation?.success === false) {
    return (
      <DryRunRefusal
        title="This quote cannot be settled"
        reason={quote.validation.failureReason}
        warnings={quote.warnings}
      />
    );
  }
  if (!quote.corporateCurrencyAccount || !quote.idempotencyKey) {
    return <SmallPrint>To settle, tell the assistant which account to debit.</SmallPrint>;
  }
  return (
    <>
      <Button primary onClick={onSettle}>
        Settle
      </Button>
      <SmallPrint>
        Converted {whenSent(quote.warnings, approval)}, unless your rules also require approval in the Sokin portal,
        which must come before the rate expires.
      </SmallPrint>
    </>
  );
}

const CAUTION = "Loading them again starts a new conversion. If you settled one here before, it still stands.";

mountSokinCard("fx-quote", (props) => (
  <WithToolResult
    {...props}
    title={TITLE}
    schema={requestSchema}
    tool="get_fx_quote"
    caution={CAUTION}
    explain={preparationRefusal}
  >
    {(request) => <QuoteCard key={request.cardId} host={props.host} request={request} />}
  </WithToolResult>
));
