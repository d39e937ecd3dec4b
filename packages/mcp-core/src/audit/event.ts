/** One line of the audit trail. No field may hold a secret, a one-time code or a full account number. */
export interface AuditEvent {
  /** As in `payment.submit` or `payee.update`. */
  action: string;
  /** What came of it, as in `submitted`, `duplicate` or `unknown`. */
  outcome: string;
  /** A user's id, or `operator`. */
  userId: string;
  clientId?: string;
  /** Ties the entry to the log. `call.audit` sets it. */
  requestId?: string;
  /** The key or reference that ties one thing's events together. */
  subject?: string;
  /** What the person was shown. */
  shown?: string;
  details?: Record<string, unknown>;
  /**
   * By default an entry is kept in its user's share, where their own later entries can push it out.
   *
   * - `lasting`: only age removes it. For money that moved or may have, and never for what a caller can repeat at will.
   * - `access`: in a second share, which the user's drafts and refusals do not touch. For sign-ins and exports.
   * - `until-answered`: a request is about to go out. The entry is lasting unless an `answer` or a `lasting` entry
   *   with its `subject` follows, since after a crash it is all that says that money may have moved.
   * - `answer`: that request proved to have done nothing.
   */
  keep?: "lasting" | "access" | "until-answered" | "answer";
}
