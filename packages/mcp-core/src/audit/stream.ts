import { randomUUID } from "node:crypto";
import { DAY_MS } from "@fintech-mcp/ledger";
import type { Cluster, Redis } from "ioredis";

const PAGE_SIZE = 500;

/**
 * KEYS: the stream, its size in bytes, and how many entries this writer has added.
 * ARGV: the retention in milliseconds, the most bytes, how many entries the writer added before these, the entries.
 * A batch that is sent again after a lost reply adds nothing twice. Trimming is bounded, and outpaces adding.
 */
const APPEND = `
local bytes = redis.call('XLEN', KEYS[1]) == 0 and 0 or tonumber(redis.call('GET', KEYS[2]) or 0)
local added, before = tonumber(redis.call('GET', KEYS[3]) or 0), tonumber(ARGV[3])
for i = 4 + math.max(added - before, 0), #ARGV do
  redis.call('XADD', KEYS[1], '*', 'entry', ARGV[i])
  bytes = bytes + #ARGV[i]
end
redis.call('SET', KEYS[3], math.max(added, before + #ARGV - 3), 'PX', ${DAY_MS})

local oldestKept = redis.call('TIME')[1] * 1000 - ARGV[1]
for _ = 1, 100 * #ARGV do
  local oldest = redis.call('XRANGE', KEYS[1], '-', '+', 'COUNT', 1)[1]
  if not oldest or (bytes <= tonumber(ARGV[2]) and tonumber(oldest[1]:match('%d+')) >= oldestKept) then break end
  redis.call('XTRIM', KEYS[1], 'MAXLEN', redis.call('XLEN', KEYS[1]) - 1)
  bytes = bytes - #oldest[2][2]
end
redis.call('SET', KEYS[2], bytes, 'PX', ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[1])`;

/** The audit trail's Redis stream, bounded by age and by size. */
export interface AuditStream {
  /** `offset` is how many entries this object appended before these. Repeating a call is safe. */
  append(entries: string[], offset: number): Promise<unknown>;
  /** Entries that were stored at or after `fromMs` and are within the retention, oldest first. */
  read(fromMs: number): AsyncGenerator<string>;
}

export function auditStream(
  redis: Redis | Cluster,
  keyPrefix: string,
  settings: { AUDIT_RETENTION_DAYS: number; AUDIT_MAX_MB: number },
): AuditStream {
  const stream = `${keyPrefix}{audit}`;
  const keys = [stream, `${stream}:v1:bytes`, `${stream}:v1:writer:${randomUUID()}`];
  const retentionMs = settings.AUDIT_RETENTION_DAYS * DAY_MS;
  return {
    append: (entries, offset) =>
      redis.eval(APPEND, keys.length, ...keys, retentionMs, settings.AUDIT_MAX_MB * 2 ** 20, offset, ...entries),
    async *read(fromMs) {
      let from = String(Math.max(fromMs, Date.now() - retentionMs));
      for (let full = true; full; ) {
        const page = await redis.xrange(stream, from, "+", "COUNT", PAGE_SIZE);
        for (const [id, [, entry]] of page) {
          yield entry as string;
          from = `(${id}`;
        }
        full = page.length === PAGE_SIZE;
      }
    },
  };
}
