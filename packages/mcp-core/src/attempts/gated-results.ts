import type { PrepareOutcome, SubmitOutcome, SubmittedDraft } from "@fintech-mcp/draft-gate";
import { z } from "zod";
import type { ToolResult } from "../tool/define-tool.ts";
import { ToolError } from "../tool/tool-error.ts";
import { inline } from "../tool/untrusted-text.ts";
import type { UpstreamError } from "../upstream/upstream-error.ts";

export const gatedOutput = z.object({
  status: z.enum(["prepared", "submitted", "already_submitted", "unknown"]),
  message: z.string().describe("What happened, and what to do next"),
  key: z.string().optional().describe("Confirms a prepared action"),
  reference: z.string().optional().describe("The provider's reference"),
});

type Data = z.output<typeof gatedOutput>;

const result = (data: Data): ToolResult<Data> => ({ text: data.message, data });

export function prepareResult(kind: string, review: string, prepared: PrepareOutcome<unknown>): ToolResult<Data> {
  if (!("draft" in prepared)) throw new ToolError("Error: this user has too many drafts. Each lapses after 24 hours.");
  if (prepared.outstanding) return unknown(kind);
  if (prepared.outcome === "duplicate" && prepared.latest) {
    return alreadySubmitted(kind, prepared.latest, " If the user wants another, prepare it with that as repeatOf.");
  }
  const { key } = prepared.draft;
  const message = `For the user to review: ${review}\nNothing has been sent. If they agree, call confirm_${kind} with the key ${key}.`;
  return result({ status: "prepared", message, key });
}

export function confirmResult(
  kind: string,
  answer: SubmitOutcome<unknown, unknown, UpstreamError, never>,
): ToolResult<Data> {
  switch (answer.outcome) {
    case "submitted": {
      const { reference } = answer;
      return result({ status: "submitted", message: `The ${kind} was submitted as ${inline(reference)}.`, reference });
    }
    case "replayed":
      return alreadySubmitted(kind, answer.draft);
    case "duplicate":
      return alreadySubmitted(kind, answer.earlier);
    case "in_flight":
    case "unknown":
      return unknown(kind);
    case "rejected":
      throw answer.failure;
    case "mismatch":
      throw new ToolError("Error: these arguments are not the ones reviewed under this key. This call sent nothing.");
    case "unknown_key":
    case "closed":
    case "refused":
    case "withheld":
      throw new ToolError(`Error: this key is unknown or has lapsed. This call sent nothing. Call prepare_${kind}.`);
  }
}

function alreadySubmitted(kind: string, { submission }: SubmittedDraft<unknown>, advice = ""): ToolResult<Data> {
  const { reference } = submission;
  const message = `This ${kind} was already submitted as ${inline(reference)}, and was not sent again.${advice}`;
  return result({ status: "already_submitted", message, reference });
}

function unknown(kind: string): ToolResult<Data> {
  const message = `An attempt at this ${kind} may have gone through, and it will not be sent again. Do not report it as done or as failed, and do not work around it with other arguments. If this lasts, the server's operator must resolve it.`;
  return result({ status: "unknown", message });
}
