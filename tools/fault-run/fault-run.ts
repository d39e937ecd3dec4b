import { type Fault, type SeededRandom, seededRandom } from "@fintech-mcp/mcp-core/simulator";
import { until } from "@fintech-mcp/test-support/until";
import { type Batch, isOpen, makeBatch, pursueBatch } from "./batches.ts";
import { CAPPED_ACCOUNT, checkLimit, limitFor, policyFor, pressOnLimit } from "./capped.ts";
import { checkLedger, type Ledger } from "./check-ledger.ts";
import { type Client, createClient, PAYMENT_PATH } from "./client.ts";
import { type Deployment, DISRUPTIONS, type Disruption, deploy } from "./deployment.ts";
import { ACCOUNTS, type Intent, makeIntent } from "./intents.ts";

export const CLIENTS = 10;
const BATCHES_PER_WAVE = 2;
const MIN_PAYMENTS = 8;
/** Past the gate's ten minutes, after which an unknown outcome may be sent again under its key. */
export const PAST_LEASES_MS = 11 * 60_000;
/** Clients recover what they can in the first rounds. An operator then resolves the rest, and they finish. */
const CLIENTS_OWN_ROUNDS = 4;
const RECOVERY_ROUNDS = 8;
const SUBMIT_PATHS = [PAYMENT_PATH, "/instruction-requests/fx"];
export const SUBMIT_FAULTS: Fault[] = [
  { when: "after", drop: true },
  { when: "before", drop: true },
  { when: "after", status: 504 },
  { when: "before", status: 429 },
  { when: "after", status: 200, body: "<html>" },
  { when: "before", status: 500 },
  { when: "before", status: 429, headers: { "retry-after": "1" } },
];

interface FaultRunOptions {
  seed: number;
  payments: number;
  /** The payments are made in this many waves, and each wave is hit by one disruption. */
  waves: number;
  progress?(line: string): void;
}

interface FaultRunReport {
  /** In the simulator's ledger, without the rows of batches. */
  payments: number;
  batchRows: { sent: number; withdrawn: number };
  /** For the customer who tries to send twice their limit, in GBP. */
  capped: { limit: string; debited: string; refused: number };
  cancels: Client["cancels"];
  disruptions: Record<Disruption, number>;
  answers: Client["answers"];
  /** Attempts that the server listed as unknown when the waves ended. */
  unknownAttempts: number;
  resolvedByOperator: number;
  problems: string[];
}

interface Run {
  deployment: Deployment;
  client: Client;
  random: SeededRandom;
  /** Carried from wave to wave, so that small waves too get every kind of fault between them. */
  faultsScripted: number;
  wave: number;
  refusedByLimit: number;
}

/** The seed fixes the payments and the kinds and order of faults. Where a fault strikes depends on timing too. */
export async function faultRun({ seed, payments, waves, progress }: FaultRunOptions): Promise<FaultRunReport> {
  if (payments < MIN_PAYMENTS) throw new RangeError(`A fault run needs ${MIN_PAYMENTS} payments or more`);
  const random = seededRandom(seed);
  const intents = Array.from({ length: payments }, (_, index) => makeIntent(random, index));
  const waiting = (): Intent[] => intents.filter(({ references }) => references.size === 0);
  const batches = Array.from({ length: waves * BATCHES_PER_WAVE }, (_, index) => makeBatch(random, index));
  const deployment = await deploy("sokin-mcp", seededRandom(seed + 1), policyFor(waves));
  try {
    const { simulator } = deployment;
    await simulator.send("POST", "settings", { quoteLifeMs: 12 * 3_600_000 });
    for (const account of [...ACCOUNTS, CAPPED_ACCOUNT])
      await simulator.send("POST", `accounts/${account}/top-up`, { amount: "900000000" });
    const client = await createClient(deployment, seededRandom(seed + 2));
    const run = { deployment, client, random, faultsScripted: 0, wave: 0, refusedByLimit: 0 };
    await client.rehearse(...(intents.filter(({ kind }) => kind === "payment") as [Intent, Intent]));

    const disruptions = { "kill a replica": 0, "restart Redis": 0, "fail over": 0 };
    for (let wave = 0; wave < waves; wave++) {
      const disruption = DISRUPTIONS[(seed + wave) % DISRUPTIONS.length] as Disruption;
      const singles = intents.filter((_, index) => Math.floor((index * waves) / payments) === wave);
      await stormyWave(run, singles, batches.slice(wave * BATCHES_PER_WAVE, (wave + 1) * BATCHES_PER_WAVE), disruption);
      disruptions[disruption]++;
      progress?.(`Wave ${wave + 1} of ${waves}: ${disruption}; ${payments - waiting().length} confirmed`);
    }

    // A storm may have stopped most of the capped payments, so the limit is now filled in calm weather.
    for (let wave = 0; wave < waves; wave++) await press(run);
    await deployment.advanceClocks(PAST_LEASES_MS);
    const unknown = await listUnknown(deployment);
    let resolvedByOperator = await resolveWithSokin(deployment, unknown.slice(0, Math.ceil(unknown.length / 10)));
    // The first recoveries meet a faulty provider too.
    await scriptFaults(run, waiting().length);
    for (let round = 0; round < RECOVERY_ROUNDS; round++) {
      await pursueAll(run, waiting(), batches.filter(isOpen));
      await simulator.clearFaults();
      await deployment.advanceClocks(PAST_LEASES_MS);
      if (round === CLIENTS_OWN_ROUNDS - 1) {
        resolvedByOperator += await resolveWithSokin(deployment, await listUnknown(deployment));
      }
    }

    const limit = limitFor(waves);
    const { rest: ledger, debited, problems } = checkLimit(await simulator.send("GET", "ledger"), limit);
    const unresolved = (await listUnknown(deployment)).map((key) => `The attempt ${key} could not be resolved`);
    const rows = batches.flatMap((batch) => batch.rows);
    const sent = rows.filter(({ reference }) => reference).length;
    return {
      payments: ledger.payments.length - sent,
      batchRows: { sent, withdrawn: rows.filter(({ isWithdrawn }) => isWithdrawn).length },
      capped: { limit, debited, refused: run.refusedByLimit },
      cancels: client.cancels,
      disruptions,
      answers: client.answers,
      unknownAttempts: unknown.length,
      resolvedByOperator,
      problems: [...problems, ...checkLedger(intents, batches, ledger), ...client.falseFailures, ...unresolved],
    };
  } finally {
    await deployment.close();
  }
}

