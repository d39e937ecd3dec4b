import { expect } from "vitest";
import { startPayeesOnRedis } from "../payees/fixtures.ts";
import { startSandbox } from "../support/sandbox.ts";
import { approvalOf, CONVERSION, FX_PAYMENT, PAYMENT, settlementOf } from "./orders.ts";

export { FULL, MINUTE } from "../payees/fixtures.ts";
export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
export const PAY = "/instruction-requests/payment";
export const PAY_FX = "/instruction-requests/fx-payment";
export const SETTLE = "/instruction-requests/fx";
export const VALIDATE = "/instruction-requests/validate";
/** Keeps a request from becoming an instruction, so that no look-back can see it. */
export const SLOW_PROCESSING = { processingMs: 100 * DAY };

/** One client's side of the three flows. Each takes changes to a sample order. */
export function flows({ call }) {
  const prepare = (changes = {}, options?) => call("create_payment_instruction", { ...PAYMENT, ...changes }, options);
  const prepareFx = (changes = {}) => call("create_fx_payment_instruction", { ...FX_PAYMENT, ...changes });
  const submit = (review, changes = {}, options?) =>
    call(review.data.tools.submit, { ...approvalOf(review), ...changes }, options);
  return {
    call,
    prepare,
    prepareFx,
    submit,
    /** Submits as a user would who has decided to go on despite each hold of the review. */
    submitPassing: (review) => submit(review, { acknowledge: review.data.holds?.map(({ id }) => id) }),
    /** Prepares and submits, and gives the request's reference. */
    pay: async (changes = {}) => (await submit(await prepare(changes))).data.data.externalReference,
    check: (review, changes = {}) =>
      prepare({ ...review.data.draft, status_check_key: review.data.idempotencyKey, ...changes }),
    status: (reference) => call("get_payment_status", { reference }),
    repeat: (reference) => call("create_repeat_payment", { reference }),
    openCard: async () => (await call("get_fx_quote", CONVERSION)).data.cardId,
    checkCard: (card_id, changes = {}) => call("get_fx_quote", { ...CONVERSION, card_id, ...changes }),
    quote: (changes = {}, options?) => call("create_fx_quote", { ...CONVERSION, ...changes }, options),
    settle: ({ data }, changes = {}, options?) =>
      call("settle_fx_quote", { ...settlementOf(data), ...changes }, options),
  };
}

/** What the simulator itself holds and has seen. */
export function books(sim) {
  return {
    /** How often each request that it holds was posted: `[1]` is one payment, sent once. */
    posts: async () => (await sim.ledger()).requests.map(({ posts }) => posts),
    quotes: async () => (await sim.ledger()).quotes,
    /** The provider requests that `action` causes. */
    async requestsOf(action) {
      await sim.delete("requests");
      await action();
      return sim.get("requests");
    },
  };
}

async function withFlows(sandbox) {
  const as = async (role, options = {}) => flows(await sandbox.signIn(role, options));
  return { ...sandbox, ...flows(sandbox), ...books(sandbox.sim), as, card: await as("owner", { ui: true }) };
}

/** The owner on a client with no cards, with `card` as the same user on one that has them. */
export const startPayments = async (environment = {}) => withFlows(await startSandbox(environment));

/** The same on a Redis of its own, with `advance` for the gate's clock and the simulator's. */
export const startPaymentsOnRedis = async () => withFlows(await startPayeesOnRedis());

export const refusal = (pattern) => ({ isError: true, data: undefined, text: expect.stringMatching(pattern) });
