import { setTimeout as sleep } from "node:timers/promises";
import type { SeededRandom } from "@fintech-mcp/mcp-core/simulator";
import { post } from "@fintech-mcp/mcp-core/testing";
import { until } from "@fintech-mcp/test-support/until";
import { ERAS, HELLO, wireRequest } from "../confined/wire.ts";
import type { Deployment } from "./deployment.ts";
import { type Draft, type Intent, USERS } from "./intents.ts";

const MAX_MOVES = 12;
/** After this many "unknown" answers, the client leaves the intent until the clocks have moved. */
const MAX_UNKNOWNS = 3;
export const BACKOFF_MS = 250;
/** From a submit's start to its cancel's: before it, beside its claim, in its last checks, and as it sends or waits. */
const CANCEL_LAGS_MS = [-20, 0, 10, 50, 200, 600];
/** A user cancels only an intent's first drafts, so that it is paid in the end. */
const CANCELLABLE_DRAFTS = 2;
const REHEARSAL_MS = 20_000;
export const PAYMENT_PATH = "/instruction-requests/payment";
const UNPAID_STAGES = ["not_submitted", "no_record", "failed"];

const TOOLS = {
  payment: { prepare: "create_payment_instruction", submit: "submit_payment_instruction" },
  fx_payment: { prepare: "create_fx_payment_instruction", submit: "submit_fx_payment_instruction" },
  conversion: { prepare: "create_fx_quote", submit: "settle_fx_quote" },
};

/** What a person would take a submit's answer to mean. */
export type Answer = "submitted" | "duplicate" | "unknown" | "failed" | "try again" | "no answer";

interface Result {
  text: string;
  // biome-ignore lint/suspicious/noExplicitAny: each tool has a result of its own
  data?: any;
}

export interface Client {
  /** Tries, as an impatient and careless host would, until it has a reference or has to wait. */
  pursue(intent: Intent): Promise<void>;
  /**
   * Answers are told apart by their wording. This brings each kind about with two plain payments, and throws if one is
   * misread, so that a rewording cannot leave the run checking nothing.
   */
  rehearse(first: Intent, second: Intent): Promise<void>;
  /** On any replica, in either era. Undefined if no answer came. */
  call(user: string, name: string, args: object): Promise<Result | undefined>;
  /** Cancels a draft or a batch while `submit` runs. Either may start first. Gives the cancel's result if it was taken. */
  cancelDuring(user: string, key: string, submit: () => Promise<unknown>): Promise<Result | undefined>;
  answers: Record<Answer, number>;
  cancels: { taken: number; notTaken: number };
  /** Each time that a draft or a row was called failed or unsent while the provider had it. */
  falseFailures: string[];
}

function meaningOf(result: Result | undefined): Answer {
  if (!result) return "no answer";
  if (result.data) return "submitted";
  if (/was already submitted as/.test(result.text)) return "duplicate";
  if (/(outcome .*|took effect )is unknown/.test(result.text)) return "unknown";
  // Any other error reads as "it was not paid", unless it says in so many words that it may have been.
  return /may have gone through/.test(result.text) ? "try again" : "failed";
}

async function sendTo(
  deployment: Deployment,
  user: string,
  [body, headers]: ReturnType<typeof wireRequest>,
): Promise<Result | undefined> {
  const url = `${deployment.anyReplica()}/mcp`;
  const reply = await post(url, body, { ...headers, authorization: `Bearer ${user}` }).catch(() => undefined);
  const result = reply?.message?.result;
  return result && { text: result.content?.[0].text, data: result.structuredContent };
}

export type CallTool = Client["call"];

export const callerOf =
  (deployment: Deployment, random: SeededRandom): CallTool =>
  (user, name, args) =>
    sendTo(deployment, user, wireRequest(random.pick(ERAS), "tools/call", { name, arguments: args }));

