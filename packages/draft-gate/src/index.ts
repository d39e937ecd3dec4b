export type { GateAnswer } from "./attempt.ts";
export type {
  CloseReason,
  Draft,
  DraftState,
  GateEvent,
  Outcome,
  SendResult,
  Sighting,
  Subject,
  Submission,
  SubmittedDraft,
} from "./draft.ts";
export { createDraftGate, type DraftGate, type DraftGateOptions, type OwnDraft } from "./draft-gate.ts";
export { CLOCK_SKEW_MS, type Finding, type ResolveOutcome } from "./evidence.ts";
export type { CancelOutcome, PrepareOutcome, Proposal } from "./prepare.ts";
export type { Member, Screen, Screening, View } from "./screen.ts";
export type { Reservation, SlotAddress, SlotStatus } from "./slots.ts";
export type { History, Standing } from "./standing.ts";
export type { SubmitOutcome, SubmitRequest, Verdict } from "./submit.ts";
export type { Share } from "./tallies.ts";
