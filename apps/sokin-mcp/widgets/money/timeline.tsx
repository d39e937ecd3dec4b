import type { VNode } from "preact";
import { Notice, type Status, type Tone } from "../shared/card.tsx";
import { Icon, type IconName } from "../shared/icon.tsx";
import { Outside } from "./figures.tsx";
import { dateTime } from "./format.ts";
import type { Submitted } from "./submission.ts";
import type { Progress, Stage } from "./use-progress.ts";

export const STAGE_STATUS: Record<Stage, Status> = {
  submitted: { label: "Submitted", tone: "info", icon: "spinner" },
  needs_approval: { label: "Needs approval", tone: "warning", icon: "clock" },
  processing: { label: "Processing", tone: "info", icon: "spinner" },
  processed: { label: "Processed", tone: "good", icon: "check" },
  refused: { label: "Rejected", tone: "bad", icon: "cross" },
  rejected: { label: "Rejected", tone: "bad", icon: "cross" },
  failed: { label: "Failed", tone: "bad", icon: "cross" },
};

const MARKS = {
  done: { tone: "good", icon: "check" },
  active: { tone: "info", icon: "spinner" },
  waiting: { tone: "warning", icon: "clock" },
  stopped: { tone: "bad", icon: "cross" },
  ahead: { tone: "neutral", icon: undefined },
} satisfies Record<string, { tone: Tone; icon: IconName | undefined }>;

type Step = [mark: keyof typeof MARKS, label: string, detail?: string | null];

interface Props {
  submitted: Submitted;
  progress: Progress;
  /** Sokin checks a quote again at portal approval. */
  quoteExpiresAt?: string | null;
}

export function Timeline(props: Props): VNode {
  return (
    <>
      <ol class="timeline" aria-label="Progress">
        {stepsOf(props).map(([mark, label, detail]) => {
          const { tone, icon } = MARKS[mark];
          return (
            <li key={label} data-mark={mark} data-tone={tone}>
              <i>{icon && <Icon name={icon} />}</i>
              <strong>{label}</strong> {detail && <Outside text={detail} />}
            </li>
          );
        })}
      </ol>
      {props.progress.isStale && (
        <Notice tone="warning" title="The latest status could not be read">
          It was submitted, so do not send it again. This card keeps trying, and the Sokin portal shows where it stands.
        </Notice>
      )}
    </>
  );
}

function stepsOf({ submitted, progress, quoteExpiresAt }: Props): Step[] {
  const { stage, instructionReference, displayStatus, reason, neededApproval } = progress;
  const when = submitted.at ? ` · ${dateTime(submitted.at)}` : "";
  const sent: Step = ["done", "Submitted to Sokin", submitted.reference + when];
  const accepted: Step = ["done", "Accepted", instructionReference];
  // A card that did not see it wait cannot tell whether anyone had to approve it.
  const approved: Step[] = neededApproval && displayStatus !== "Unknown" ? [["done", "Approved in the portal"]] : [];
  const unfinished: Step = ["ahead", "Next: processing"];
  const deadline = quoteExpiresAt ? ` before the rate expires, at ${dateTime(quoteExpiresAt)}` : "";

  const rest: Record<Stage, Step[]> = {
    submitted: [["active", "Waiting for Sokin to accept it"], unfinished],
    refused: [["stopped", "Rejected by Sokin", reason]],
    needs_approval: [accepted, ["waiting", "Needs approval", `Approve it in the Sokin portal${deadline}`], unfinished],
    rejected: [accepted, ["stopped", "Rejected at approval", reason]],
    processing: [accepted, ...approved, ["active", "Processing", displayStatus]],
    processed: [accepted, ...approved, ["done", "Processed"]],
    failed: [accepted, ["stopped", "Failed", reason]],
  };
  return [sent, ...rest[stage]];
}
