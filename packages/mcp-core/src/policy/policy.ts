import type { Review } from "./review.ts";

/** Why the write path itself stopped an action. `message` is a clause, as in "the daily limit would be passed". */
export interface Denial {
  code: string;
  message: string;
  /** Present when an approver was asked. */
  approval?: ApprovalStatus;
}

/** Where an action stands with an approver. */
export interface ApprovalStatus {
  id: string;
  url: string;
  status: "waiting" | "approved" | "declined" | "expired" | "cancelled";
  /** Whole sentences for a person, unescaped. */
  message: string;
}

/**
 * Judges every write of a server: when it is prepared, and again before each send. If it throws, nothing is sent.
 *
 * @example
 * const policy: Policy = ({ payee }) => (payee ? { code: "own_accounts", message: "payees are off" } : undefined);
 */
export type Policy = (review: Review, step: "prepare" | "submit") => Promise<Denial | undefined> | Denial | undefined;
