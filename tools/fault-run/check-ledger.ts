import type { Batch } from "./batches.ts";
import type { Intent } from "./intents.ts";

/** The simulator's own books. */
export interface Ledger {
  requests: { externalReference: string; idempotencyKey: string; body: { senderReference?: string } }[];
  payments: { instructionRequestReference: string; totalDebit: string }[];
}

/**
 * Holds the provider's books against what clients were told: each intent paid once, under the reference that was
 * reported; each row of a batch as it last read; and nothing there that was called cancelled.
 */
export function checkLedger(intents: Intent[], batches: Batch[], { requests, payments }: Ledger): string[] {
  const unclaimed = new Map(requests.map((request) => [request.idempotencyKey, request.externalReference]));
  const paid = new Set(payments.map((payment) => payment.instructionRequestReference));
  const problems: string[] = [];
  for (const { name, drafts, references } of intents) {
    const keys = drafts.map(({ submit }) => submit.idempotency_key);
    const landed = keys.flatMap((key) => unclaimed.get(key) ?? []);
    for (const { isCancelled, submit } of drafts) {
      const reference = unclaimed.get(submit.idempotency_key);
      if (isCancelled && reference) problems.push(`${name} was called cancelled, and was sent as ${reference}`);
    }
    for (const key of keys) unclaimed.delete(key);
    const reported = [...references].join(" and ") || "nothing";
    if (landed.length > 1) problems.push(`${name} was sent more than once: ${landed.join(", ")}`);
    else if (!paid.has(landed[0] ?? "")) problems.push(`${name} was never paid, and its client was told ${reported}`);
    else if (reported !== landed[0])
      problems.push(`${name} was paid as ${landed[0]}, and its client was told ${reported}`);
  }
  for (const { name, isWithdrawn, state, reference } of batches.flatMap(({ rows }) => rows)) {
    const held = requests.filter(({ body }) => body.senderReference === name);
    for (const { idempotencyKey } of held) unclaimed.delete(idempotencyKey);
    const landed = held.map(({ externalReference }) => externalReference).join(", ");
    if (held.length > 1) problems.push(`${name} was sent more than once: ${landed}`);
    else if (isWithdrawn && landed) problems.push(`${name} was called cancelled or closed, and was sent as ${landed}`);
    else if (!isWithdrawn && !(paid.has(landed) && reference === landed))
      problems.push(
        `${name} last read as ${state} under ${reference ?? "nothing"}, and Sokin has ${landed || "nothing"}`,
      );
  }
  return [...problems, ...[...unclaimed.values()].map((reference) => `${reference} was sent, and nobody asked for it`)];
}
