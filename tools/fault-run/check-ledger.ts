import type { Intent } from "./intents.ts";

/** The simulator's own books. */
export interface Ledger {
  requests: { externalReference: string; idempotencyKey: string }[];
  payments: { instructionRequestReference: string }[];
}

/** Holds the provider's books against what was wanted: each intent paid once, under the reference that was reported. */
export function checkLedger(intents: Intent[], { requests, payments }: Ledger): string[] {
  const unclaimed = new Map(requests.map((request) => [request.idempotencyKey, request.externalReference]));
  const paid = new Set(payments.map((payment) => payment.instructionRequestReference));
  const problems: string[] = [];
  for (const { name, drafts, references } of intents) {
    const keys = drafts.map(({ submit }) => submit.idempotency_key);
    const landed = keys.flatMap((key) => unclaimed.get(key) ?? []);
    for (const key of keys) unclaimed.delete(key);
    const reported = [...references].join(" and ") || "nothing";
    if (landed.length > 1) problems.push(`${name} was sent more than once: ${landed.join(", ")}`);
    else if (!paid.has(landed[0] ?? "")) problems.push(`${name} was never paid, and its client was told ${reported}`);
    else if (reported !== landed[0])
      problems.push(`${name} was paid as ${landed[0]}, and its client was told ${reported}`);
  }
  return [...problems, ...[...unclaimed.values()].map((reference) => `${reference} was sent, and nobody asked for it`)];
}