async function pursueAll(run: Run, intents: Intent[], batches: Batch[]): Promise<void> {
  const queue = [
    ...batches.map((batch) => () => pursueBatch(run, batch)),
    ...intents.map((intent) => () => run.client.pursue(intent)),
  ].values();
  await Promise.all(
    Array.from({ length: CLIENTS }, async () => {
      for (const pursue of queue) await pursue();
    }),
  );
}

/** Spoils about one submit in six, and a few of the reads and quotes around them. */
async function scriptFaults(run: Run, submits: number): Promise<void> {
  const { simulator } = run.deployment;
  const { random } = run;
  for (let count = 0; count < submits / 6; count++) {
    const fault = SUBMIT_FAULTS[run.faultsScripted++ % SUBMIT_FAULTS.length];
    const skip = random.int(0, Math.floor(submits / 4));
    await simulator.fault({ ...fault, method: "POST", path: random.pick(SUBMIT_PATHS), skip });
    const path = random.pick(["/instructions", "/fx/quotes", "/instruction-requests/validate"]);
    await simulator.fault({ path, when: "after", drop: true, skip });
  }
}

async function press(run: Run): Promise<void> {
  const refused = await pressOnLimit(run.client, run.wave++);
  run.refusedByLimit += refused;
}

async function stormyWave(run: Run, intents: Intent[], batches: Batch[], disruption: Disruption): Promise<void> {
  const { deployment } = run;
  const { simulator } = deployment;
  await simulator.clearRequests();
  // The first submits are held at the provider, on both sides of its commit, so that the disruption finds some in flight.
  for (const path of SUBMIT_PATHS) {
    for (const when of ["after", "before"] as const)
      await simulator.fault({ method: "POST", path, when, delayMs: 1000 });
  }
  await scriptFaults(run, intents.length + batches.flatMap(({ rows }) => rows).length);
  // Slow checks leave time for a cancel to arrive between a draft's claim and its send.
  await simulator.fault({ path: "/instruction-requests/validate", delayMs: 100, times: null });
  const traffic = pursueAll(run, intents, batches);
  const pressure = press(run);
  await until("a submit reaches the provider", async () =>
    (await simulator.requests()).some(({ path }) => SUBMIT_PATHS.some((submitPath) => path.startsWith(submitPath))),
  );
  await Promise.all([traffic, pressure, deployment.disrupt(disruption)]);
  await simulator.clearFaults();
}

export async function listUnknown(deployment: Deployment): Promise<string[]> {
  const lines = (await deployment.command("attempts", "--json")).split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line).key);
}

async function resolveWithSokin(deployment: Deployment, keys: string[]): Promise<number> {
  const { requests }: Ledger = await deployment.simulator.send("GET", "ledger");
  return resolveAsOperator(
    deployment,
    keys,
    new Map(requests.map((each) => [each.idempotencyKey, each.externalReference])),
  );
}

/** Tells the server what the provider says of each attempt. `references` are by idempotency key. */
export async function resolveAsOperator(
  deployment: Deployment,
  keys: string[],
  references: Map<string, string>,
): Promise<number> {
  for (const key of keys) {
    const landed = references.get(key);
    const finding = landed ? ["--landed-as", landed] : ["--never-arrived"];
    await deployment.command("attempts", "resolve", key, ...finding, "--reason", "Checked in the provider's ledger");
  }
  return keys.length;
}
