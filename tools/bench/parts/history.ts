import { cliOf } from "../../confined/server.ts";
import { redisUsage } from "../../soak/redis-usage.ts";
import { ACCOUNT, invoice, orderOf } from "../../soak/supplier-payments.ts";
import { openBackdrop } from "../harness/backdrop.ts";
import { httpClient } from "../harness/clients.ts";
import { figure, section } from "../harness/figures.ts";
import { saturate, type Task } from "../harness/load.ts";
import type { Part } from "../harness/part.ts";
import { type Keep, scoped } from "../harness/scope.ts";
import { startHttp } from "../harness/servers.ts";
import { callerOf, preparer } from "./tool-cases.ts";

const SIZES = [10_000, 100_000];
const WARM_UP_CALLS = 20;
const CALLS = 50;
const MAX_FIRST_CALLS = 30;

interface Prepared {
  idempotencyKey: string;
  draft: object;
  holds?: unknown[];
}

/** What a payment and a search cost at Sokin, on an account with many earlier instructions. */
export const history: Part = async ({ scale }) => {
  const sizes = SIZES.map((size) => Math.ceil(size * scale));
  const columns: Record<string, string>[] = [];
  for (const size of sizes) columns.push(await scoped((keep) => measureWith(keep, size, Math.min(scale, 1))));
  const rows = Object.keys(columns[0] ?? {}).map((name) => [name, ...columns.map((column) => column[name] as string)]);
  const headers = ["Measured", ...sizes.map((size) => `${figure(size)} instructions`)];
  return { sections: [section("Sokin with a long history", headers, rows)], targets: [] };
};

async function measureWith(keep: Keep, count: number, share: number): Promise<Record<string, string>> {
  const { settings, signIn, simulator } = await openBackdrop(keep, "sokin-mcp");
  await simulator.send("POST", `accounts/${ACCOUNT.corporate_currency_account}/instructions`, { count });
  const server = await startHttp(keep, [cliOf("sokin-mcp"), "serve"], settings);
  const client = keep(await httpClient(server.url, "handshake", await signIn(server.url)));
  const prepare = async (index: number): Promise<Prepared> =>
    (await callerOf(client)("create_payment_instruction", orderOf(invoice(index)))).data as Prepared;

  const startedAt = performance.now();
  for (let calls = 1; (await prepare(0)).holds?.length; calls++) {
    if (calls === MAX_FIRST_CALLS) throw new Error("The first payment is still held");
  }
  const figures: Record<string, string> = { "The first read, s": figure((performance.now() - startedAt) / 1000) };

  let paid = 0;
  const payNext = preparer("submit_payment_instruction", async () => {
    const { idempotencyKey, draft } = await prepare(++paid);
    return { idempotency_key: idempotencyKey, ...draft };
  });
  const search = (filter: object): Promise<Task> => preparer("search_payments", { ...filter, limit: 5 })(client);
  const steps: Record<string, Task> = {
    "prepare and submit": async () => (await payNext(client))(),
    "search by payee": await search({ payee: invoice(1).beneficiary }),
    "search by reference": await search({ reference: invoice(1).sender_reference }),
  };
  for (const [name, step] of Object.entries(steps)) {
    await saturate(server, step, 1, { count: WARM_UP_CALLS * share });
    await simulator.clearRequests();
    const { cpuUs, latenciesMs } = await saturate(server, step, 1, { count: CALLS * share });
    figures[`Requests to ${name}`] = figure((await simulator.requests()).length / latenciesMs.length, 1);
    figures[`CPU to ${name}, ms`] = figure(cpuUs / 1000);
  }

  const stored = [...(await redisUsage(settings.REDIS_URL as string)).values()];
  return {
    ...figures,
    "The server's peak memory, MB": figure((await server.usage()).peakMb),
    "Redis's memory, MB": figure(stored.reduce((sum, { bytes }) => sum + bytes, 0) / 2 ** 20),
  };
}
