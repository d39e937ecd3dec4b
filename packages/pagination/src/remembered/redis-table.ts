import { type Entry, LAST_KEY, type Table } from "./table.ts";

/** Runs a Lua script, as Redis's `EVAL` does. */
export type RunScript = (source: string, keys: string[], args: (string | number)[]) => Promise<unknown>;

/** KEYS: the fields, the index and the lines. Their sizes are recorded at each write, which shows up a lost part. */
const OPEN = `
local function sizes()
  return redis.call('HLEN', KEYS[1]) .. ' ' .. redis.call('ZCARD', KEYS[2]) .. ' ' .. redis.call('STRLEN', KEYS[3])
end
local epoch, revision, recorded = string.match(redis.call('HGET', KEYS[1], '#') or '', '^(%S+) (%d+) (.*)$')
if recorded ~= sizes() then epoch, revision = '', '0' end`;

/** ARGV: the range's two ends and its limit, the number of fields, the fields, and then the texts to look for. */
const READ = `${OPEN}
local values, found, count = {}, {}, tonumber(ARGV[4])
if epoch == '' then return { epoch, revision, values, found } end
if count > 0 then values = redis.call('HMGET', KEYS[1], unpack(ARGV, 5, 4 + count)) end
if ARGV[3] ~= '0' then found = redis.call('ZRANGEBYLEX', KEYS[2], ARGV[1], ARGV[2], 'LIMIT', 0, ARGV[3]) end
local text = #ARGV > 4 + count and redis.call('GET', KEYS[3]) or ''
for i = 5 + count, #ARGV do
  local at = string.find(text, ARGV[i], 1, true)
  while at do
    local last = string.find(text, '\\n', at, true)
    while at > 1 and string.byte(text, at - 1) ~= 10 do at = at - 1 end
    found[#found + 1] = string.sub(text, at, last - 1)
    at = string.find(text, ARGV[i], last + 1, true)
  end
end
return { epoch, revision, values, found }`;

/** ARGV: the expected epoch and revision, a new epoch, the lifetime, the lines, two counts, fields, removals, additions. */
const WRITE = `#!lua${OPEN}
if epoch ~= ARGV[1] or revision ~= ARGV[2] then return 0 end
if epoch == '' then
  redis.call('UNLINK', unpack(KEYS))
  epoch = ARGV[3]
end
-- Until the last step, the table reads as lost.
redis.call('HSET', KEYS[1], '#', '')
local removals = 8 + 2 * ARGV[6]
local additions = removals + ARGV[7]
for i = 8, removals - 1, 2 do redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1]) end
for i = removals, additions - 1 do redis.call('ZREM', KEYS[2], ARGV[i]) end
for i = additions, #ARGV do redis.call('ZADD', KEYS[2], 0, ARGV[i]) end
redis.call('APPEND', KEYS[3], ARGV[5])
for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, ARGV[4]) end
redis.call('HSET', KEYS[1], '#', epoch .. ' ' .. (revision + 1) .. ' ' .. sizes())
return 1`;

const LEASE = `
if (redis.call('GET', KEYS[1]) or ARGV[1]) ~= ARGV[1] then return 0 end
if ARGV[2] == '0' then redis.call('DEL', KEYS[1]) else redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2]) end
return 1`;

const memberOf = ([term, key]: Entry): string => `${term}\t${key}`;

/**
 * A table in three Redis keys, which expire `lifetimeMs` after the last write. On a Cluster, `prefix` must hold a hash
 * tag. Put the rows' format version in it too.
 */
export function redisTable(run: RunScript, prefix: string, lifetimeMs: number): Table {
  const keys = ["rows", "index", "text"].map((part) => `${prefix}:${part}`);
  return {
    async read({ fields = [], range, containing = [] }) {
      const { term = "", from = "", before = LAST_KEY, limit = 0 } = range ?? {};
      const ends = [`[${memberOf([term, from])}`, `(${memberOf([term, before])}`];
      const reply = await run(READ, keys, [...ends, limit, fields.length, ...fields, ...containing]);
      const [epoch, revision, values, found] = reply as [string, string, (string | null)[], string[]];
      return {
        epoch,
        revision: Number(revision),
        values: fields.map((_, at) => values[at] ?? null),
        found: range ? found.map((member) => member.slice(term.length + 1)) : found,
      };
    },

    async write(expected, epoch, { fields, add, remove, lines }) {
      const text = lines.map((line) => `${line}\n`).join("");
      const heading = [expected.epoch, expected.revision, epoch, lifetimeMs, text, fields.length, remove.length];
      return (await run(WRITE, keys, [...heading, ...fields.flat(), ...[...remove, ...add].map(memberOf)])) === 1;
    },

    lease: async (job, holder, ms) => (await run(LEASE, [`${prefix}:lease:${job}`], [holder, ms])) === 1,
  };
}
