import type { Screen, Screening } from "@fintech-mcp/draft-gate";
import type { ApprovalStatus, Denial } from "./policy.ts";
import type { Review, Warning } from "./review.ts";

/** A call of a tool that carries a write on, once a person has approved it. */
export interface Resume {
  tool: string;
  arguments: Record<string, unknown>;
}

/** A write that has no draft, because the provider confirms it with a code. */
export interface Change {
  review: Review;
  /** JSON that is equal for the same change to the same record, and for no other. It is stored only as a keyed hash. */
  identity: unknown;
  /** Present when it changes where a payee's money goes: the new details in full, for an approver. */
  bankDetails?: BankDetail[];
  resume?: Resume;
}

export interface BankDetail {
  label: string;
  value: string;
}

export type Ruling = Pick<Screening<unknown, Denial>, "refusal" | "shares" | "onPass" | "onRefusal">;

/**
 * Rules that need the gate's own records, such as limits and approval. `atPrepare` and `atSubmit` run
 * inside the gate's atomic steps, so they must be pure.
 */
export interface Overseer<Context> {
  atPrepare(
    context: Context,
    screen: Screen<unknown>,
    review: Review,
  ): Pick<Ruling, "refusal" | "onPass"> & { warnings?: Warning[] };
  atSubmit(context: Context, screen: Screen<unknown>, review: Review, mode: "first" | "recovery"): Ruling;
  /** Told of a refusal by `atSubmit`, once its step is stored. It never rejects. */
  refused(context: Context, denial: Denial, review: Review, key: string): Promise<void>;
  /** What a submit of all these rows of one batch would meet. */
  forecastBatch(context: Context, keys: string[]): Promise<Warning[]>;
  /** Judges a batch's rows together, before any is sent. `kept` are those that `denial` keeps back. */
  clearBatch(context: Context, keys: string[], resume: Resume): Promise<{ denial: Denial; kept: string[] } | undefined>;
  clearChange(context: Context, change: Change): Promise<Denial | undefined>;
  /** Told what came of a change that was sent. It never rejects. */
  changed(
    context: Context,
    change: Change,
    outcome: "done" | "code_sent" | "unknown",
    reference?: string,
  ): Promise<void>;
  /** For one of the caller's drafts, or the rows of one batch. Undefined if no approver was asked. */
  approvalOf(context: Context, keys: string[]): Promise<ApprovalStatus | undefined>;
}
