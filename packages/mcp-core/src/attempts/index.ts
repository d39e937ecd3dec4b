export type {
  CloseReason,
  Draft,
  History,
  Outcome,
  OwnDraft,
  Reservation,
  Sighting,
  SlotAddress,
  SlotStatus,
  Subject,
  SubmittedDraft,
  Verdict,
} from "@fintech-mcp/draft-gate";
export { CLOCK_SKEW_MS } from "@fintech-mcp/draft-gate";
export type { Finding, Refusal, Replay, Reply, Sent } from "@fintech-mcp/otp-gate";
export { DEFAULT_PORT } from "../app/define-app.ts";
export { createSealer, type Sealer } from "../oauth/sealer.ts";
export type { BankDetail, Change, Overseer, Resume, Ruling } from "../policy/overseer.ts";
export type { ApprovalStatus, Denial, Policy } from "../policy/policy.ts";
export type { Amount, Hold, Review, ReviewFacts, Term, Warning } from "../policy/review.ts";
export { storeFailureText } from "../store/store-problem.ts";
export { attemptsCommand } from "./attempts-command.ts";
export { auditGate, type DescribeDraft } from "./audit-gate.ts";
export { auditDenial, reviewFor } from "./authorise.ts";
export { type CallBudget, callBudget, type Stop } from "./call-budget.ts";
export { CODE_LIFE_MS, type CodedWrite, type CodedWrites, codedWrites } from "./coded-write.ts";
export { approvalError, approvalText } from "./denials.ts";
export { type GateContext, gateStore, startGate } from "./gate-store.ts";
export { defineGatedWrite, type GatedWrite } from "./gated-write.ts";
export {
  acknowledgeInput,
  type Concern,
  type Held,
  holdsData,
  holdsOf,
  holdsText,
  type Survey,
  warningsOf,
} from "./holds.ts";
export { nothingSent, type Voice } from "./nothing-sent.ts";
export type { Denied } from "./oversee.ts";
export { reviewTools } from "./review-tools.ts";
export { invoiceOf, type PastPayment } from "./same-invoice.ts";
export { contextOfGrant, grantSubmitter, resumeForGrant } from "./submit-for-grant.ts";
export { defineTwoStepTool, STATUSES, type TwoStepDefinition, type TwoStepTool } from "./two-step-tool.ts";
export {
  notPreviewed,
  type Objection,
  type Progress,
  type Step,
  type TwoStepRules,
  type TwoSteps,
  twoSteps,
} from "./two-steps.ts";
export {
  type Drafts,
  type LookBackResult,
  openDrafts,
  type Prepared,
  type Submitted,
  type WritePath,
  type WriteProposal,
  type WriteRules,
} from "./write-path.ts";
