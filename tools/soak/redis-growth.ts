import { DAY_MS } from "@fintech-mcp/ledger";
import { connect } from "@fintech-mcp/mcp-core/testing";
import { NO_LIMITS, withConfinedServer } from "../confined/server.ts";
import type { Figure, SoakCase } from "./case.ts";
import { redisUsage, type Usage } from "./redis-usage.ts";
import { invoice, pay } from "./supplier-payments.ts";

const MAX_BYTES_A_PAYMENT = 12_000;
/** A kind that grows by less is one key that a payment rewrites. */
const LEAST_SHOWN_BYTES = 10;

function lifeText(ms: number): string {
  if (ms === Infinity) return "for ever";
  return ms > DAY_MS / 2 ? `${Math.round(ms / DAY_MS)} d` : `${Math.round(ms / 60_000)} min`;
}

/** What each payment adds, by kind of record. */
function growth(payments: number, environment: Record<string, string>): Promise<[kind: string, Usage][]> {
  return withConfinedServer(
    "sokin-mcp",
    async (server) => {
      const owner = await connect(server.url);
      // The first payment from an account stores its history, which is no part of what each one adds.
      await pay(owner, invoice(0));
      const before = await redisUsage(server.redisUrl);
      for (let index = 1; index <= payments; index++) await pay(owner, invoice(index));
      await owner.close();
      return [...(await redisUsage(server.redisUrl))]
        .map(([kind, { bytes, keptMs }]): [string, Usage] => [
          kind,
          { bytes: Math.round((bytes - (before.get(kind)?.bytes ?? 0)) / payments), keptMs },
        ])
        .sort(([, a], [, b]) => b.bytes - a.bytes);
    },
    environment,
  );
}

function total(name: string, kinds: [string, Usage][]): Figure {
  const value = kinds.reduce((sum, [, { bytes, keptMs }]) => sum + (keptMs > DAY_MS ? bytes : 0), 0);
  return { name: `kept over a day for each payment, ${name}`, value, unit: "bytes", max: MAX_BYTES_A_PAYMENT };
}

export const redisGrowth: SoakCase = {
  name: "redis-growth",
  async run({ isShort }) {
    const payments = isShort ? 24 : 120;
    const kinds = await growth(payments, NO_LIMITS);
    return [
      ...kinds
        .filter(([, { bytes }]) => bytes >= LEAST_SHOWN_BYTES)
        .map(
          ([kind, usage]): Figure => ({
            name: `${kind} (${lifeText(usage.keptMs)})`,
            value: usage.bytes,
            unit: "bytes",
          }),
        ),
      total("under a policy", kinds),
      ...(isShort ? [] : [total("with no policy", await growth(payments, {}))]),
    ];
  },
};
