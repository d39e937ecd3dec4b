import { randomUUID } from "node:crypto";
import { createDraftGate, type DraftGate } from "@fintech-mcp/draft-gate";
import { createRedisStore } from "@fintech-mcp/draft-gate/store";
import { DURABLE, startRedis } from "@fintech-mcp/test-support/redis-server";
import { Redis } from "ioredis";
import { figure, median, section } from "../harness/figures.ts";
import type { Part } from "../harness/part.ts";
import { type Keep, scoped } from "../harness/scope.ts";

const SIZES = [1000, 1_000_000];
const SUBMITS = 1000;
const IN_FLIGHT = 16;
const COPIES_AT_ONCE = 50_000;
/** Two figures this close are a tie on a shared machine. */
const TIE = 0.2;

/** KEYS: records to copy in turn. ARGV: the first and last number of the copies. */
const COPY = `
for n = tonumber(ARGV[1]), tonumber(ARGV[2]) do
  local key = KEYS[n % #KEYS + 1]
  redis.call('COPY', key, 'stored:' .. key .. n)
end`;

type Payment = { payee: string; amount: string; reference: string };

/** Submits each second on a durable Redis that holds few records, and on one that holds very many. */
export const gate: Part = ({ rounds, scale }) =>
  scoped(async (keep) => {
    const stores = [];
    for (const size of SIZES)
      stores.push({ ...(await filledStore(keep, Math.ceil(size * scale))), rates: [] as number[] });
    for (let round = -1; round < rounds; round++) {
      for (const { drafts, forgetNew, rates } of stores) {
        const rate = await submitMany(drafts, Math.ceil(SUBMITS * scale));
        if (round >= 0) rates.push(rate);
        await forgetNew();
      }
    }
    const [few, many] = stores.map(({ rates }) => median(rates)) as [number, number];
    const rows = stores.map(({ size, rates }) => [figure(size), figure(median(rates))]);
    const target = {
      measure: `Gate submits with ${rows[1]?.[0]} records against ${rows[0]?.[0]}`,
      target: "at most 20% fewer",
      measured: `${figure(many / few, 2)}×`,
      holds: many / few >= 1 - TIE,
    };
    return { sections: [section("draft-gate on Redis", ["Stored records", "Submits/s"], rows)], targets: [target] };
  });

/** Holds `size` copies of the records that a real submit leaves behind for good. */
async function filledStore(
  keep: Keep,
  size: number,
): Promise<{ size: number; drafts: DraftGate<Payment>; forgetNew(): Promise<void> }> {
  const server = await startRedis([...DURABLE, "--auto-aof-rewrite-percentage", "0"]);
  keep({ close: server.stop });
  const redis = new Redis(server.url);
  keep({ close: () => redis.disconnect() });
  const drafts = createDraftGate<Payment>({ store: createRedisStore({ redis, prefix: "bench:" }) });

  async function forgetNew(): Promise<void> {
    const stream = redis.scanStream({ match: "bench:*", count: 100_000 });
    for await (const keys of stream as AsyncIterable<string[]>) {
      if (keys.length > 0) await redis.del(keys);
    }
  }

  await submitMany(drafts, 1);
  const lasting = (await redis.keys("*")).filter((key) => !key.includes("#"));
  for (let first = 1; first <= size; first += COPIES_AT_ONCE) {
    await redis.eval(COPY, lasting.length, ...lasting, first, Math.min(size, first + COPIES_AT_ONCE - 1));
  }
  await forgetNew();
  if ((await redis.dbsize()) !== size) throw new Error(`Redis does not hold ${size} records`);
  return { size, drafts, forgetNew };
}

/** Prepares `count` payments, then times their submits. The provider accepts at once. */
async function submitMany(drafts: DraftGate<Payment>, count: number): Promise<number> {
  const requests = await Promise.all(
    Array.from({ length: count }, async (_item, at) => {
      const details = { payee: "BEN-3302", amount: "125.50", reference: randomUUID() };
      const claim = { kind: "payment", owner: `user-${at % IN_FLIGHT}`, match: details };
      const prepared = await drafts.prepare({ ...claim, identity: details, details });
      if (prepared.outcome !== "prepared") throw new Error(`A prepare ended as ${prepared.outcome}`);
      return { ...claim, key: prepared.draft.key };
    }),
  );
  const queue = requests.values();
  async function lane(): Promise<void> {
    for (const request of queue) {
      const { outcome } = await drafts.submit({
        ...request,
        send: async ({ details }) => ({ result: "accepted", reference: details.reference, receipt: undefined }),
      });
      if (outcome !== "submitted") throw new Error(`A submit ended as ${outcome}`);
    }
  }
  const startedAt = performance.now();
  await Promise.all(Array.from({ length: IN_FLIGHT }, lane));
  return (1000 * count) / (performance.now() - startedAt);
}
