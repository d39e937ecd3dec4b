import {
  ActionCard,
  ApprovalNotice,
  Button,
  Buttons,
  type CardProps,
  Countdown,
  currentWarnings,
  dateTime,
  type FailedAction,
  FailedActionNotice,
  Holds,
  type Host,
  isWithApprover,
  mapReply,
  money,
  Notice,
  type Reply,
  SmallPrint,
  type Status,
  standingOf,
  UNKNOWN_NEWS,
  UNKNOWN_STATUS,
  useExpiry,
  useModelContext,
  useServerState,
  useTicks,
  WithToolResult,
  whenSent,
} from "@fintech-mcp/cards";
import type { VNode } from "preact";
import { Cautions, DryRunRefusal } from "../money/cautions.tsx";
import { type Fate, fateAt, wasNotApproved } from "../money/fate.ts";
import { RELOADING } from "../money/mount.ts";
import { ProgressTimeline, progressNews, STAGE_STATUS, UnknownNotice } from "../money/progress.tsx";
import { approvalIn, cancelDraft, submit } from "../money/submission.ts";
import { chargesIn, useBooking } from "../money/use-booking.ts";
import { hasFailed, useProgress } from "../money/use-progress.ts";
import { Breakdown, Headline, Summary } from "./details.tsx";
import { askedSum, checkReview, type DraftState, type Review, reviewSchema } from "./review.ts";

const STATUSES: Record<DraftState["state"], Status> = {
  pending: { label: "Ready to approve", tone: "info" },
  in_flight: UNKNOWN_STATUS,
  submitted: { label: "Already submitted", tone: "warning", icon: "alert" },
  expired: { label: "Expired", tone: "neutral" },
  cancelled: { label: "Cancelled", tone: "neutral" },
  outdated: { label: "Details changed", tone: "warning", icon: "alert" },
  invalid: { label: "Cannot be sent", tone: "bad", icon: "cross" },
};
const QUOTE_EXPIRED: Status = { label: "Quote expired", tone: "neutral", icon: "clock" };

/** A draft that has lapsed looks the same as one whose record was lost. */
const FATES: Record<Exclude<DraftState["state"], "submitted">, Fate> = {
  pending: "offered",
  in_flight: "unsure",
  expired: "unsure",
  cancelled: "unpaid",
  outdated: "unpaid",
  invalid: "refused",
};

const NEWS: Partial<Record<DraftState["state"], string>> = {
  in_flight: UNKNOWN_NEWS,
  cancelled: "was cancelled, and was not submitted.",
  outdated: "was not submitted, because its review is out of date. It must be prepared again if it is still wanted.",
};

/** The card of both prepare tools, and of a repeat of either kind. */
export function PaymentReview({ tool, ...props }: CardProps & { tool: string }): VNode {
  return (
    <WithToolResult {...props} title="Payment" schema={reviewSchema} tool={tool} {...RELOADING}>
      {(review, isReloaded) => <ReviewCard key={review.idempotencyKey} host={props.host} {...{ review, isReloaded }} />}
    </WithToolResult>
  );
}

