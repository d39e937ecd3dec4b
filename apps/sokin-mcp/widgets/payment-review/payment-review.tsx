import type { VNode } from "preact";
import { Cautions } from "../money/cautions.tsx";
import { Countdown, useSecondsLeft } from "../money/countdown.tsx";
import { Delivered } from "../money/delivered.tsx";
import { Outside } from "../money/figures.tsx";
import { dateTime, money } from "../money/format.ts";
import { submit } from "../money/submission.ts";
import { STAGE_STATUS, Timeline } from "../money/timeline.tsx";
import {
  type Action,
  SetbackNotice,
  UNKNOWN_STATUS,
  UnansweredNotice,
  UnknownNotice,
  unansweredStatus,
} from "../money/unanswered.tsx";
import { progressNews, UNKNOWN_NEWS, useModelContext } from "../money/use-model-context.ts";
import { useProgress } from "../money/use-progress.ts";
import { useStanding } from "../money/use-standing.ts";
import { Button, Buttons, Card, Decision, Notice, SmallPrint, type Status } from "../shared/card.tsx";
import type { Host } from "../shared/host.ts";
import type { CardProps } from "../shared/mount.tsx";
import { Breakdown, Summary } from "./details.tsx";
import { cancelDraft, checkReview, headline, type Review, reviewSchema, type Standing } from "./review.ts";

const STATUSES: Record<Standing["state"], Status> = {
  pending: { label: "Ready to approve", tone: "info" },
  in_flight: UNKNOWN_STATUS,
  submitted: { label: "Already submitted", tone: "warning", icon: "alert" },
  expired: { label: "Expired", tone: "neutral" },
  cancelled: { label: "Cancelled", tone: "neutral" },
  invalid: { label: "Cannot be sent", tone: "bad", icon: "cross" },
};
const QUOTE_EXPIRED: Status = { label: "Quote expired", tone: "neutral", icon: "clock" };

const NEWS: Partial<Record<Standing["state"], string>> = {
  in_flight: UNKNOWN_NEWS,
  cancelled: "was cancelled by the user on its card, and was not submitted.",
};

/** The card of both prepare tools, and of a repeat of either kind. */
export function PaymentReview({ tool, ...props }: CardProps & { tool: string }): VNode {
  const caution = "Loading them again sends no money, and a payment that was already submitted is shown as such.";
  return (
    <Delivered {...props} title="Payment" schema={reviewSchema} tool={tool} caution={caution}>
      {(review) => <ReviewCard key={review.idempotencyKey} host={props.host} review={review} />}
    </Delivered>
  );
}

function ReviewCard({ host, review }: { host: Host; review: Review }): VNode {
  const { draft, tools, quoteExpiresAt, sampleData } = review;
  const key = review.idempotencyKey ?? "";
  const { view, recheck, act } = useStanding<Standing, Action>({
    check: () => checkReview(host, review),
    isUnresolved: ({ state }) => state === "in_flight" && key !== "",
  });
  const standing = view.phase === "known" ? view.standing : undefined;
  const submitted = standing?.state === "submitted" ? standing : undefined;
  const isPending = standing?.state === "pending";
  const progress = useProgress(host, tools, submitted?.reference);
  const secondsLeft = useSecondsLeft(host, isPending ? quoteExpiresAt : undefined);

  const { value, currency } = headline(review);
  const subject = `The payment of ${money(value, currency)} from ${draft.corporate_currency_account} to ${draft.beneficiary_reference}`;
  const news = submitted ? progressNews(submitted, progress) : standing && NEWS[standing.state];
  useModelContext(host, subject, news, sampleData);

  function status(): Status {
    if (view.phase !== "known") return unansweredStatus(view);
    // An earlier payment's "Processed" at the top would make this one look paid.
    if (submitted && !submitted.isEarlier) return STAGE_STATUS[progress.stage];
    return secondsLeft === 0 ? QUOTE_EXPIRED : STATUSES[view.standing.state];
  }

  function decision(): VNode {
    if (view.phase !== "known") return <UnansweredNotice view={view} noun="payment" recheck={recheck} />;
    const { cancel } = tools;
    if (!isPending) {
      // A draft that has lapsed is refused as an unknown key, which tells a person less than the notice below.
      const isTelling = view.setback?.reason && !view.setback.reason.includes("idempotency key");
      return (
        <>
          {view.standing.state === "expired" && isTelling && <SetbackNotice setback={view.setback} />}
          {submitted && view.setback?.action === "cancel" && (
            <Notice tone="warning" title="Too late to cancel">
              It had already been submitted. Only the Sokin portal can reject one that awaits approval.
            </Notice>
          )}
          <Outcome standing={view.standing} review={review} />
          {submitted && (
            <Timeline {...{ submitted, progress }} quoteExpiresAt={submitted.isEarlier ? null : quoteExpiresAt} />
          )}
        </>
      );
    }
    return (
      <>
        <SetbackNotice setback={view.setback} />
        {secondsLeft === 0 && (
          <Notice tone="neutral" title="This rate is no longer on offer">
            Ask the assistant to prepare the payment again for a new one.
          </Notice>
        )}
        <Buttons>
          {cancel && <Button onClick={() => act("cancel", () => cancelDraft(host, cancel, key))}>Cancel</Button>}
          <Button
            primary
            disabled={secondsLeft === 0}
            onClick={() => act("submit", () => submit(host, tools, key, draft))}
          >
            Approve
          </Button>
        </Buttons>
        {secondsLeft !== 0 && (
          <SmallPrint>
            Sent at once, unless your rules also require approval in the Sokin portal
            {review.quote && ", which must come before the rate expires"}.
          </SmallPrint>
        )}
      </>
    );
  }

  return (
    <Card title={review.buyCurrency ? "FX payment" : "Payment"} status={status()} sample={sampleData}>
      <Summary review={review} />
      {!submitted?.isEarlier && <Breakdown review={review} />}
      {(isPending || !standing) && <Cautions {...review} />}
      {Boolean(secondsLeft) && (
        <Countdown seconds={secondsLeft ?? 0} from={review.quoteCreatedAt} until={quoteExpiresAt} />
      )}
      <Decision>{decision()}</Decision>
    </Card>
  );
}

/** Why there is nothing to approve. */
function Outcome({ standing, review }: { standing: Standing; review: Review }): VNode | null {
  switch (standing.state) {
    case "in_flight":
      return <UnknownNotice noun="payment" />;
    case "submitted":
      return standing.isEarlier ? (
        <Notice
          tone="warning"
          title={`An identical payment was submitted ${standing.at ? `on ${dateTime(standing.at)}` : "earlier"}`}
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
      return (
        <Notice tone="bad" title="Sokin would not accept this payment">
          <Outside text={review.validation.failureReason ?? "No reason was given"} />
        </Notice>
      );
    default:
      return null;
  }
}
