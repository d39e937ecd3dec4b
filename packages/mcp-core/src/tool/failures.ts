import { UpstreamError } from "../provider/upstream-error.ts";
import { lastingStoreProblem, storeFailureText } from "../store/store-problem.ts";
import type { Tool } from "./define-tool.ts";
import type { Dialect, Failure } from "./dialect.ts";
import { ArgumentError, ToolError } from "./tool-error.ts";
import { BUSY, type Missed } from "./turn.ts";

const UNKNOWN_OUTCOME =
  "Whether it took effect is unknown: do not report it as done or as failed, and check before trying again.";

/** Words whatever a tool threw. Only a `ToolError`'s own message ever reaches the caller. */
export function failureOf(error: unknown, tool: Tool, dialect: Dialect, providerName: string): Failure {
  if (error instanceof ArgumentError) {
    const issues = [{ path: [error.argument], message: error.problem }];
    return { kind: "invalid-arguments", issues, text: error.message, notice: error.notice };
  }
  if (error instanceof ToolError) return { kind: "refused", text: error.message, notice: error.notice };
  // A tool words its own unknown outcomes. This is the net under it: "try again" could pay twice.
  const risky = tool.annotations.destructiveHint;
  if (error instanceof UpstreamError) {
    const text = dialect.explain?.(error, tool) ?? explain(error, tool, providerName);
    return { kind: "provider", error, tool, text: risky && error.mayHaveLanded ? `${text} ${UNKNOWN_OUTCOME}` : text };
  }
  const storeProblem = lastingStoreProblem(error);
  if (storeProblem) {
    const text = `Error: this server cannot keep records. ${storeProblem} Tell the server's operator.`;
    return { kind: "internal", text: risky ? `${text} ${UNKNOWN_OUTCOME}` : text };
  }
  const advice = risky ? UNKNOWN_OUTCOME : "Try again, and tell the server's operator if it keeps happening.";
  const ofStore = storeFailureText(error);
  const cause = ofStore ? `Error: ${ofStore}.` : "Something went wrong while handling that request.";
  return { kind: "internal", text: `${cause} ${advice}` };
}

export function failureOfMissed(kind: Missed, { annotations }: Tool): Failure {
  if (kind === "busy") {
    const message = "Too many of your requests are still running. Try again in a moment.";
    return { kind, text: `Error: ${BUSY}`, notice: { code: kind, message } };
  }
  const text = `Error: this call ran out of time, so there is no result to report.${annotations.readOnlyHint ? "" : ` ${UNKNOWN_OUTCOME}`}`;
  return { kind, text, notice: { code: kind, message: "This server did not finish in time." } };
}

function explain(error: UpstreamError, tool: Tool, provider: string): string {
  const { failure, status, retryAfterMs, remedy } = error;
  if (failure === "not-sent") return `Error: ${provider} could not be reached. Try again shortly.`;
  if (failure === "timeout") return `Error: ${provider} did not answer in time.`;
  if (failure === "broken") return `Error: the connection to ${provider} broke before it answered.`;
  if (failure === "malformed")
    return `Error: ${provider} sent an answer that could not be read, so there is no result to report.`;
  if (status === 401) return `Error: ${provider} no longer accepts this connection's credential. ${remedy}`;
  if (error.isBlocked) {
    return `Error: the request was blocked on its way to ${provider}, probably by a firewall (403), so there is no result to report. Try again, and tell the server's operator if it keeps happening.`;
  }
  if (error.isUnavailable) {
    return `Error: ${provider} has no such record, or this connection may not see it. ${tool.referenceHint ?? ""}`.trim();
  }
  if (status === 429) {
    const wait = retryAfterMs === undefined ? "a minute" : `${Math.ceil(retryAfterMs / 1000)} seconds`;
    return `Error: ${provider}'s rate limit was reached. Try again in ${wait}.`;
  }
  return `Error: ${provider} answered with status ${status}, so there is no result to report.`;
}
