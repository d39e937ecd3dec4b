import type { SeededRandom } from "@fintech-mcp/mcp-core/simulator";

// None of these is an https URL: as a client id or a key set's address, one would ask the server to fetch it.
const TEXTS = [
  ...["", " ", ".", "..", "../..", "%", "%2e%2e", "a/b?c=d#e", "{id}", "$&", "\\", '"', "'", "\r\n", "\0", "\u001b[2J"],
  ...[
    "\ud800",
    "\udc00x",
    "\u202e",
    "\ufeff",
    "ﬃ",
    "İ",
    "日本語",
    "٣٫٥",
    "👩‍👩‍👧",
    "<b>",
    "| a |",
    "=1+1",
    "(((a+)+)+",
  ],
  ...["__proto__", "constructor", "toString", "null", "true", "NaN", "Infinity", "[]", "{}", '{"__proto__":{}}'],
  ...["0", "-0", "-1", "0.001", "1e3", "1e400", "0x10", "1,000.00", "00.10", "9007199254740993", "1.", "-.5"],
  ...["0000-00-00", "2024-02-30", "9999-12-31", "0001-01-01", "2024-01-01T25:00:00Z", "+275760-09-13", "XXX", "gbp"],
];
const NUMBERS = [0, -1, 1, 0.5, 0.1 + 0.2, 101, 2 ** 31, 2 ** 53 - 1, -(2 ** 53), 1e21, 1e308, 5e-324];
const LENGTHS = [2, 19, 65, 257, 1025, 5000, 70_000, 262_144];

export function badText(random: SeededRandom): string {
  const text = random.pick(TEXTS);
  if (random.chance(15)) return text + random.pick(TEXTS);
  return random.chance(10) ? "".padEnd(random.pick(LENGTHS), random.pick([text, "9", " ", "a"])) : text;
}

export function badJson(random: SeededRandom, depth = 0): unknown {
  const some = (): unknown[] => Array.from({ length: random.int(0, 3) }, () => badJson(random, depth + 1));
  return random.pick<() => unknown>([
    () => badText(random),
    () => badText(random),
    () => random.pick(NUMBERS),
    () => random.pick([null, true, false]),
    () => (depth < 2 ? some() : []),
    () => (depth < 2 ? Object.fromEntries(some().map((value) => [badText(random), value])) : {}),
    () => {
      const levels = random.pick([20, 40, 500]);
      const wide = Array(random.pick([100, 15_000, 30_000])).fill(random.pick([0, "a", {}]));
      return depth > 0 ? 0 : random.pick([JSON.parse("[".repeat(levels) + "]".repeat(levels)), wide]);
    },
  ])();
}

/** Changes one place in a good value, so that the rest still carries it past the first checks. */
export function spoil(random: SeededRandom, value: unknown): unknown {
  if (typeof value === "string" && random.chance(75)) {
    const at = random.int(0, value.length);
    return random.pick([badText(random), value.slice(0, at), value.slice(0, at) + badText(random) + value.slice(at)]);
  }
  if (typeof value !== "object" || value === null || random.chance(4)) return badJson(random);
  const entries = Object.entries(value);
  const at = random.int(0, Math.max(entries.length - 1, 0));
  const entry = entries[at];
  if (!entry || random.chance(8)) entries.push([badText(random), badJson(random)]);
  else if (random.chance(10)) entries.splice(at, 1);
  else entry[1] = spoil(random, entry[1]);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** A header's value, of only such bytes as an HTTP client will send. */
export function badHeader(random: SeededRandom): string {
  return badText(random)
    .slice(0, 5000)
    .replace(/[^\x20-\x7e]/g, "\xe9");
}
