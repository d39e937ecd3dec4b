import { setTimeout as sleep } from "node:timers/promises";
import { type SeededRandom, seededRandom } from "@fintech-mcp/mcp-core/simulator";
import { until } from "@fintech-mcp/test-support/until";
import { BACKOFF_MS, type CallTool, callerOf } from "./client.ts";
import { type Deployment, DISRUPTIONS, type Disruption, deploy } from "./deployment.ts";
import { CLIENTS, listUnknown, PAST_LEASES_MS, resolveAsOperator, SUBMIT_FAULTS } from "./fault-run.ts";
import { TEAM } from "./intents.ts";

const TOOL = "originate_intl_payment";
const PATH = "/api/payments/international";
const MAX_MOVES = 8;
const MAX_UNKNOWNS = 2;
/** Past SorenPay's 24 hours, after which a resent key would pay again. */
const PAST_KEY_LIFE_MS = 25 * 3_600_000;
const LAST_ROUNDS = 4;

/** One invoice that the workspace wants paid once, and all that its clients were told. */
export interface Invoice {
  number: number;
  drafts: { user: string; args: { confirmation_key: string }; isCancelled?: boolean }[];
  references: Set<string>;
}

/** A payment in the simulator's own books. */
export interface Paid {
  id: string;
  amountUsdCents: number;
  idempotencyKey: string;
}

interface Run {
  call: CallTool;
  random: SeededRandom;
  /** By the result's `status`, with `error` and `no answer`. */
  answers: Record<string, number>;
}

interface Report {
  payments: number;
  answers: Run["answers"];
  /** Attempts that were still unknown when SorenPay forgot their keys. */
  unknownPastKeyLife: number;
  problems: string[];
}

const centsOf = ({ number }: Pick<Invoice, "number">): number => 1000 + number;

/** SorenPay's payments under the same faults as Sokin's, with rates that move and keys that it forgets. */
export async function sorenPayFaultRun(options: { seed: number; payments: number; waves: number }): Promise<Report> {
  const { seed, payments, waves } = options;
  const random = seededRandom(seed);
  const invoices = Array.from(
    { length: payments },
    (_, number): Invoice => ({ number, drafts: [], references: new Set() }),
  );
  const waiting = (): Invoice[] => invoices.filter(({ references }) => references.size === 0);
  const deployment = await deploy("sorenpay-mcp", seededRandom(seed + 1), { customers: { "*": {} } });
  try {
    const { simulator } = deployment;
    await simulator.send("POST", "settings", { rateLimitPerMinute: null });
    await simulator.send("POST", "ledger", {
      source: "reap_stablecoin",
      direction: "credit",
      kind: "deposit",
      amountCents: 10_000_000_000,
    });
    const run = { call: callerOf(deployment, random), random, answers: {} };
    for (let wave = 0; wave < waves; wave++) {
      const share = invoices.filter(({ number }) => number % waves === wave);
      await stormyWave(run, deployment, share, DISRUPTIONS[(seed + wave) % DISRUPTIONS.length] as Disruption);
    }
    await deployment.advanceClocks(PAST_LEASES_MS);
    await pursueAll(run, waiting());

    // The worst case: a payment lands with its reply lost, is not listed, and is retried when its key is forgotten.
    const late: Invoice = { number: payments, drafts: [], references: new Set() };
    invoices.push(late);
    await until("a payment is previewed", () => preview(run, late));
    await simulator.fault({ method: "POST", path: PATH, when: "after", drop: true, skip: 1 });
    await simulator.fault({ method: "GET", path: PATH, status: 200, body: { payments: [] }, times: null });
    await confirm(run, late, late.drafts[0] as Invoice["drafts"][number]);
    await deployment.advanceClocks(PAST_KEY_LIFE_MS);
    // A better rate, so that nothing but the key's age stands in the way of a resend.
    await simulator.send("POST", "rates", { rateBasisPoints: 100 });
    const unknownPastKeyLife = (await listUnknown(deployment)).length;
    for (const invoice of waiting()) for (const draft of invoice.drafts) await confirm(run, invoice, draft);
    await simulator.clearFaults();

    const paid = (): Promise<Paid[]> => simulator.send("GET", "payments");
    for (let round = 0; round < LAST_ROUNDS; round++) {
      await pursueAll(run, waiting());
      await deployment.advanceClocks(PAST_LEASES_MS);
      const landed = new Map((await paid()).map(({ idempotencyKey, id }) => [idempotencyKey, id]));
      if (round < LAST_ROUNDS - 1) await resolveAsOperator(deployment, await listUnknown(deployment), landed);
    }
    const unresolved = (await listUnknown(deployment)).map((key) => `The attempt ${key} could not be resolved`);
    const books = await paid();
    return {
      payments: books.length,
      answers: run.answers,
      unknownPastKeyLife,
      problems: [...checkPayments(invoices, books), ...unresolved],
    };
  } finally {
    await deployment.close();
  }
}

