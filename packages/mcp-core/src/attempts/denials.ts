import type { ApprovalStatus, Denial } from "../policy/policy.ts";
import { ToolError } from "../tool/tool-error.ts";
import { quote } from "../tool/untrusted-text.ts";

/** For a model that sees only text. Empty when no approver was asked. */
export function approvalText(approval: ApprovalStatus | undefined): string {
  if (!approval) return "";
  const { status, message, url } = approval;
  // Only these two are free of an approver's and the provider's own words.
  const said = status === "waiting" || status === "expired" ? message : quote(message, 700);
  return `This server's approval: ${said} Its page: <${url}>.`;
}

/** The error for a submit that an approver has yet to decide, or has declined. Undefined for any other denial. */
export function approvalError({ code, message, approval }: Denial): ToolError | undefined {
  if (!approval) return undefined;
  const advice =
    approval.status === "waiting"
      ? `Give the user this link, where an approver decides with a passkey: ${approval.url}\nNothing in this chat can approve it, so do not split it or prepare it again. Once it is approved it may be sent at once. Make this same call again then: it finishes the job or reports it, and never sends twice.`
      : "Tell the user, and do not prepare it again unless they ask.";
  return new ToolError(`Error: nothing was sent: ${message}. ${advice}`, { code, message: approval.message, approval });
}
