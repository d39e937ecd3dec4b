import type { VNode } from "preact";
import * as z from "zod";
import { Button, Notice, SmallPrint, type Status } from "./card.tsx";
import { UntrustedText } from "./figures.tsx";
import type { Host } from "./host.ts";

/** A status answer's `approval`: where an action stands with a person who decides on a page outside the chat. */
export const approvalField = z
  .object({
    url: z.string(),
    status: z.enum(["waiting", "approved", "declined", "expired", "cancelled"]),
    message: z.string(),
  })
  .optional();
export type Approval = NonNullable<z.output<typeof approvalField>>;

export const WAITING_NEWS = "waits for an approver, whose link is on the card. Do not split it or prepare it again.";

/** A request that was withdrawn says nothing of the action, so it has no entry. */
const STANDINGS: Partial<Record<Approval["status"], { status: Status; news: string }>> = {
  waiting: {
    status: { label: "Waiting for approval", tone: "warning", icon: "clock" },
    news: WAITING_NEWS,
  },
  approved: {
    status: { label: "Approved, not sent", tone: "info" },
    news: "was approved by an approver, and is not known to have been sent yet.",
  },
  declined: {
    status: { label: "Declined", tone: "bad", icon: "cross" },
    news: "was declined by an approver. Do not prepare it again unless the user asks.",
  },
  expired: {
    status: { label: "Approval expired", tone: "neutral", icon: "clock" },
    news: "expired while it waited for an approver, and was closed.",
  },
};

/** The status to show, and the news for the model, of an action that has not been sent. */
export const standingOf = (approval: Approval | undefined): { status: Status; news: string } | undefined =>
  approval && STANDINGS[approval.status];

/** Whether it may be sent at any moment, with nobody pressing anything on the card. */
export const isWithApprover = (approval: Approval | undefined): boolean =>
  approval?.status === "waiting" || approval?.status === "approved";

export function ApprovalNotice({ host, approval }: { host: Host; approval: Approval | undefined }): VNode | null {
  const standing = standingOf(approval);
  if (!approval || !standing) return null;
  return (
    <>
      <Notice tone={standing.status.tone}>
        <UntrustedText text={approval.message} />
      </Notice>
      {approval.status === "waiting" && (
        <>
          <Button primary onClick={() => host.openLink(approval.url)}>
            Open the approval page
          </Button>
          <ApprovalLink url={approval.url} />
        </>
      )}
    </>
  );
}

/** A host may refuse to open links, and the approver may be someone else. */
export function ApprovalLink({ url }: { url: string }): VNode {
  return (
    <SmallPrint>
      Or pass this on to an approver: <span class="copyable">{url}</span>
    </SmallPrint>
  );
}

interface Warning {
  code: string;
  message: string;
}

const isForecast = ({ code }: Warning): boolean => code === "approval_needed";

const TIMINGS = new Map([
  ["approval_needed", "once an approver agrees"],
  ["approval_needed_for_some", "once an approver agrees where one is needed, and otherwise at once"],
  ["limit_exceeded", "only if it is within the limit by then"],
]);

/** When a submit will reach the provider, by the forecast among `warnings`, as words to follow "Sent". */
export function whenSent(warnings: { code?: string }[] = [], approval?: { status: string }): string {
  const forecast = warnings.map(({ code = "" }) => TIMINGS.get(code)).find(Boolean);
  return (approval?.status !== "approved" && forecast) || "at once";
}

/** A review's warnings, without its forecast of an approval once there is one to show. */
export const currentWarnings = (warnings: Warning[] = [], approval?: { status: string }): Warning[] =>
  warnings.filter((each) => !isForecast(each) || !approval || approval.status === "cancelled");
