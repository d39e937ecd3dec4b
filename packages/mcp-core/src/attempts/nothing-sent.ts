import type { Denial } from "../policy/policy.ts";
import { UpstreamError } from "../provider/upstream-error.ts";
import { storeFailureText } from "../store/store-problem.ts";
import { ToolError } from "../tool/tool-error.ts";
import { sentences } from "../tool/wording.ts";
import { summaryOf } from "./audit-gate.ts";
import { approvalError } from "./denials.ts";
import { type Held, holdsText } from "./holds.ts";
import type { Submitted } from "./write-path.ts";

/** A submit that certainly did nothing. */
export type Unsent<Details> = Exclude<
  Submitted<Details, unknown, unknown>,
  { outcome: "submitted" | "replayed" | "duplicate" | "in_flight" | "unknown" }
>;

/** An app's own words in the refusals of its writes. */
export interface Voice {
  provider: string;
  /** Closes each refusal. Default: `This call sent nothing.` */
  assurance?: string;
  /** Refusals that the app's dialect reports in a form of its own, and that must reach it as they are. */
  leavesToDialect?(error: UpstreamError): boolean;
  /** The provider's reason for refusing a request, as inert text. */
  reasonFor?(error: UpstreamError): string | undefined;
}

/**
 * `reason` is whole sentences, and is all that a card shows a person. What only a model can use, such as the argument to
 * mend or what to tell the user, goes in `advice`.
 */
export function nothingSent(reason: string, voice: Partial<Voice> = {}, advice?: string): ToolError {
  const { assurance = "This call sent nothing." } = voice;
  return new ToolError(sentences("Error:", reason, advice, assurance), { code: "refused", message: reason });
}

/** Words a failure of the checks before a send. Left to the pipeline, it would read as an unknown outcome. */
export function beforeSending(error: unknown, voice: Voice): unknown {
  if (error instanceof ToolError || (error instanceof UpstreamError && voice.leavesToDialect?.(error))) return error;
  const { provider } = voice;
  const again = "Try the same call again shortly.";
  if (!(error instanceof UpstreamError))
    return nothingSent(`${storeFailureText(error) ?? "it failed before its request was made"}.`, voice, again);
  if (error.status === 401)
    return nothingSent(`${provider} no longer accepts this connection's credential. ${error.remedy}`, voice);
  const wait = error.retryAfterMs && `Try the same call again in ${Math.ceil(error.retryAfterMs / 1000)} seconds.`;
  const isLasting = error.isUnavailable || error.failure === "malformed";
  const unread = `${provider} could not be read for the checks before sending.`;
  return isLasting
    ? nothingSent(`${unread} Trying again is unlikely to help: tell the server's operator.`, voice)
    : nothingSent(unread, voice, wait || again);
}

/** For a submit that a last check, a hold, the policy or an approver stopped. */
export function stoppedBy(
  { reason, draftClosed }: { reason: unknown; draftClosed: boolean },
  voice?: Voice,
): ToolError {
  const { message = String(reason), holds } = reason as Partial<Held & Denial>;
  if (holds) {
    const notice = { code: "held", message: "Each hold must be ticked first." };
    return new ToolError(`Error: this call sent nothing.\n${holdsText(holds)}`, notice);
  }
  const anew = draftClosed ? "That review is closed: ask for a new one, and show it to the user." : undefined;
  return approvalError(reason as Denial) ?? nothingSent(`${message}.`, voice, anew);
}

export function refusalOf<Details>(
  answer: Unsent<Details>,
  voice: Voice,
  describe: (details: Details) => string,
): unknown {
  switch (answer.outcome) {
    case "rejected":
      return answer.failure instanceof UpstreamError && !voice.leavesToDialect?.(answer.failure)
        ? rejection(answer.failure, voice)
        : beforeSending(answer.failure, voice);
    case "not_sent":
      return beforeSending(answer.error, voice);
    case "refused":
      return stoppedBy(answer, voice);
    case "mismatch":
      return answer.used
        ? nothingSent(
            `that review was already used, for ${summaryOf(answer.used, ({ details }) => describe(details))}.`,
            voice,
            "Its confirmation_key cannot confirm anything else.",
          )
        : nothingSent(
            "these details differ from the preview.",
            voice,
            "Send the same arguments, or ask for a new preview.",
          );
    case "withheld":
    case "closed":
      return answer.outcome === "closed" && answer.reason === "cancelled"
        ? nothingSent("that preview was cancelled.", voice, "Ask for another only if the user wants one.")
        : nothingSent(
            "that preview has lapsed or is out of date.",
            voice,
            "Ask for a new one, and show it to the user.",
          );
    case "unknown_key":
      return nothingSent(
        "that review is not known, or has lapsed.",
        voice,
        "Check the confirmation_key, and whether the action was taken, before asking for a new preview.",
      );
  }
}

function rejection(error: UpstreamError, voice: Voice): ToolError {
  const { provider, reasonFor } = voice;
  const retry = "The same confirmation_key can be tried again.";
  if (error.status === undefined) return nothingSent(`${provider} could not be reached.`, voice, retry);
  if (error.status === 404)
    return nothingSent(`${provider} has no such record, or this connection may not see it.`, voice);
  const reason = reasonFor?.(error);
  return nothingSent(`${provider} refused it with status ${error.status}${reason ? `: ${reason}` : ""}.`, voice, retry);
}
