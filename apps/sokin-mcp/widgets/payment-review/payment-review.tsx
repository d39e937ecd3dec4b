import {
  ActionCard,
  Button,
  Buttons,
  type CardProps,
  Countdown,
  dateTime,
  type FailedAction,
  FailedActionNotice,
  Holds,
  type Host,
  mapReply,
  money,
  Notice,
  Refusal,
  type Reply,
  SmallPrint,
  type Status,
  UNKNOWN_NEWS,
  UNKNOWN_STATUS,
  useModelContext,
  useSecondsLeft,
  useServerState,
  useTicks,
  WithToolResult,
} from "@fintech-mcp/cards";
import type { VNode } from "preact";
import { Cautions } from "../money/cautions.tsx";
import { ProgressTimeline, progressNews, STAGE_STATUS, UnknownNotice } from "../money/progress.tsx";
import { cancelDraft, submit } from "../money/submission.ts";
import { useProgress } from "../money/use-progress.ts";
import { Breakdown, Summary } from "./details.tsx";
import { checkReview, type DraftState, headline, type Review, reviewSchema } from "./review.ts";

const STATUSES: Record<DraftState["state"], Status> = {
  pending: { label: "Ready to approve", tone: "info" },
  in_flight: UNKNOWN_STATUS,
  submitted: { label: "Already submitted", tone: "warning", icon: "alert" },
  expired: { label: "Expired", tone: "neutral" },
  cancelled: { label: "Cancelled", tone: "neutral" },
  invalid: { label: "Cannot be sent", tone: "bad", icon: "cross" },
};
const QUOTE_EXPIRED: Status = { label: "Quote expired", tone: "neutral", icon: "clock" };

const NEWS: Partial<Record<DraftState["state"], string>> = {
  in_flight: UNKNOWN_NEWS,
  cancelled: "was cancelled by the user on its card, and was not submitted.",
};

/** The card of both prepare tools, and of a repeat of either kind. */
export function PaymentReview({ tool, ...props }: CardProps & { tool: string }): VNode {
  const caution = "Loading them again sends no money, and a payment that was already submitted is shown as such.";
  return (
    <WithToolResult {...props} title="Payment" schema={reviewSchema} tool={tool} caution={caution}>
      {(review) => <ReviewCard key={review.idempotencyKey} host={props.host} review={review} />}
    </WithToolResult>
  );
}

function ReviewCard({ host, review }: { host: Host; review: Review }): VNode {
  const { draft, tools, quoteExpiresAt, sampleData } = review;
  const title = review.buyCurrency ? "FX payment" : "Payment";
  const key = review.idempotencyKey ?? "";
  const server = useServerState<DraftState>({
    check: () => checkReview(host, review),
    isUnresolved: ({ state }) => state === "in_flight" && key !== "",
  });
  const { view, act } = server;
  const known = view.phase === "known" ? view.latest : undefined;
  const submitted = known?.state === "submitted" ? known : undefined;
  const isPending = known?.state === "pending";
  const holds = (view.latest?.state === "pending" && view.latest.holds) || [];
  const ticks = useTicks(holds);
  const acknowledge = holds.length > 0 ? ticks.ticked : undefined;
  const progress = useProgress(host, tools, submitted?.reference);
  const secondsLeft = useSecondsLeft(host, isPending ? quoteExpiresAt : undefined);

  const { value, currency } = headline(review);
  const subject = `The payment of ${money(value, currency)} from ${draft.corporate_currency_account} to ${draft.beneficiary_reference}`;
  const news = submitted ? progressNews(submitted, progress) : known && NEWS[known.state];
  useModelContext(host, subject, news, sampleData);

  const cancelWith = async (tool: string): Promise<Reply<DraftState>> =>
    mapReply(await cancelDraft(host, tool, key), () => ({ state: "cancelled" }));

  function status({ state }: DraftState): Status {
    // An earlier payment's "Processed" at the top would make this one look paid.
    if (submitted && !submitted.isEarlier) return STAGE_STATUS[progress.stage];
    return secondsLeft === 0 ? QUOTE_EXPIRED : STATUSES[state];
  }

  function decision(latest: DraftState, failed?: FailedAction): VNode {
    const { cancel } = tools;
    if (!isPending) {
      // A draft that has lapsed is refused as an unknown key, which tells a person less than the notice below.
      // Without a code it may be that one.
      const isTelling = failed?.code && failed.code !== "unknown_key";
      return (
        <>
          {latest.state === "expired" && isTelling && <FailedActionNotice failed={failed} />}
          {submitted && failed?.action === "cancel" && (
            <Notice tone="warning" title="Too late to cancel">
              It had already been submitted. Only the Sokin portal can reject one that awaits approval.
            </Notice>
          )}
          <Outcome known={latest} review={review} />
          {submitted && (
            <ProgressTimeline
              {...{ submitted, progress }}
              quoteExpiresAt={submitted.isEarlier ? null : quoteExpiresAt}
            />
          )}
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
          <FailedActionNotice failed={failed} />
        )}
        {secondsLeft === 0 && (
          <Notice tone="neutral" title="This rate is no longer on offer">
            Ask the assistant to prepare the payment again for a new one.
          </Notice>
        )}
        <Buttons>
          {cancel && <Button onClick={() => act("cancel", () => cancelWith(cancel))}>Cancel</Button>}
          <Button
            primary
            disabled={secondsLeft === 0 || !ticks.isComplete}
            onClick={() => act("submit", () => submit(host, tools, key, { ...draft, acknowledge }))}
          >
            Approve
          </Button>
        </Buttons>
        {secondsLeft !== 0 && (
          <SmallPrint>
            {!ticks.isComplete && "Tick each box above to approve. "}
            Sent at once, unless your rules also require approval in the Sokin portal
            {review.quote && ", which must come before the rate expires"}.
          </SmallPrint>
        )}
      </>
    );
  }

  return (
    <ActionCard title={title} noun="payment" provider="Sokin" sample={sampleData} {...{ server, status, decision }}>
      <Summary review={review} />
      {!submitted?.isEarlier && <Breakdown review={review} />}
      {(isPending || !known) && <Cautions {...review} />}
      <Holds legend="Tick each to pay despite it" {...{ holds, ticks }} disabled={!isPending} />
      <Countdown seconds={secondsLeft} from={review.quoteCreatedAt} until={quoteExpiresAt} />
    </ActionCard>
  );
}

/** Why there is nothing to approve. */
function Outcome({ known, review }: { known: DraftState; review: Review }): VNode | null {
  switch (known.state) {
    case "in_flight":
      return <UnknownNotice noun="payment" />;
    case "submitted":
      return known.isEarlier ? (
        <Notice
          tone="warning"
          title={`An identical payment was submitted ${known.at ? `on ${dateTime(known.at)}` : "earlier"}`}
        >
          This one was not sent; the steps below are the earlier one's. If another is due, tell the assistant.
        </Notice>
      ) : null;
    case "expired":
      return (
        <Notice tone="neutral" title="This draft has expired or was cancelled">
          No submission is on record. Check your recent payments before you ask for it again.
        </Notice>
      );
    case "cancelled":
      return (
        <Notice tone="neutral" title="You cancelled this payment">
          It was not sent, and can no longer be approved.
        </Notice>
      );
    case "invalid":
      return <Refusal title="Sokin would not accept this payment" reason={review.validation.failureReason} />;
    default:
      return null;
  }
}
