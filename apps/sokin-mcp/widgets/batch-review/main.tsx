import {
  ActionCard,
  ApprovalNotice,
  Button,
  Buttons,
  type FailedAction,
  FailedActionNotice,
  Holds,
  type Host,
  money,
  Notice,
  SmallPrint,
  type Status,
  standingOf,
  UNKNOWN_STATUS,
  useModelContext,
  useServerState,
  useTicks,
  WithToolResult,
  whenSent,
} from "@fintech-mcp/cards";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { linesLabel } from "../../src/batches/batch-schema.ts";
import { mountSokinCard, RELOADING } from "../money/mount.ts";
import {
  approvalOf,
  type Batch,
  batchSchema,
  cancelBatch,
  checkBatch,
  hasActed,
  isMoving,
  submitBatch,
} from "./batch.ts";
import { Columns, Headline, Notes, PaymentList, Totals, tally } from "./details.tsx";
import { selectionOf } from "./selection.ts";

const TITLE = "Payment batch";

const STATUSES: Record<Exclude<Batch["state"], "finished">, Status> = {
  refused: { label: "Cannot be sent", tone: "bad", icon: "cross" },
  checking: { label: "Partly checked", tone: "neutral", icon: "clock" },
  ready: { label: "Ready to approve", tone: "info" },
  unfinished: { label: "Not all sent", tone: "warning", icon: "alert" },
  cancelled: { label: "Cancelled", tone: "neutral" },
  closed: { label: "Nothing to approve", tone: "neutral" },
};

function status(batch: Batch): Status {
  const { state, counts, rows, submitted } = batch;
  if (counts.unknown) return UNKNOWN_STATUS;
  const approval = approvalOf(batch);
  const standing = standingOf(approval);
  // "Declined" at the top would hide rows that went earlier.
  if (standing && (approval?.status === "waiting" || !submitted?.count)) return standing.status;
  if (state !== "finished") return STATUSES[state];
  // A row that was left out may be this month's rent, taken for last month's, so it must not pass for paid.
  if (counts.paid === rows.length) return { label: "All paid", tone: "good", icon: "check" };
  if (counts.awaiting_approval) return { label: "Needs approval", tone: "warning", icon: "clock" };
  if (counts.submitted) return { label: "Submitted", tone: "info" };
  return { label: counts.paid ? "Partly paid" : "None paid", tone: "warning", icon: "alert" };
}

function newsOf(batch: Batch): string | undefined {
  const { state, counts } = batch;
  const standing = standingOf(approvalOf(batch));
  if (standing && !batch.submitted?.count && !counts.unknown) return standing.news;
  if (state !== "unfinished" && state !== "finished" && state !== "cancelled") return undefined;
  const unknown = counts.unknown ? " Do not report unknown rows as made or as failed, or prepare them again." : "";
  return `was ${state === "cancelled" ? state : "approved"}. Its rows: ${tally(batch)}. Only paid rows have been paid.${unknown}`;
}

