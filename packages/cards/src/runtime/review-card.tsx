import type { VNode } from "preact";
import * as z from "zod";
import { ActionCard, FailedActionNotice, Refusal, UNKNOWN_STATUS } from "./action-card.tsx";
import { ApprovalLink, currentWarnings, WAITING_NEWS } from "./approval.tsx";
import { Button, Buttons, Card, Notice, SmallPrint, type Status } from "./card.tsx";
import { Amount, Row, Rows, UntrustedText } from "./figures.tsx";
import { Holds, useTicks } from "./holds.tsx";
import type { Host, Reply } from "./host.ts";
import type { CardProps } from "./mount.tsx";
import { UNKNOWN_NEWS, useModelContext } from "./use-model-context.ts";
import { type FailedAction, useServerState } from "./use-server-state.ts";
import { WithToolResult } from "./with-tool-result.tsx";

const TITLE = "Review";

interface Look extends Status {
  /** For the person. */
  says?: string;
  /** For the model. */
  news?: string;
  /** Nothing in the review came about, or will. */
  isVoid?: boolean;
}

const LOOKS = {
  preview: { label: "Awaiting your decision", tone: "info" },
  completed: { label: "Done", tone: "good", icon: "check", says: "This is done.", news: "was confirmed and is done." },
  submitted: {
    label: "Sent",
    tone: "info",
    icon: "check",
    says: "This was accepted, and is not complete yet.",
    news: "was confirmed and accepted, and is not complete yet. Do not send it again.",
  },
  rejected: {
    label: "Rejected",
    tone: "bad",
    icon: "alert",
    says: "This did not go through.",
    news: "was rejected.",
    isVoid: true,
  },
  duplicate: {
    label: "Already sent",
    tone: "warning",
    icon: "alert",
    says: "The same thing was already sent, so this one was not. Your assistant has its details.",
    news: "was not sent, because the same thing had been sent before.",
    isVoid: true,
  },
  in_progress: { label: "Sending", tone: "info", icon: "spinner", says: "This is being sent.", news: UNKNOWN_NEWS },
  unknown: {
    ...UNKNOWN_STATUS,
    says: "No answer came back, so this may have gone through. Do not start another until you know.",
    news: UNKNOWN_NEWS,
  },
  cancelled: {
    label: "Cancelled",
    tone: "neutral",
    says: "Nothing was sent.",
    news: "was cancelled by the user.",
    isVoid: true,
  },
  closed: {
    label: "Out of date",
    tone: "neutral",
    says: "Nothing was sent. Ask your assistant for a new review.",
    news: "is out of date and was not sent. It needs a new preview.",
    isVoid: true,
  },
  no_record: {
    label: "No record",
    tone: "warning",
    icon: "alert",
    says: "This review has lapsed, or is not on record. Check whether it was done before you ask for another.",
  },
} satisfies Record<string, Look>;

/** For a review that is with an approver. */
const APPROVAL_LOOKS: Record<string, Look> = {
  waiting: { label: "Awaiting an approver", tone: "info", news: WAITING_NEWS },
  approved: { label: "Approved, not sent", tone: "info" },
  declined: {
    label: "Declined",
    tone: "bad",
    icon: "cross",
    news: "was declined by an approver. Do not preview it again unless the user asks.",
    isVoid: true,
  },
};

const status = z.enum(Object.keys(LOOKS) as (keyof typeof LOOKS)[]);
const called = z.object({ status, confirmationKey: z.string().optional(), sampleData: z.boolean().optional() });
const state = z.object({
  status,
  tool: z.string().optional(),
  reference: z.string().optional(),
  note: z.string().optional(),
  link: z.string().optional(),
  approval: z.object({ url: z.string(), status: z.string(), message: z.string() }).optional(),
  review: z
    .object({
      title: z.string(),
      amount: z.object({ value: z.string(), currency: z.string().optional() }).optional(),
      rows: z.array(z.object({ label: z.string(), value: z.string() })),
      warnings: z.array(z.object({ code: z.string(), message: z.string() })),
      holds: z.array(z.object({ id: z.string(), message: z.string() })),
    })
    .optional(),
});
type State = z.output<typeof state>;

const lookOf = ({ status, approval }: State): Look => APPROVAL_LOOKS[approval?.status ?? ""] ?? LOOKS[status];

interface Server {
  /** As people write it. */
  provider: string;
  /** What the server gave `reviewTools`. */
  prefix?: string;
}

/** The whole card for any two-step tool of mcp-core's. All that it shows is the server's stored review. */
export function ReviewCard({ provider, prefix = "", ...props }: CardProps & Server): VNode {
  const { host, input, result } = props;
  const given = input?.confirmation_key;
  const draw = (key: string, sample?: boolean): VNode => (
    <StoredReview key={key} {...{ host, input, provider, prefix, sample }} confirmationKey={key} />
  );
  // A confirming call that failed or went unanswered may still have acted, so only the server can say.
  if (typeof given === "string" && given && (result || props.cancelled))
    return draw(given, called.safeParse(result?.structuredContent).data?.sampleData);
  return (
    <WithToolResult {...props} title={TITLE} schema={called} caution="Ask your assistant where this stands.">
      {({ status, confirmationKey, sampleData }) =>
        confirmationKey ? (
          draw(confirmationKey, sampleData)
        ) : (
          <Card title={TITLE} status={LOOKS[status]} sample={sampleData}>
            <Outcome latest={{ status }} host={host} />
          </Card>
        )
      }
    </WithToolResult>
  );
}