/** Each invoice has an amount of its own, by which its payments are found however its number was typed. */
export function checkPayments(invoices: Invoice[], books: Paid[]): string[] {
  return invoices.flatMap((invoice) => {
    const landed = books.filter(({ amountUsdCents }) => amountUsdCents === centsOf(invoice));
    const [ids, told] = [landed.map(({ id }) => id).join(" and "), [...invoice.references].join(" and ")];
    const wasCancelled = invoice.drafts.some(
      ({ isCancelled, args }) =>
        isCancelled && landed.some(({ idempotencyKey }) => idempotencyKey === args.confirmation_key),
    );
    if (wasCancelled) return `Invoice ${invoice.number} was called cancelled, and was sent as ${ids}`;
    if (landed.length === 1 && ids === told) return [];
    return `Invoice ${invoice.number} was paid as ${ids || "nothing"}, and its client was told ${told || "nothing"}`;
  });
}

async function stormyWave(
  run: Run,
  deployment: Deployment,
  invoices: Invoice[],
  disruption: Disruption,
): Promise<void> {
  const { simulator } = deployment;
  await simulator.clearRequests();
  // Quotes share the path, so they meet some of these faults too.
  for (const index of invoices.keys()) {
    const fault = SUBMIT_FAULTS[index % SUBMIT_FAULTS.length];
    await simulator.fault({
      ...fault,
      method: "POST",
      path: PATH,
      skip: run.random.int(invoices.length, 3 * invoices.length),
    });
  }
  await simulator.fault({ method: "POST", path: PATH, when: "after", delayMs: 200, times: null });
  const traffic = pursueAll(run, invoices);
  await until("a payment reaches the provider", async () =>
    (await simulator.requests()).some(({ method, path }) => method === "POST" && path === PATH),
  );
  await Promise.all([traffic, deployment.disrupt(disruption)]);
  await simulator.clearFaults();
}

async function pursueAll(run: Run, invoices: Invoice[]): Promise<void> {
  const queue = invoices.values();
  await Promise.all(
    Array.from({ length: CLIENTS }, async () => {
      for (const invoice of queue) await pursue(run, invoice);
    }),
  );
}

/** Two colleagues chase one invoice, confirm twice at once, cancel in mid-flight, and ask again after a success. */
async function pursue(run: Run, invoice: Invoice): Promise<void> {
  const { random, call } = run;
  const { drafts, references } = invoice;
  for (let moves = 0, unknowns = 0; moves < MAX_MOVES && unknowns < MAX_UNKNOWNS; moves++) {
    const wasPaid = references.size > 0;
    const fresh = drafts.length === 0 || random.chance(60) ? await preview(run, invoice) : undefined;
    const draft = fresh ?? (drafts.length > 0 ? random.pick(drafts) : undefined);
    if (draft) {
      const { confirmation_key } = draft.args;
      const [status, , cancel] = await Promise.all([
        confirm(run, invoice, draft),
        random.chance(25) && confirm(run, invoice, random.pick(drafts)),
        drafts.length === 1 && random.chance(15) ? call(draft.user, "cancel_review", { confirmation_key }) : undefined,
      ]);
      if (cancel?.data?.status === "cancelled") draft.isCancelled = true;
      if (status === "unknown") unknowns++;
    }
    if (wasPaid || (references.size > 0 && random.chance(60))) return;
    await sleep(BACKOFF_MS);
  }
}

async function ask({ call, answers }: Run, invoice: Invoice, user: string, args: object): ReturnType<CallTool> {
  const result = await call(user, TOOL, args);
  const status = result ? (result.data?.status ?? "error") : "no answer";
  answers[status] = (answers[status] ?? 0) + 1;
  if (result?.data?.data.reference) invoice.references.add(result.data.data.reference);
  return result;
}

/** Retypes the invoice's number, and acknowledges any hold unread. */
async function preview(run: Run, invoice: Invoice): Promise<Invoice["drafts"][number] | undefined> {
  const user = run.random.pick(TEAM);
  const order = {
    sourceAsset: "USDC",
    sourceChain: "polygon",
    amountUsdCents: centsOf(invoice),
    destinationCurrency: "EUR",
    destinationCountry: "DE",
    beneficiary: { name: "Acme GmbH", iban: "DE89370400440532013000", countryCode: "DE" },
    description: run.random.pick(["INV-", "inv 00", "Invoice #"]) + (5000 + invoice.number),
  };
  const { data } = (await ask(run, invoice, user, order))?.data ?? {};
  if (data?.status !== "preview") return undefined;
  const acknowledge = data.review.holds.map(({ id }: { id: string }) => id);
  const draft = { user, args: { ...order, confirmation_key: data.confirmationKey, acknowledge } };
  invoice.drafts.push(draft);
  return draft;
}

async function confirm(
  run: Run,
  invoice: Invoice,
  { user, args }: Invoice["drafts"][number],
): Promise<string | undefined> {
  return (await ask(run, invoice, user, args))?.data?.status;
}
