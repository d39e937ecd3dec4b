import type { Arguments } from "../../confined/examples.ts";
import { cliOf } from "../../confined/server.ts";
import { openBackdrop } from "../harness/backdrop.ts";
import { httpClient } from "../harness/clients.ts";
import { figure, median, section } from "../harness/figures.ts";
import { saturate } from "../harness/load.ts";
import type { Part, Target } from "../harness/part.ts";
import { type Keep, scoped } from "../harness/scope.ts";
import { startHttp } from "../harness/servers.ts";
import { callerOf } from "./tool-cases.ts";

const IN_FLIGHT = 16;
const READS = 2000;
const PAYMENTS = 200;
const SUPPLIERS = 24;
const WARM_UP_ROUNDS = 5;
const ACCOUNT = { corporate_currency_account: "CCA-1001" };

const STEPS = ["read", "prepare", "submit", "review", "send"] as const;
/** In microseconds of CPU for each call. */
type Costs = Record<(typeof STEPS)[number], number>;

/** What Sokin's writes cost beside its smallest read, and beside another build if one is given. */
export const payments: Part = ({ rounds, scale, against }) =>
  scoped(async (keep) => {
    const builds = [
      { name: "This build", cli: cliOf("sokin-mcp") },
      ...(against ? [{ name: "The other build", cli: against }] : []),
    ];
    const runners: { name: string; round: () => Promise<Costs>; taken: Costs[] }[] = [];
    for (const { name, cli } of builds) runners.push({ name, round: await startBuild(keep, cli, scale), taken: [] });
    for (let round = -Math.floor(WARM_UP_ROUNDS * Math.min(scale, 1)); round < rounds; round++) {
      for (const runner of runners) {
        const costs = await runner.round();
        if (round >= 0) runner.taken.push(costs);
      }
    }

    const medians = runners.map(
      ({ taken }) =>
        Object.fromEntries(STEPS.map((step) => [step, median(taken.map((costs) => costs[step]))])) as Costs,
    );
    const headers = ["Build", "A small read, µs", "Prepare, µs", "Submit, µs", "Review a batch, ms", "Send it, ms"];
    const rows = medians.map(({ read, prepare, submit, review, send }, at) => [
      runners[at]?.name as string,
      ...[read, prepare, submit, review / 1000, send / 1000].map((cost) => figure(cost)),
    ]);
    return { sections: [section("CPU for payments", headers, rows)], targets: targets(...(medians as [Costs])) };
  });

/** Gives a function that runs one round: single payments, and then a batch, each on fresh sample data. */
async function startBuild(keep: Keep, cli: string, scale: number): Promise<() => Promise<Costs>> {
  const { settings, signIn, reset, simulator } = await openBackdrop(keep, "sokin-mcp");
  const server = await startHttp(keep, [cli, "serve"], settings);
  const call = callerOf(keep(await httpClient(server.url, "handshake", await signIn(server.url))));
  const rows = Array.from({ length: Math.ceil(PAYMENTS * Math.min(scale, 1)) }, (_, at) => ({
    beneficiary: `BEN-${3401 + (at % SUPPLIERS)}`,
    amount: `${100 + at}.50`,
    sender_reference: `INV-${1000 + at}`,
  }));
  const paidSoFar = async (): Promise<number> => (await simulator.send("GET", "ledger")).requests.length;
  const singles = rows.map(({ beneficiary, ...row }) => ({ ...ACCOUNT, ...row, beneficiary_reference: beneficiary }));

  // biome-ignore lint/suspicious/noExplicitAny: each step reaches into the result that it asked for
  async function timed(tool: string, calls: Arguments[]): Promise<{ cpuUs: number; results: any[] }> {
    const [waiting, results] = [[...calls], [] as unknown[]];
    const task = async (): Promise<unknown> => results.push((await call(tool, waiting.pop())).data);
    const { cpuUs } = await saturate(server, task, Math.min(IN_FLIGHT, calls.length), { count: calls.length });
    return { cpuUs, results };
  }

  /** The first payment from an account reads its history, which is no part of what each one costs. */
  async function onFreshData<Result>(pay: () => Promise<Result>): Promise<Result> {
    await reset();
    await call("create_payment_instruction", { ...singles[0], amount: "0.07", sender_reference: "FIRST" });
    const before = await paidSoFar();
    const result = await pay();
    const made = (await paidSoFar()) - before;
    if (made !== rows.length) throw new Error(`${cli} made ${made} of ${rows.length} payments`);
    return result;
  }

  return async () => {
    const read = await timed(
      "list_accounts",
      Array(Math.ceil(READS * scale)).fill({ corporate_reference: "CORP-8842" }),
    );
    const single = await onFreshData(async () => {
      const prepare = await timed("create_payment_instruction", singles);
      const approvals = prepare.results.map(({ idempotencyKey, draft }) => ({
        idempotency_key: idempotencyKey,
        ...draft,
      }));
      return { prepare: prepare.cpuUs, submit: (await timed("submit_payment_instruction", approvals)).cpuUs };
    });
    const batch = await onFreshData(async () => {
      const review = await timed("create_payment_batch", [{ ...ACCOUNT, payments: rows }]);
      const [{ batchId, reviewed }] = review.results;
      const approval = { batch_id: batchId, payment_count: reviewed.count, total_amount: reviewed.amount };
      const send = await timed("submit_payment_batch", [approval]);
      return { review: review.cpuUs, send: send.cpuUs };
    });
    return { read: read.cpuUs, ...single, ...batch };
  };
}

function targets(ours: Costs, other?: Costs): Target[] {
  const atMost = (measure: string, ratio: number, limit: number): Target => ({
    measure,
    target: `at most ${limit}×`,
    measured: `${figure(ratio, 2)}×`,
    holds: ratio <= limit,
  });
  return [
    atMost("Preparing a payment against a small read", ours.prepare / ours.read, 6),
    atMost("Submitting a payment against a small read", ours.submit / ours.read, 6),
    ...(other
      ? [
          atMost("Reviewing a batch against the other build", ours.review / other.review, 0.5),
          atMost("Sending a batch against the other build", ours.send / other.send, 0.5),
        ]
      : []),
  ];
}
