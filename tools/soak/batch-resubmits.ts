import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { connect, simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { until } from "@fintech-mcp/test-support/until";
import { type ConfinedServer, cliOf, withConfinedServer } from "../confined/server.ts";
import type { Figure, SoakCase } from "./case.ts";
import { redisUsage } from "./redis-usage.ts";
import { ACCOUNT, invoice, pay } from "./supplier-payments.ts";

const ROWS = 200;
/** The least there can be, so that a few resubmits fill it. */
const SHARE_MB = 1;
const PAYMENT = { method: "POST", path: "/instruction-requests/payment" };

interface Entry {
  action: string;
  outcome: string;
  userId: string;
  subject?: string;
}

async function audit({ redisUrl, providerUrl }: ConfinedServer): Promise<{ entries: Entry[]; notes: string }> {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [cliOf("sokin-mcp"), "audit", "--sandbox"], {
    env: { REDIS_URL: redisUrl, PROVIDER_URL: providerUrl },
    maxBuffer: 2 ** 26,
  });
  return { entries: (stdout.match(/.+/g) ?? []).map((line) => JSON.parse(line)), notes: stderr };
}

/** Sokin's balance covers the batch and yet it refuses every row, which is the way that writes the most entries. */
async function resubmit(server: ConfinedServer, times: number): Promise<Figure[]> {
  const simulator = simulatorControls(server.providerUrl);
  const [owner, stranger] = await Promise.all([
    connect(server.url),
    connect(server.url, { token: "sandbox-stranger" }),
  ]);
  await stranger.call("submit_payment_batch", {});
  await pay(owner, invoice(ROWS));
  await simulator.fault({ ...PAYMENT, when: "after", drop: true });
  await pay(owner, invoice(ROWS + 1)).catch(() => {});
  const mustStay = ({ userId, outcome }: Entry): boolean =>
    userId === "sandbox-stranger" || outcome === "submitted" || outcome === "unknown";
  const earlier = await until("three entries are stored", async () => {
    const entries = (await audit(server)).entries.filter(mustStay);
    return entries.length === 3 ? entries : undefined;
  });

  const payments = Array.from({ length: ROWS }, (_, index) => invoice(index));
  const { batchId, reviewed } = (await owner.call("create_payment_batch", { ...ACCOUNT, payments })).data;
  await simulator.fault({ ...PAYMENT, status: 400, times: null });
  const approval = { batch_id: batchId, payment_count: reviewed.count, total_amount: reviewed.amount };
  for (let count = 0; count < times; count++) await owner.call("submit_payment_batch", approval);
  await Promise.all([owner.close(), stranger.close()]);

  const { entries, notes } = await audit(server);
  if (!notes.includes("sandbox-owner went past")) throw new Error(`The resubmits filled no share: ${notes}`);
  const kept = new Set(entries.map((entry) => JSON.stringify(entry)));
  const lost = earlier.filter((entry) => !kept.has(JSON.stringify(entry))).length;
  const lastResubmit = entries.length - entries.findLastIndex(({ action }) => action === "batch.submit");
  const usage = await redisUsage(server.redisUrl);
  const [lasting = 0, shares = 0] = ["lasting", "shares"].map((kind) => usage.get(`audit, ${kind}`)?.bytes);
  return [
    { name: `entries written by each of ${times} resubmits`, value: lastResubmit, unit: "" },
    { name: "lost, of another customer's entries and those of money moved", value: lost, unit: "", max: 0 },
    { name: `in Redis for a share of ${SHARE_MB} MB`, value: shares / 2 ** 20, unit: "MB", max: 1.5 * SHARE_MB },
    { name: "in Redis for lasting entries", value: lasting, unit: "bytes", max: 10_000 },
  ];
}

export const batchResubmits: SoakCase = {
  name: "batch-resubmits",
  run: ({ isShort }) =>
    withConfinedServer("sokin-mcp", (server) => resubmit(server, isShort ? 5 : 20), {
      AUDIT_USER_MB: String(SHARE_MB),
    }),
};
