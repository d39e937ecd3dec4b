import type { VNode } from "preact";
import { Delivered } from "../money/delivered.tsx";
import { money } from "../money/format.ts";
import {
  type Action,
  SetbackNotice,
  UNKNOWN_STATUS,
  UnansweredNotice,
  unansweredStatus,
} from "../money/unanswered.tsx";
import { useModelContext } from "../money/use-model-context.ts";
import { useStanding } from "../money/use-standing.ts";
import { Button, Buttons, Card, Decision, Notice, SmallPrint, type Status } from "../shared/card.tsx";
import type { Host } from "../shared/host.ts";
import { mountCard } from "../shared/mount.tsx";
import { type Batch, batchSchema, cancelBatch, checkBatch, isMoving, submitBatch } from "./batch.ts";
import { Headline, Notes, PaymentList, Totals, tally } from "./details.tsx";

const TITLE = "Payment batch";

const STATUSES: Record<Exclude<Batch["state"], "finished">, Status> = {
  refused: { label: "Cannot be sent", tone: "bad", icon: "cross" },
  checking: { label: "Partly checked", tone: "neutral", icon: "clock" },
  ready: { label: "Ready to approve", tone: "info" },
  unfinished: { label: "Not all sent", tone: "warning", icon: "alert" },
  cancelled: { label: "Cancelled", tone: "neutral" },
  closed: { label: "Nothing to approve", tone: "neutral" },
};

function statusOf({ state, counts, rows }: Batch): Status {
  if (counts.unknown) return UNKNOWN_STATUS;
  if (state !== "finished") return STATUSES[state];
  // A row that was left out may be this month's rent, taken for last month's, so it must not pass for paid.
  if (counts.paid === rows.length) return { label: "All paid", tone: "good", icon: "check" };
  if (counts.awaiting_approval) return { label: "Needs approval", tone: "warning", icon: "clock" };
  if (counts.submitted) return { label: "Submitted", tone: "info" };
  return { label: counts.paid ? "Partly paid" : "None paid", tone: "warning", icon: "alert" };
}

function newsOf(batch: Batch): string | undefined {
  const { state, counts } = batch;
  if (state !== "unfinished" && state !== "finished" && state !== "cancelled") return undefined;
  const unknown = counts.unknown ? " Do not report unknown rows as made or as failed, or prepare them again." : "";
  return `was ${state === "cancelled" ? state : "approved"}. Its rows: ${tally(batch)}. Only paid rows have been paid.${unknown}`;
}

function BatchCard({ host, delivered }: { host: Host; delivered: Batch }): VNode {
  const { view, recheck, act } = useStanding<Batch, Action>({
    check: () => checkBatch(host, delivered),
    isUnresolved: isMoving,
  });
  const batch = view.standing ?? delivered;
  const { batchId, reviewed, currency, account, counts, state, sampleData } = batch;
  const sum = reviewed ? ` of ${money(reviewed.amount, currency)}` : "";
  const news = view.phase === "known" ? newsOf(batch) : undefined;
  useModelContext(host, `The batch ${batchId}${sum} from ${account}`, news, sampleData);

  function decision(): VNode {
    if (view.phase !== "known") return <UnansweredNotice view={view} noun="batch" recheck={recheck} />;
    if (state === "checking" || !counts.pending) return <Outcome batch={batch} />;
    const isFirst = state === "ready";
    return (
      <>
        <SetbackNotice setback={isFirst || view.setback?.reason ? view.setback : undefined} />
        {(!isFirst || counts.pending !== reviewed?.count) && <Outcome batch={batch} />}
        <Buttons>
          <Button onClick={() => act("cancel", () => cancelBatch(host, batch))}>
            {isFirst ? "Cancel" : "Cancel rest"}
          </Button>
          <Button primary onClick={() => act("submit", () => submitBatch(host, batch))}>
            {isFirst ? `Approve ${counts.pending}` : `Send ${counts.pending} more`}
          </Button>
        </Buttons>
        <SmallPrint>
          Each is a separate payment, so some can go while others fail. Sent at once, unless your rules also require
          approval in the Sokin portal.
        </SmallPrint>
      </>
    );
  }

  return (
    <Card title={TITLE} status={view.phase === "known" ? statusOf(batch) : unansweredStatus(view)} sample={sampleData}>
      <Headline batch={batch} />
      <PaymentList batch={batch} />
      <Totals batch={batch} />
      <Notes batch={batch} />
      <Decision>{decision()}</Decision>
    </Card>
  );
}

function Outcome({ batch }: { batch: Batch }): VNode {
  const { state, counts } = batch;
  if (state === "refused") {
    return (
      <Notice tone="neutral" title="Nothing was sent">
        Put these right with the assistant, and the whole batch comes back for review.
      </Notice>
    );
  }
  const advice = [
    state === "checking" && "Ask the assistant to finish checking it.",
    counts.unknown &&
      "Do not pay the unknown ones another way. This card keeps looking for them, and the assistant can retry them safely.",
    counts.awaiting_approval && "Those awaiting approval are paid once approved in the Sokin portal.",
    counts.submitted && "Submitted payments are not paid yet.",
    state === "cancelled" && "Closed payments were not sent, and can no longer be approved.",
  ];
  return (
    <Notice tone={statusOf(batch).tone} title={tally(batch)}>
      {advice.filter(Boolean).join(" ")}
    </Notice>
  );
}

mountCard("batch-review", (props) => (
  <Delivered
    {...props}
    title={TITLE}
    schema={batchSchema}
    tool="create_payment_batch"
    caution="Loading them again sends no money, and payments that were already submitted are left out."
  >
    {(batch) => <BatchCard key={batch.batchId} host={props.host} delivered={batch} />}
  </Delivered>
));
