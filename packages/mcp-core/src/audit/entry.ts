import type { AuditEvent } from "./event.ts";

const FORMAT_VERSION = 1;
const MAX_NAME_LENGTH = 256;
const MAX_TEXT_LENGTH = 8192;

/** An event as it is stored and exported. */
export interface AuditEntry extends Omit<AuditEvent, "keep"> {
  v: number;
  /** When it happened, in ISO 8601, by the clock of the replica that saw it. */
  at: string;
}

/** Cuts long fields visibly, so that one entry has a bounded size whatever an app puts in it. */
export function encodeEntry(event: AuditEvent, at: Date): string {
  const { action, outcome, userId, clientId, requestId, subject, shown, details } = event;
  const detailsText = JSON.stringify(details, (_key, value) => (typeof value === "bigint" ? String(value) : value));
  const entry: AuditEntry = {
    v: FORMAT_VERSION,
    at: at.toISOString(),
    action: cut(action, MAX_NAME_LENGTH),
    outcome: cut(outcome, MAX_NAME_LENGTH),
    userId: cut(userId, MAX_NAME_LENGTH),
    clientId: clientId && cut(clientId, MAX_TEXT_LENGTH),
    requestId,
    subject: subject && cut(subject, MAX_NAME_LENGTH),
    shown: shown && cut(shown, MAX_TEXT_LENGTH),
    details:
      details &&
      (detailsText.length > MAX_TEXT_LENGTH ? { cut: cut(detailsText, MAX_TEXT_LENGTH) } : JSON.parse(detailsText)),
  };
  return JSON.stringify(entry);
}

/** Gives `undefined` for an entry of another format version. */
export function decodeEntry(text: string): AuditEntry | undefined {
  const entry = JSON.parse(text) as AuditEntry;
  return entry.v === FORMAT_VERSION ? entry : undefined;
}

const cut = (text: string, length: number): string => (text.length > length ? `${text.slice(0, length)}… (cut)` : text);