function ReviewCard({ host, review, isReloaded }: { host: Host; review: Review; isReloaded: boolean }): VNode {
  const { draft, tools, quoteExpiresAt, sampleData } = review;
  const title = review.buyCurrency ? "FX payment" : "Payment";
  const key = review.idempotencyKey ?? "";
  const server = useServerState<DraftState>({
    check: () => checkReview(host, review),
    isUnresolved: (latest) => (latest.state === "in_flight" && key !== "") || isWithApprover(approvalIn(latest)),
    isOpen: ({ state }) => state === "pending",
    hasActed: (latest, before) =>
      (latest.state !== "pending" && latest.state !== "in_flight") ||
      (Boolean(approvalIn(latest)) && !approvalIn(before)),
  });
  const { view, act } = server;
  const known = view.phase === "known" ? view.latest : undefined;
  const submitted = known?.state === "submitted" ? known : undefined;
  const own = submitted?.isEarlier ? undefined : submitted;
  const isPending = known?.state === "pending";
  const approval = approvalIn(known);
  const standing = standingOf(approval);
  const isWaiting = approvalIn(view.latest)?.status === "waiting";
  const holds = (view.latest?.state === "pending" && !isWaiting && view.latest.holds) || [];
  const ticks = useTicks(holds);
  const acknowledge = holds.length > 0 ? ticks.ticked : undefined;
  const progress = useProgress(host, tools, submitted?.reference, own && quoteExpiresAt);
  const booking = useBooking(host, own ? progress : { stage: "submitted" });
  const charged = booking && chargesIn(booking, draft.amount_is_fees_inclusive === true);
  const { secondsLeft, hasExpired } = useExpiry(host, server, isPending ? quoteExpiresAt : undefined);

  const isPastExpiry = host.now() >= Date.parse(quoteExpiresAt ?? "");

  const { value, currency } = askedSum(review);
  const subject = `The payment of ${money(value, currency)} from ${draft.corporate_currency_account} to ${draft.beneficiary_reference}`;
  const news = submitted ? progressNews(submitted, progress) : (standing?.news ?? (known && NEWS[known.state]));
  useModelContext(host, subject, news, sampleData);

  const cancelWith = async (tool: string): Promise<Reply<DraftState>> =>
    mapReply(await cancelDraft(host, tool, key), () => ({ state: "cancelled" }));

  /** Nothing for an earlier payment, whose figures are not this review's. */
  function fateOf(latest: DraftState | undefined): Fate | undefined {
    if (latest?.state === "submitted") return latest.isEarlier ? undefined : fateAt(progress.stage);
    if (!latest || view.phase === "unchecked") return "unsure";
    return hasExpired || wasNotApproved(approvalIn(latest)) ? "unpaid" : FATES[latest.state];
  }
  const fate = fateOf(view.latest);

  function status({ state }: DraftState): Status {
    // An earlier payment's "Processed" at the top would make this one look paid.
    if (own) return STAGE_STATUS[progress.stage];
    if (standing && (!hasExpired || wasNotApproved(approval))) return standing.status;
    return hasExpired || (state === "outdated" && isPastExpiry) ? QUOTE_EXPIRED : STATUSES[state];
  }

  function decision(latest: DraftState, failed?: FailedAction): VNode {
    const { cancel } = tools;
    const cancelButton = cancel && <Button onClick={() => act("cancel", () => cancelWith(cancel))}>Cancel</Button>;
    if (standing && approval?.status !== "approved" && !(isWaiting && hasExpired)) {
      return (
        <>
          <FailedActionNotice approval={approval} failed={failed} />
          <ApprovalNotice {...{ host, approval }} />
          {isWaiting && cancelButton}
        </>
      );
    }
    if (!isPending) {
      // A draft that has lapsed is refused as an unknown key, which tells a person less than the notice below.
      // Without a code it may be that one.
      const isTelling = failed?.code && failed.code !== "unknown_key";
      return (
        <>
          {(latest.state === "expired" || latest.state === "outdated") && isTelling && (
            <FailedActionNotice approval={approval} failed={failed} />
          )}
          {submitted && failed?.action === "cancel" && !hasFailed(progress.stage) && (
            <Notice tone="warning" title="Too late to cancel">
              It had already been submitted. Only the Sokin portal can reject one that awaits approval.
            </Notice>
          )}
          <Outcome known={latest} {...{ review, isReloaded }} />
          {submitted && <ProgressTimeline {...{ submitted, progress }} quoteExpiresAt={own && quoteExpiresAt} />}
        </>
      );
    }
    return (
      <>
        {failed?.code === "held" ? (
          <Notice tone="warning" title="Not submitted">
            Something new needs your decision. Read it above, and tick it if you still want to pay.
          </Notice>
        ) : (
          <FailedActionNotice approval={approval} failed={failed} />
        )}
        {hasExpired && (
          <Notice tone="neutral" title="This rate is no longer on offer">
            Ask the assistant to prepare the payment again for a new one.
          </Notice>
        )}
        {!hasExpired && <ApprovalNotice {...{ host, approval }} />}
        <Buttons>
          {cancelButton}
          <Button
            primary
            disabled={secondsLeft === 0 || !ticks.isComplete}
            onClick={() => act("submit", () => submit(host, tools, key, { ...draft, acknowledge }))}
          >
            {standing ? "Send" : "Approve"}
          </Button>
        </Buttons>
        {!hasExpired && (
          <SmallPrint>
            {!ticks.isComplete && "Tick each box above to approve. "}
            Sent {whenSent(review.warnings, approval)}, unless your rules also require approval in the Sokin portal
            {review.quote && ", which must come before the rate expires"}.
          </SmallPrint>
        )}
      </>
    );
  }

  return (
    <ActionCard title={title} noun="payment" provider="Sokin" sample={sampleData} {...{ server, status, decision }}>
      <Headline {...{ review, fate, charged }} />
      <Summary review={review} isOutdated={view.latest?.state === "outdated"} />
      {fate && <Breakdown {...{ review, fate, charged }} />}
      {(fate === "offered" || !view.latest) && (
        <Cautions {...review} warnings={currentWarnings(review.warnings, approvalIn(view.latest))} />
      )}
      {fate === "offered" && (
        <>
          <Holds legend="Tick each to pay despite it" {...{ holds, ticks }} disabled={!isPending} />
          <Countdown seconds={secondsLeft} from={review.quoteCreatedAt} until={quoteExpiresAt} />
        </>
      )}
    </ActionCard>
  );
}

/** Why there is nothing to approve. */
function Outcome({
  known,
  review,
  isReloaded,
}: {
  known: DraftState;
  review: Review;
  isReloaded: boolean;
}): VNode | null {
  switch (known.state) {
    case "in_flight":
      return <UnknownNotice noun="payment" />;
    case "submitted":
      return known.isEarlier ? (
        <Notice
          tone="warning"
          title={`${isReloaded ? "This payment" : "An identical payment"} was submitted ${known.at ? `on ${dateTime(known.at)}` : "earlier"}`}
        >
          {isReloaded ? "It will not be sent again." : "This one was not sent; the steps below are the earlier one's."}{" "}
          If another is due, tell the assistant.
        </Notice>
      ) : null;
    case "expired":
      return (
        <Notice tone="neutral" title="This draft can no longer be approved">
          No submission is on record. Check your recent payments before you ask for it again.
        </Notice>
      );
    case "outdated":
      return (
        <Notice tone="neutral" title="This review is out of date">
          {review.quote ? "The rate, the fees" : "The fees"} or the payee's details changed, so it was not sent. Ask the
          assistant to prepare it again.
        </Notice>
      );
    case "cancelled":
      return (
        <Notice tone="neutral" title="This payment was cancelled">
          It was not sent, and can no longer be approved.
        </Notice>
      );
    case "invalid":
      return (
        <DryRunRefusal
          title="This payment cannot be made"
          reason={review.validation.failureReason}
          warnings={review.warnings}
        />
      );
    default:
      return null;
  }
}
