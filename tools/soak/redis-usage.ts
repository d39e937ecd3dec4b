import { ask } from "@fintech-mcp/test-support/redis-sets";

const EVERY_KEY = `
local found = {}
for i, key in ipairs(redis.call('KEYS', '*')) do
  found[i] = { key, redis.call('MEMORY', 'USAGE', key, 'SAMPLES', 0), redis.call('PTTL', key) }
end
return found`;

export interface Usage {
  bytes: number;
  /** The longest that any key of the kind has left, which is `Infinity` for one that never expires. */
  keptMs: number;
}

function kindOf(key: string): string {
  const name = key.replace(/^[^:]+:[^:]+:/, "");
  if (name === "{audit}") return "audit, lasting";
  if (name.startsWith("{audit}")) return "audit, shares";
  const [type = "", index] = name.replace(/^(gate:)?\{.*?\}:/, "").split(":");
  return type === "#index" ? `index of ${index}` : type.replace("#", "");
}

/** What Redis says that its keys take, by kind of record. */
export async function redisUsage(url: string): Promise<Map<string, Usage>> {
  const usage = new Map<string, Usage>();
  const node = { url } as Parameters<typeof ask>[0];
  for (const [key, bytes, leftMs] of await ask<[string, number, number][]>(node, "EVAL", EVERY_KEY, 0)) {
    const sum = usage.get(kindOf(key)) ?? { bytes: 0, keptMs: 0 };
    usage.set(kindOf(key), { bytes: sum.bytes + bytes, keptMs: Math.max(sum.keptMs, leftMs < 0 ? Infinity : leftMs) });
  }
  return usage;
}
