import { randomUUID } from "node:crypto";
import { DAY_MS } from "@fintech-mcp/ledger";
import type { Cluster, Redis } from "ioredis";
import type { AuditEvent } from "./event.ts";
import { lastingKey, shareKeys, shareOf, sharesKey } from "./keys.ts";

/**
 * KEYS: the lasting stream, the index of shares, the clock, the unanswered requests, how many entries this writer has
 * added, then each share's stream and facts.
 * ARGV: the retention in milliseconds, a share's most bytes, how many entries the writer added before these, how many
 * shares there are, their names, then for each entry its text, `keep`, subject and the number of its share.
 * Returns the name of a share that still has entries past the retention, if one has.
 *
 * A batch that is sent again after a lost reply adds nothing twice. Trimming is bounded, and outpaces adding.
 */
const APPEND = `
local lasting, index, clock, unanswered, writer = unpack(KEYS, 1, 5)
local retention, mostBytes, before, shares = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
local count = (#ARGV - 4 - shares) / 4
local oldestKept = redis.call('TIME')[1] * 1000 - retention

-- Ids come from one empty stream, so that they order entries across streams.
local function add(stream, ...)
  local id = redis.pcall('XADD', stream, redis.call('XADD', clock, 'MAXLEN', 0, '*', '', ''), ...)
  return type(id) == 'string' and id or redis.call('XADD', stream, '*', ...)
end

local grown = {}
local added = tonumber(redis.call('GET', writer) or 0)
for i = math.max(added - before, 0), count - 1 do
  local text, keep, subject, share = unpack(ARGV, 5 + shares + 4 * i, 8 + shares + 4 * i)
  if keep == 'lasting' then add(lasting, 'entry', text)
  else
    local stream = KEYS[4 + 2 * share]
    if keep == 'until-answered' then redis.call('HSET', unanswered, subject, add(stream, 'entry', text, 'of', subject))
    else add(stream, 'entry', text) end
    grown[stream] = (grown[stream] or 0) + #text
  end
  if keep == 'lasting' or keep == 'answer' then redis.call('HDEL', unanswered, subject) end
end
redis.call('SET', writer, math.max(added, before + count), 'PX', ${DAY_MS})

for share = 1, shares do
  local stream, facts, name = KEYS[4 + 2 * share], KEYS[5 + 2 * share], ARGV[4 + share]
  local bytes = tonumber(redis.call('HGET', facts, 'bytes') or 0) + (grown[stream] or 0)
  local oldest, at
  for left = 100 * count, 0, -1 do
    oldest = redis.call('XRANGE', stream, '-', '+', 'COUNT', 1)[1]
    at = oldest and oldest[1]:match('%d+')
    local isOld = oldest and tonumber(at) < oldestKept
    if not oldest or left == 0 or (bytes <= mostBytes and not isOld) then break end
    local text, subject = oldest[2][2], oldest[2][4]
    if subject and redis.call('HGET', unanswered, subject) == oldest[1] then
      redis.call('HDEL', unanswered, subject)
      if not isOld then add(lasting, 'entry', text) end
    elseif not isOld then
      redis.call('HSETNX', facts, 'from', at)
      redis.call('HSET', facts, 'to', at)
    end
    redis.call('XTRIM', stream, 'MAXLEN', redis.call('XLEN', stream) - 1)
    bytes = bytes - #text
  end
  if oldest then
    redis.call('HSET', facts, 'bytes', bytes)
    redis.call('ZADD', index, at, name)
    if grown[stream] then
      redis.call('PEXPIRE', stream, retention)
      redis.call('PEXPIRE', facts, retention)
    end
  else
    redis.call('DEL', stream, facts)
    redis.call('ZREM', index, name)
  end
end

local old = redis.call('XRANGE', lasting, '-', oldestKept - 1, 'COUNT', 10 * count)
if #old > 0 then redis.call('XTRIM', lasting, 'MAXLEN', redis.call('XLEN', lasting) - #old) end
for i = 1, 4 do redis.call('PEXPIRE', KEYS[i], retention) end
return redis.call('ZRANGEBYSCORE', index, '-inf', oldestKept - 1, 'LIMIT', 0, 1)[1]`;

/** An encoded entry, with what decides where it is kept. */
export interface Filed extends Pick<AuditEvent, "userId" | "keep" | "subject"> {
  text: string;
}

/**
 * The audit trail in Redis. Lasting entries share one stream, which only age trims. The rest are in streams of their
 * user's own, each bounded by size too, so that nobody's entries can push out anyone else's.
 */
export interface AuditStream {
  /** `offset` is how many entries this object appended before these. Repeating a call is safe. */
  append(entries: Filed[], offset: number): Promise<void>;
}

export function auditStream(
  redis: Redis | Cluster,
  keyPrefix: string,
  settings: { AUDIT_RETENTION_DAYS: number; AUDIT_USER_MB: number },
): AuditStream {
  const lasting = lastingKey(keyPrefix);
  const own = ["clock", "unanswered", `writer:${randomUUID()}`].map((name) => `${lasting}:v1:${name}`);
  const limits = [settings.AUDIT_RETENTION_DAYS * DAY_MS, settings.AUDIT_USER_MB * 2 ** 20];
  /** A user who has gone quiet trims nothing, so the next batch of anyone's does it for them. */
  let overdue: string[] = [];
  return {
    async append(entries, offset) {
      const shares = [...new Set([...entries.filter(({ keep }) => keep !== "lasting").map(shareOf), ...overdue])];
      const keys = [lasting, sharesKey(keyPrefix), ...own, ...shares.flatMap((share) => shareKeys(keyPrefix, share))];
      const fields = entries.flatMap((entry) => [
        entry.text,
        entry.keep ?? "",
        entry.subject ?? "",
        shares.indexOf(shareOf(entry)) + 1,
      ]);
      const args = [...limits, offset, shares.length, ...shares, ...fields];
      const next = await redis.eval(APPEND, keys.length, ...keys, ...args);
      overdue = next ? [next as string] : [];
    },
  };
}
