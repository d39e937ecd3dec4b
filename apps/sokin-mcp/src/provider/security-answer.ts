const ANSWER_KEY = /^security[_-]?answer$/i;

/** Whoever knows an e-Transfer's security answer can claim the money, so it is dropped at any depth on arrival. */
export function withoutSecurityAnswer(value: unknown): unknown {
  if (!holdsAnswer(value)) return value;
  if (Array.isArray(value)) return value.map(withoutSecurityAnswer);
  const kept = Object.entries(value).filter(([key]) => !ANSWER_KEY.test(key));
  return Object.fromEntries(kept.map(([key, inner]) => [key, withoutSecurityAnswer(inner)]));
}

function holdsAnswer(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  if (Array.isArray(value)) return value.some(holdsAnswer);
  for (const key in value) if (ANSWER_KEY.test(key) || holdsAnswer(value[key as keyof object])) return true;
  return false;
}

/** Every security answer in a request, wherever the caller put it and whatever they wrapped it in. */
export function securityAnswersIn(value: unknown, isAnswer = false): string[] {
  if (typeof value !== "object") return isAnswer ? [String(value)] : [];
  return Object.entries(value ?? {}).flatMap(([key, inner]) =>
    securityAnswersIn(inner, isAnswer || ANSWER_KEY.test(key)),
  );
}

/** Sokin's refusals can quote what was sent. Cutting the secret out of a sentence would show its shape, so all goes. */
export function withoutEchoes<Value>(value: Value, secrets: string[]): Value {
  const needles = secrets.map((secret) => secret.trim().toLowerCase()).filter(Boolean);
  if (needles.length === 0 || value === undefined) return value;
  return JSON.parse(JSON.stringify(value), (key, inner: unknown) =>
    key !== "field" && typeof inner === "string" && needles.some((needle) => inner.toLowerCase().includes(needle))
      ? "[withheld]"
      : inner,
  ) as Value;
}
