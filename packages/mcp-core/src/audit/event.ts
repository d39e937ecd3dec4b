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
}
