/** What the provider's answer to one call means. Add fields of your own: the gate hands the reply back. */
export type Reply =
  /** It sent the user a code, which replaces their earlier one in this scope. */
  | { kind: "code_sent" }
  /** It made the change. `reference` is stored in the clear, for replays. */
  | { kind: "done"; reference: string }
  | { kind: "wrong_code" }
  /** The code has expired, or there is none. */
  | { kind: "no_live_code" }
  | { kind: "locked_out" }
  /** It refused before looking at or sending a code, or the request provably never left. */
  | { kind: "untouched" }
  /** It refused the change itself, and that used up the code if there was one. */
  | { kind: "rejected" }
  /** It made no change, and may have sent a code or counted a wrong one. */
  | { kind: "unrecognised" }
  /** It may have made the change. */
  | { kind: "unknown" };

/** What a search for a change of unknown outcome showed. Only a complete search can say `absent`. */
export type Finding = { kind: "found"; reference: string } | { kind: "absent" } | { kind: "unreadable" };

/** A refusal that passes with time. `retryAt` is in epoch milliseconds, by the store's clock. */
export interface Wait {
  kind: "refused";
  /**
   * - `in_flight`: this change is being sent.
   * - `busy`: another of the user's changes is being sent.
   * - `unresolved`: this change may have been made, and it is too early to search for it.
   * - `too_many_codes`, `paused`, `budget_spent`: see `Limits`.
   * - `locked_out`: the provider has blocked the user.
   */
  reason: "in_flight" | "busy" | "unresolved" | "too_many_codes" | "paused" | "budget_spent" | "locked_out";
  retryAt: number;
}

/** A refusal that waiting does not cure. */
export interface Denial {
  kind: "refused";
  /**
   * - `malformed_code`: the code does not fit `codePattern`.
   * - `no_challenge`: no live code was triggered for this exact draft.
   * - `superseded`: one was, and a later trigger replaced it or may have.
   * - `dead_code`: this code was wrong before, or has been used.
   * - `changed`: the baseline is not what it was at the trigger.
   * - `unsearchable`: this change may have been made, and the search for it failed.
   */
  reason: "malformed_code" | "no_challenge" | "superseded" | "dead_code" | "changed" | "unsearchable";
}

/** Nothing was sent. */
export type Refusal = Wait | Denial;

/** The change was made earlier, so nothing was sent. */
export interface Replay {
  kind: "replayed";
  reference: string;
  /** True when this call's search is what found it. */
  reconciled: boolean;
}

/** The provider was called once. */
export interface Sent<R extends Reply = Reply> {
  kind: "sent";
  reply: R;
  /** Whose live code a `code_sent` replaced. */
  replaced: "none" | "same_draft" | "other_draft";
  /** Set when no further code will be forwarded for now. */
  wait?: Wait;
  /** False when the gate could not take the reply in. A code that was sent then cannot be redeemed. */
  recorded: boolean;
}

/** The result of `trigger` or `redeem`. */
export type Outcome<R extends Reply = Reply> = Refusal | Replay | Sent<R>;
