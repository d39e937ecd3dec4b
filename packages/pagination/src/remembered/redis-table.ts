import { type Entry, LAST_KEY, type Table } from "./table.ts";

/** Runs a Lua script, as Redis's `EVAL` does. */
export type RunScript = (source: string, keys: string[], args: (string | number)[]) => Promise<unknown>;

/** KEYS: the fields and the index. Their sizes are recorded at each write, which shows up a lost part. */
const OPEN = `
local function sizes()
  return redis.call('HLEN', KEYS[1]) .. ' ' .. redis.call('ZCARD', KEYS[2])
end
local epoch, revision, recorded = string.match(redis.call('HGET', KEYS[1], '#') or '', '^(%S+) (%d+) (.*)$')
if recorded ~= sizes() then epoch, revision = '', '0' end`;

/** ARGV: the range's two ends and its limit, and then the fields. */
const READ = `${OPEN}
local values, found = {}, {}
if epoch == '' then return { epoch, revision, values, found } end
if #ARGV > 3 then values = redis.call('HMGET', KEYS[1], unpack(ARGV, 4)) end
if ARGV[3] ~= '0' then found = redis.call('ZRANGEBYLEX', KEYS[2], ARGV[1], ARGV[2], 'LIMIT', 0, ARGV[3]) end
return { epoch, revision, values, found }`;

/** ARGV: the expected epoch and revision, a new epoch, the lifetime, two counts, fields, removals, additions. */
const WRITE = `#!lua${OPEN}
if epoch ~= ARGV[1] or revision ~= ARGV[2] then return 0 end
if epoch == '' then
  redis.call('UNLINK', unpack(KEYS))
  epoch = ARGV[3]
end
-- Until the last step, the table reads as lost.
redis.call('HSET', KEYS[1], '#', '')
local removals = 7 + 2 * ARGV[5]
local additions = removals + ARGV[6]
for i = 7, removals - 1, 2 do redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1]) end
for i = removals, additions - 1 do redis.call('ZREM', KEYS[2], ARGV[i]) end
for i = additions, #ARGV do redis.call('ZADD', KEYS[2], 0, ARGV[i]) end
for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, ARGV[4]) end
redis.call('HSET', KEYS[1], '#', epoch .. ' ' .. (revision + 1) .. ' ' .. sizes())
return 1`;

const LEASE = `
if (redis.call('GET', KEYS[1]) or ARGV[1]) ~= ARGV[1] then return 0 end
if ARGV[2] == '0' then redis.call('DEL', KEYS[1]) else redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2]) end
return 1`;

const memberOf = ([term, key]: Entry): string => `${term}\t${key}`;

/**
 * A table in two Redis keys, which expire `lifetimeMs` after the last write. On a Cluster, `prefix` must hold a hash
 * tag. Put the rows' format version in it too.
 */
export function redisTable(run: RunScript, prefix: string, lifetimeMs: number): Table {
  const keys = ["rows", "index"].map((part) => `${prefix}:${part}`);
  return {
    async read({ fields = [], range }) {
      const { term = "", from = "", before = LAST_KEY, limit = 0 } = range ?? {};
      const ends = [`[${memberOf([term, from])}`, `(${memberOf([term, before])}`];
      const reply = await run(READ, keys, [...ends, limit, ...fields]);
      const [epoch, revision, values, found] = reply as [string, string, (string | null)[], string[]];
      return {
        epoch,
        revision: Number(revision),
        values: fields.map((_, at) => values[at] ?? null),
        found: found.map((member) => member.slice(term.length + 1)),
      };
    },

    async write(expected, epoch, { fields, add, remove }) {
      const heading = [expected.epoch, expected.revision, epoch, lifetimeMs, fields.length, remove.length];
      return (await run(WRITE, keys, [...heading, ...fields.flat(), ...[...remove, ...add].map(memberOf)])) === 1;
    },

    lease: async (job, holder, ms) => (await run(LEASE, [`${prefix}:lease:${job}`], [holder, ms])) === 1,
  };
}
