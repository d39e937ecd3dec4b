import { DENIED_IN_SCRIPT } from "./redis-errors.ts";

/** How long a write is remembered, so that a client resending it after a reconnect gets the first answer. */
export const RECEIPT_TTL_MS = 120_000;

/** Every script takes a clock offset in milliseconds as ARGV[1], and has the store's time as `now`. */
const script = (body: string): string => `local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000) + ARGV[1]
${body}`;

/**
 * KEYS: the partition's anchor (it routes a read of no records), then the records.
 * Returns the time, then each record's value.
 */
export const READ = script(`
local reply = { now }
for i = 2, #KEYS do reply[i] = redis.call('GET', KEYS[i]) end
return reply`);

/**
 * KEYS: indexes. From ARGV[2]: the most members to return of each.
 * Returns, for each index, how many members are current, and those that last longest.
 */
export const MEMBERS = script(`
local reply = {}
for i, key in ipairs(KEYS) do
  reply[i] = {
    redis.call('ZCOUNT', key, now + 1, '+inf'),
    ARGV[i + 1] == '0' and {} or redis.call('ZREVRANGEBYSCORE', key, '+inf', now + 1, 'LIMIT', 0, ARGV[i + 1]),
  }
end
return reply`);

/** KEYS: a list. From ARGV[2]: an entry, the list's length at most, its lifetime. Returns the entries that were dropped. */
export const PUSH = script(`
redis.call('LPUSH', KEYS[1], ARGV[2])
local dropped = redis.call('LRANGE', KEYS[1], ARGV[3], -1)
redis.call('LTRIM', KEYS[1], 0, ARGV[3] - 1)
redis.call('PEXPIRE', KEYS[1], ARGV[4])
return dropped`);

/**
 * KEYS: this write's receipt, then the records, then the indexes.
 * ARGV[2]: how many records. ARGV[3]: 'replicated', 'local', or 'lone' to ignore the receipt.
 * Then, for each record: the expected value, the action ('keep', 'delete' or 'set'), the new value and the TTL, with ''
 * for none. Then, for each index: a member and its end.
 * Returns { 'conflict' }, or { 'written', how many replicas must confirm }.
 */
export const WRITE = script(`
local function call(name, ...)
  local reply = redis.pcall(name, ...)
  if type(reply) ~= 'table' or not reply.err then return reply end
  if redis.acl_check_cmd and not redis.acl_check_cmd(name, ...) then reply.err = '${DENIED_IN_SCRIPT} ' .. name end
  error(reply)
end

local count = tonumber(ARGV[2])

local replicas = 0
if ARGV[3] == 'replicated' then
  local info = call('INFO', 'replication')
  replicas = select(2, info:gsub('state=online', ''))
  -- A replica that has dropped off can still be promoted, so a primary that lately had one must hear from one.
  if replicas == 0 and info:find('repl_backlog_active:1') then
    -- Only a replica sends PSYNC. A backup by redis-cli --rdb starts the backlog too, with SYNC.
    if call('INFO', 'commandstats'):find('cmdstat_psync:calls=[1-9]') then replicas = 1 end
  end
end

if ARGV[3] ~= 'lone' and call('EXISTS', KEYS[1]) == 1 then return { 'written', replicas } end
for i = 1, count do
  if (call('GET', KEYS[i + 1]) or '') ~= ARGV[4 * i] then return { 'conflict' } end
end

if ARGV[3] ~= 'lone' then call('SET', KEYS[1], '1', 'PX', ${RECEIPT_TTL_MS}) end
for i = 1, count do
  local key, action, value, ttl = KEYS[i + 1], ARGV[4 * i + 1], ARGV[4 * i + 2], ARGV[4 * i + 3]
  if action == 'delete' then call('DEL', key)
  elseif action == 'set' and ttl == '' then call('SET', key, value)
  elseif action == 'set' then call('SET', key, value, 'PX', ttl) end
end
for i = 1, #KEYS - count - 1 do
  local key, at = KEYS[count + 1 + i], 4 * count + 2 + 2 * i
  call('ZADD', key, ARGV[at + 1], ARGV[at])
  call('ZREMRANGEBYSCORE', key, '-inf', now)
  local last = call('ZRANGE', key, -1, -1, 'WITHSCORES')[2]
  if last == 'inf' then call('PERSIST', key)
  elseif last then call('PEXPIRE', key, math.ceil(last - now)) end
end
return { 'written', replicas }`);
