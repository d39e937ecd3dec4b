// Cards bundle this file too, so it imports nothing.

/** Where an instruction stands. Only `paid` and `failed` are final. */
export type Stage = "paid" | "failed" | "awaiting_approval" | "in_progress";

/** Where a request stands. An `accepted` one has become an instruction, and a `rejected` one never will. */
export type RequestStage = "processing" | "accepted" | "rejected";

/** How `get_instruction` labels an instruction that was declined. Sokin itself has no such status. */
export const REJECTED_LABEL = "Rejected";
/** The status of a request that Sokin has just taken. */
export const NEW_REQUEST_STATUS = "Created";

const STAGES = new Map<string, Stage>([
  ["Processed", "paid"],
  ["Failed", "failed"],
  [REJECTED_LABEL, "failed"],
  ["Approval Initiated", "awaiting_approval"],
]);

const REQUEST_STAGES = new Map<string, RequestStage>([
  [NEW_REQUEST_STATUS, "processing"],
  ["Accepted", "accepted"],
  ["Rejected", "rejected"],
]);

/** A status that we do not know proves nothing, so it counts as still in progress. */
export function stageOf({ displayStatus }: { displayStatus: string }): Stage {
  return STAGES.get(displayStatus) ?? "in_progress";
}

export const hasFailed = (instruction: { displayStatus: string }): boolean => stageOf(instruction) === "failed";

/** Undefined for a status that we do not know. */
export function requestStageOf({ status }: { status: string }): RequestStage | undefined {
  return REQUEST_STAGES.get(status);
}

/** What an approver said, if this is why it failed. Sokin marks a declined approval only by a prefix on the reason. */
export const rejectionIn = (failureReason: string): string | undefined =>
  /^Approval rejected: (.*)/s.exec(failureReason)?.[1];