function StoredReview(
  props: Required<Server> & Pick<CardProps, "host" | "input"> & { confirmationKey: string; sample?: boolean },
): VNode {
  const { host, input, provider, prefix, confirmationKey: confirmation_key, sample } = props;
  const ask = (tool: string): Promise<Reply<State>> => host.call(prefix + tool, { confirmation_key }, state);
  const server = useServerState<State>({
    check: () => ask("get_review"),
    isUnresolved: ({ status }) => ["submitted", "in_progress", "unknown"].includes(status),
    isOpen: ({ status }) => status === "preview",
    hasActed: ({ status }, before) => status !== before.status && status !== "in_progress",
  });
  const { latest } = server.view;
  const review = latest?.review;
  const holds = review?.holds ?? [];
  const ticks = useTicks(holds);
  const look = latest && lookOf(latest);
  const isOpen = latest?.status === "preview" && !look?.isVoid;
  // A freeze is made with no review.
  const caption = review?.amount ? "As reviewed" : "As requested";
  const details = latest?.reference && " For its details, call the tool again with that key, which sends nothing more.";
  useModelContext(
    host,
    `The action with confirmation_key="${confirmation_key}"`,
    look?.news && look.news + (details || ""),
    sample,
  );

  // It repeats the call that made the review, so that a host's own prompt shows the action and not only a key.
  const confirm = ({ tool = "" }: State): void =>
    server.act("submit", async () => {
      const acknowledge = holds.length > 0 ? ticks.ticked : undefined;
      const reply = await host.call(tool, { ...input, confirmation_key, acknowledge }, called);
      return reply.ok ? ask("get_review") : reply;
    });

  function decision(known: State, failed?: FailedAction): VNode {
    if (known.approval?.status === "declined")
      return <Refusal title="An approver said no" reason={known.approval.message} />;
    if (known.status !== "preview") {
      return (
        <>
          {known.status === "closed" && <FailedActionNotice failed={failed} />}
          <Outcome latest={known} host={host} />
          {known.status === "unknown" && input && (
            <>
              <Button onClick={() => confirm(known)}>Try again</Button>
              <SmallPrint>Trying again on this card cannot send it twice.</SmallPrint>
            </>
          )}
        </>
      );
    }
    const { approval } = known;
    const isWaiting = approval?.status === "waiting";
    return (
      <>
        {approval && (
          <Notice tone="info">
            <UntrustedText text={approval.message} />
          </Notice>
        )}
        {!isWaiting && <FailedActionNotice failed={failed} />}
        <Buttons>
          <Button onClick={() => server.act("cancel", () => ask("cancel_review"))}>Cancel</Button>
          {isWaiting ? (
            <Button primary onClick={() => host.openLink(approval.url)}>
              Open approval page
            </Button>
          ) : (
            <Button primary disabled={!input || !ticks.isComplete} onClick={() => confirm(known)}>
              Confirm
            </Button>
          )}
        </Buttons>
        {isWaiting ? (
          <ApprovalLink url={approval.url} />
        ) : (
          <SmallPrint>
            {input ? `Nothing has been sent to ${provider}.` : "To confirm this, tell your assistant."}
          </SmallPrint>
        )}
      </>
    );
  }

  return (
    <ActionCard
      {...{ provider, sample, server, decision }}
      title={review?.title ?? TITLE}
      noun="request"
      status={lookOf}
    >
      {review?.amount && <Amount value={review.amount.value} currency={review.amount.currency} isVoid={look?.isVoid} />}
      {review && !isOpen && <h2 class="caption">{look?.isVoid ? `${caption}, and not carried out` : caption}</h2>}
      {review && (
        <Rows>
          {review.rows.map(({ label, value }) => (
            <Row key={label} label={label}>
              <UntrustedText text={value} />
            </Row>
          ))}
        </Rows>
      )}
      {isOpen && (
        <div class="cautions">
          {currentWarnings(review?.warnings, latest.approval).map(({ message }) => (
            <Notice key={message} tone="warning">
              <UntrustedText text={message} />
            </Notice>
          ))}
          <Holds legend="Tick each box to go on" holds={holds} ticks={ticks} disabled={server.view.phase !== "known"} />
        </div>
      )}
    </ActionCard>
  );
}

function Outcome({ latest: { status, note, link }, host }: { latest: State; host: Host }): VNode {
  const { tone, says }: Look = LOOKS[status];
  return (
    <>
      <Notice tone={tone} title={note ? says : undefined}>
        <UntrustedText text={note ?? says ?? ""} />
      </Notice>
      {link?.startsWith("https://") && <Button onClick={() => host.openLink(link)}>Open page</Button>}
    </>
  );
}
