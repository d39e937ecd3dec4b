export const MAX_MESSAGE_BYTES = 2 ** 20;
export const MAX_JSON_DEPTH = 32;
export const MAX_JSON_ELEMENTS = 20_000;
export const MAX_STRING_LENGTH = 262_144;

export const TOO_LARGE = `A message must not exceed ${MAX_MESSAGE_BYTES} bytes`;
const TOO_DEEP = `JSON must not be nested more than ${MAX_JSON_DEPTH} levels deep`;
const TOO_MANY = `JSON must not hold more than ${MAX_JSON_ELEMENTS} elements`;
const TOO_LONG = `A string value must not exceed ${MAX_STRING_LENGTH} characters`;

/** Says which limit parsed JSON is past, if any. Run it before any code that recurses over the value. */
export function exceededLimit(json: unknown): string | undefined {
  let elements = 0;
  function visit(value: unknown, depth: number): string | undefined {
    if (++elements > MAX_JSON_ELEMENTS) return TOO_MANY;
    if (typeof value === "string") return value.length > MAX_STRING_LENGTH ? TOO_LONG : undefined;
    if (typeof value !== "object" || value === null) return undefined;
    if (depth > MAX_JSON_DEPTH) return TOO_DEEP;
    for (const member of Array.isArray(value) ? value : Object.values(value)) {
      const exceeded = visit(member, depth + 1);
      if (exceeded) return exceeded;
    }
    return undefined;
  }
  return visit(json, 1);
}
