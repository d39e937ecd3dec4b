/**
 * - `pending`: reviewed, nothing outstanding.
 * - `claimed`: last checks are running, nothing sent.
 * - `sending`: the request may be on the wire.
 * - `unknown`: it may have landed. Only evidence ends this state.
 * - `submitted`: the provider's reference is known.
 * - `failed`: submitted, then proven to have failed.
 * - `closed`: it will never be sent.
 */
export type DraftState = "pending" | "claimed" | "sending" | "unknown" | "submitted" | "failed" | "closed";

/** `stale` means that what was reviewed no longer holds. `never_arrived` is an operator's finding. */
export type CloseReason = "expired" | "cancelled" | "superseded" | "stale" | "duplicate" | "never_arrived";

/** How a submitted action ended at the provider. */
export type Outcome = { succeeded: true } | { succeeded: false; reason: string };

/** One reviewed action. Times are epoch milliseconds on the store's clock. */
export interface Draft<Details> {
  /** A random UUID. Send it as the provider's idempotency key, and show it only to `owner`. */
  key: string;
  kind: string;
  /** Null for an action that was made elsewhere and found by a look-back. */
  owner: string | null;
  /** For the copy of a twin, the owner who sent it under its own identity. */
  madeBy?: string;
  state: DraftState;
  /** Frozen when the draft is prepared: what to send, and what the reviewer saw. */
  details: Details;
  /** A screening's account of the action for people. The gate stores it and never reads it. */
  review?: unknown;
  preparedAt: number;
  /** When it lapses if it is still pending. */
  expiresAt: number;
  /** The reference of the earlier, identical action that this one deliberately repeats. */
  repeatOf?: string;
  /** `retryAt` is the earliest that an unknown outcome may be sent again. */
  sent?: { firstAt: number; retryAt: number };
  submission?: Submission;
  outcome?: Outcome;
  closedBecause?: CloseReason;
}

/** The provider's receipt for an action. */
export interface Submission {
  reference: string;
  at: number;
  learnedFrom: "reply" | "look_back" | "operator";
}

/** A draft in the state `submitted` or `failed`. */
export type SubmittedDraft<Details> = Draft<Details> & { submission: Submission };

/** A change of state, a refused submit with any `reason` that its checks gave, or a result that the store would not take. */
export type GateEvent<Details> =
  | { type: "transition"; from: DraftState | null; draft: Draft<Details> }
  | { type: "refusal"; kind: string; key: string; outcome: string; reason?: unknown }
  | { type: "unrecorded"; draft: Draft<Details>; reference?: string; error: unknown };

/** A fault that left the provider's answer unknown is `ambiguous`. When in doubt, it is. */
export type SendResult<Receipt, Failure> =
  { result: "accepted"; reference: string; receipt: Receipt } | { result: "rejected" | "ambiguous"; failure: Failure };

/** An identical action seen in the provider's own history. */
export interface Sighting<Details> {
  reference: string;
  /** When the provider says it was made. */
  at: number;
  details: Details;
  /** As a proposal's `mark`. It proves, or rules out, that this is the attempt whose outcome is unknown. */
  mark?: string;
  /** Why it failed, if it did. It then counts only if its `mark` is the attempt's. */
  failure?: string;
}

/** What makes two actions the same. `identity` is any JSON value, and only its hash is stored. */
export interface Subject {
  kind: string;
  identity: unknown;
}