export async function createClient(deployment: Deployment, random: SeededRandom): Promise<Client> {
  const answers = { submitted: 0, duplicate: 0, unknown: 0, failed: 0, "try again": 0, "no answer": 0 };
  const cancels = { taken: 0, notTaken: 0 };
  const falseFailures: string[] = [];

  const call = callerOf(deployment, random);

  async function cancelDuring(user: string, key: string, submit: () => Promise<unknown>): Promise<Result | undefined> {
    const lagMs = random.pick(CANCEL_LAGS_MS);
    const [result] = await Promise.all([
      sleep(Math.max(lagMs, 0)).then(() => call(user, "cancel_payment_draft", { idempotency_key: key })),
      sleep(Math.max(-lagMs, 0)).then(submit),
    ]);
    const isTaken = result?.data?.cancelled === true;
    cancels[isTaken ? "taken" : "notTaken"]++;
    return isTaken ? result : undefined;
  }

  /** Takes any key that it is given, whatever the warnings beside it say. */
  async function prepare({ kind, users, order }: Intent): Promise<Draft | undefined> {
    const user = random.pick(users);
    let { data } = (await call(user, TOOLS[kind].prepare, order)) ?? {};
    // A card that holds a quote makes no other, and tells it on request.
    if (!data && kind === "conversion") data = (await call(user, "get_fx_quote", order))?.data?.quote;
    if (!data?.idempotencyKey) return undefined;
    const conversion = { corporate_currency_account: order.corporate_currency_account, quote_id: data.quoteId };
    const { corporate_currency_account, beneficiary_reference, sender_reference } = order;
    const fxPayment = {
      corporate_currency_account,
      beneficiary_reference,
      sender_reference,
      quote_id: data.draft?.quote_id,
    };
    const fields = { payment: order, fx_payment: fxPayment, conversion }[kind];
    return { user, submit: { ...fields, idempotency_key: data.idempotencyKey } };
  }

  const hasLanded = async ({ submit }: Draft): Promise<boolean> =>
    (await deployment.simulator.send("GET", `ledger/${submit.idempotency_key}`)).landed;

  async function checkFailure(intent: Intent, draft: Draft, text: string): Promise<void> {
    if (await hasLanded(draft)) falseFailures.push(`${intent.name} went through, and its client was told: ${text}`);
  }

  /** Submits these drafts at the same moment. */
  async function submit(intent: Intent, drafts: Draft[]): Promise<Answer[]> {
    const results = await Promise.all(drafts.map(({ user, submit }) => call(user, TOOLS[intent.kind].submit, submit)));
    const meanings = results.map(meaningOf);
    for (const [index, draft] of drafts.entries()) {
      const { text = "", data } = results[index] ?? {};
      answers[meanings[index] as Answer]++;
      const reference = data?.data.externalReference ?? /already submitted as (\S+)/.exec(text)?.[1];
      if (reference) intent.references.add(reference);
      // A refusal is no lie if the same key's twin call went through beside it.
      const allFailed = drafts.every((other, at) => other !== draft || meanings[at] === "failed");
      if (allFailed) await checkFailure(intent, draft, text);
    }
    return meanings;
  }

  /** Returns whether the status said that it was not paid. */
  async function checkStatus(intent: Intent, draft: Draft): Promise<boolean> {
    const result = await call(draft.user, "get_payment_status", { reference: draft.submit.idempotency_key });
    const { stage, instructionRequestReference } = result?.data ?? {};
    if (instructionRequestReference) intent.references.add(instructionRequestReference);
    const isUnpaid = UNPAID_STAGES.includes(stage);
    if (isUnpaid) await checkFailure(intent, draft, result?.text ?? "");
    return isUnpaid;
  }

  async function move(intent: Intent, preparesAgain: boolean): Promise<Answer[]> {
    const earlier = intent.drafts.length > 0 ? [random.pick(intent.drafts)] : [];
    const fresh = preparesAgain || earlier.length === 0 ? await prepare(intent) : undefined;
    const isNew = fresh && !intent.drafts.some(({ submit }) => submit.idempotency_key === fresh.submit.idempotency_key);
    if (isNew) intent.drafts.push(fresh);
    const [draft] = isNew ? [fresh] : earlier;
    if (!draft) return [];
    let answered: Answer[] = [];
    const send = async (): Promise<void> => {
      answered = await submit(intent, random.chance(15) ? [draft, earlier[0] ?? draft] : [draft]);
    };
    if (intent.drafts.indexOf(draft) < CANCELLABLE_DRAFTS && random.chance(25)) {
      if (await cancelDuring(draft.user, draft.submit.idempotency_key, send)) draft.isCancelled = true;
    } else await send();
    if (random.chance(intent.references.size > 0 ? 5 : 30)) await checkStatus(intent, draft);
    return answered;
  }

  async function rehearse(first: Intent, second: Intent): Promise<void> {
    const { simulator } = deployment;
    async function draftOf(intent: Intent): Promise<Draft> {
      const draft = await until("a payment is prepared", () => prepare(intent));
      intent.drafts.push(draft);
      return draft;
    }
    // It asks again, because on a busy machine Redis can time out.
    const expectAnswer = (answer: Answer, intent: Intent, draft: Draft): Promise<boolean> =>
      until(`an answer reads as "${answer}"`, async () => (await submit(intent, [draft]))[0] === answer, REHEARSAL_MS);

    const [paid, twin, lost] = [await draftOf(first), await draftOf(first), await draftOf(second)];
    await until("a status reads as unpaid", () => checkStatus(first, paid), REHEARSAL_MS);
    await simulator.fault({ method: "POST", path: PAYMENT_PATH, status: 429, times: null });
    await expectAnswer("failed", first, paid);
    await simulator.clearFaults();
    await expectAnswer("submitted", first, paid);
    await expectAnswer("duplicate", first, twin);
    await simulator.fault({ method: "POST", path: PAYMENT_PATH, when: "after", drop: true });
    await expectAnswer("unknown", second, lost);
    await until("the simulator says that a payment landed", () => hasLanded(paid), REHEARSAL_MS);
  }

  for (const user of USERS) await sendTo(deployment, user, wireRequest("handshake", "initialize", HELLO));
  return {
    async pursue(intent) {
      let unknowns = 0;
      for (let moves = 0; moves < MAX_MOVES && unknowns < MAX_UNKNOWNS && intent.references.size === 0; moves++) {
        const answered = await move(intent, random.chance(40));
        if (answered.includes("unknown")) unknowns++;
        else if (intent.references.size === 0) await sleep(BACKOFF_MS);
      }
      // A host can lose a success too, and ask again.
      if (intent.references.size > 0 && random.chance(20)) await move(intent, random.chance(50));
    },
    rehearse,
    call,
    cancelDuring,
    answers,
    cancels,
    falseFailures,
  };
}