function BatchCard({
  host,
  delivered,
  children,
}: {
  host: Host;
  delivered: Batch;
  children?: ComponentChildren;
}): VNode {
  const server = useServerState({
    check: () => checkBatch(host, delivered),
    isUnresolved: isMoving,
    isOpen: ({ counts }) => Boolean(counts.pending),
    hasActed,
  });
  const { view, act } = server;
  const batch = view.latest ?? delivered;
  const { batchId, reviewed, currency, account, counts, state, sampleData } = batch;
  const approval = approvalOf(batch);
  const isWaiting = approval?.status === "waiting";
  // Rows that were declined stay pending, and can never be sent.
  const isDeclined = approval?.status === "declined";
  const holds = (!isDeclined && batch.holds?.map((hold) => ({ ...hold, scope: linesLabel(hold.lines) }))) || [];
  const ticks = useTicks(holds);
  const selection = isDeclined ? undefined : selectionOf(batch, ticks.ticked);
  const sum = reviewed ? ` of ${money(reviewed.amount, currency)}` : "";
  const news = view.phase === "known" ? newsOf(batch) : undefined;
  useModelContext(host, `The batch ${batchId}${sum} from ${account}`, news, sampleData);

  function decision(_latest: Batch, failed?: FailedAction): VNode {
    const notice = <ApprovalNotice {...{ host, approval }} />;
    if (!selection)
      return (
        <>
          {notice}
          <Outcome batch={batch} />
        </>
      );
    const isFirst = state === "ready";
    const cancel = (
      <Button onClick={() => act("cancel", () => cancelBatch(host, batch))}>
        {isFirst ? "Cancel" : "Cancel rest"}
      </Button>
    );
    if (isWaiting)
      return (
        <>
          <FailedActionNotice approval={approval} failed={failed} />
          {notice}
          {cancel}
        </>
      );
    const [going, held] = [selection.totals.count, selection.heldLines.length];
    const send = isFirst ? `${approval?.status === "approved" ? "Send" : "Approve"} ${going}` : `Send ${going} more`;
    return (
      <>
        <FailedActionNotice approval={approval} failed={isFirst || failed?.reason ? failed : undefined} />
        {(!isFirst || counts.pending !== reviewed?.count) && <Outcome batch={batch} />}
        {notice}
        <Buttons>
          {cancel}
          <Button
            primary
            disabled={going === 0}
            onClick={() => act("submit", () => submitBatch(host, batch, ticks.ticked))}
          >
            <span>
              {send}
              {held > 0 && ","}
            </span>{" "}
            {held > 0 && <span>hold {held}</span>}
          </Button>
        </Buttons>
        <SmallPrint>
          {held > 0 &&
            (ticks.isComplete
              ? "Send these, and the remaining holds are shown. "
              : "A held payment stays out until its boxes are ticked. ")}
          Each is a separate payment, so some can go while others fail. Sent {whenSent(batch.notes)}, unless your rules
          also require approval in the Sokin portal.
        </SmallPrint>
      </>
    );
  }

  return (
    <ActionCard title={TITLE} noun="batch" provider="Sokin" sample={sampleData} {...{ server, status, decision }}>
      {children}
      <Headline {...{ batch, selection }} />
      <PaymentList {...{ batch, selection }} />
      <Totals {...{ batch, selection }} isCurrent={Boolean(view.latest) && view.phase !== "unchecked"} />
      <Notes batch={batch} />
      <Columns batch={batch} />
      <Holds
        legend="Tick each to pay its lines despite it"
        {...{ holds, ticks }}
        disabled={view.phase !== "known" || isWaiting}
      />
    </ActionCard>
  );
}

/** A file in several currencies shows one batch at a time. */
function Batches({ host, first }: { host: Host; first: Batch }): VNode {
  const batches = [first, ...(first.otherBatches ?? []).map((each) => ({ ...each, sampleData: first.sampleData }))];
  const [at, setAt] = useState(0);
  const [shown = first, next = first] = [batches[at], batches[at + 1]];
  return (
    <BatchCard key={shown.batchId} host={host} delivered={shown}>
      {batches.length > 1 && (
        <>
          <Notice tone="info" title={`Batch ${at + 1} of ${batches.length}`}>
            Each currency is approved on its own.
          </Notice>
          <Button onClick={() => setAt((at + 1) % batches.length)}>Show the {next.currency} batch</Button>
        </>
      )}
    </BatchCard>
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
    counts.submitted && "Submitted payments are not yet known to be paid.",
    state === "cancelled" && "Closed payments were not sent, and can no longer be approved.",
  ];
  return (
    <Notice tone={status(batch).tone} title={tally(batch)}>
      {advice.filter(Boolean).join(" ")}
    </Notice>
  );
}

mountSokinCard("batch-review", (props) => (
  <WithToolResult {...props} title={TITLE} schema={batchSchema} tool="create_payment_batch" {...RELOADING}>
    {(batch) => <Batches host={props.host} first={batch} />}
  </WithToolResult>
));
