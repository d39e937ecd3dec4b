import { grantSubmitter } from "@fintech-mcp/mcp-core/attempts";
import { connect, serveSandbox, signIn, simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { startRedis } from "@fintech-mcp/test-support/redis-server";
import { describe, expect, it } from "vitest";
import { app as satchel } from "../../apps/satchel-mcp/src/app.ts";
import { transferWrite } from "../../apps/satchel-mcp/src/transfers/transfer-write.ts";
import { app as sokin } from "../../apps/sokin-mcp/src/app.ts";
import { batchCalls, invoices } from "../../apps/sokin-mcp/test/batches/rows.ts";
import { flows } from "../../apps/sokin-mcp/test/payments/fixtures.ts";
import { signAs } from "../../apps/sorenpay-mcp/simulator/agent-routes.ts";
import { app as sorenpay } from "../../apps/sorenpay-mcp/src/app.ts";
import { CARD, CHECKOUT, PAYMENT, PURCHASE, twice } from "../../apps/sorenpay-mcp/test/support/orders.ts";

const TRANSFER = { from_account_id: 1001, to_account_id: 1002, amount: "250.00" };
const PAYEE = {
  corporate_reference: "CORP-8842",
  bank_account: { accountNumber: "31926819", institution: { routingCode: "601613" } },
};
const NEW_PAYEE = {
  corporate_reference: "CORP-8842",
  display_name: "Sister Company",
  currency_code: "GBP",
  payment_rail: "internal",
  sokin_internal: { corporateReference: "CORP-9110" },
};
/** They check or price, and change nothing that a customer owns. */
const HARMLESS = /validat|quote/;

const inTwoSteps = (prepare, submit) => async (client) => {
  const review = await prepare(client);
  return review.isError ? review : submit(client, review);
};
const transfer = ({ call }, { data } = {}) =>
  call("satchel_move_money", { ...TRANSFER, confirmation_key: data?.confirmationKey });

const firstOf = async (call, tool) => (await call(tool)).data.data[0];

/** Every tool that changes something at a provider, and a whole flow that ends in it. */
const FLOWS = {
  submit_payment_instruction: [
    sokin,
    inTwoSteps(
      (c) => flows(c).prepare(),
      (c, review) => flows(c).submit(review),
    ),
  ],
  submit_fx_payment_instruction: [
    sokin,
    inTwoSteps(
      (c) => flows(c).prepareFx(),
      (c, review) => flows(c).submit(review),
    ),
  ],
  settle_fx_quote: [
    sokin,
    inTwoSteps(
      (c) => flows(c).quote(),
      (c, quote) => flows(c).settle(quote),
    ),
  ],
  submit_payment_batch: [
    sokin,
    inTwoSteps(
      (c) => batchCalls(c).create(invoices(2)),
      (c, batch) => batchCalls(c).send(batch),
    ),
  ],
  create_beneficiary: [sokin, ({ call }) => call("create_beneficiary", NEW_PAYEE)],
  update_beneficiary: [sokin, ({ call }) => call("update_beneficiary", { ...PAYEE, beneficiary_id: "BEN-3401" })],
  mint_card: [sorenpay, ({ call }) => twice(call, "mint_card", CARD)],
  create_checkout_session: [sorenpay, ({ call }) => twice(call, "create_checkout_session", CHECKOUT)],
  originate_intl_payment: [sorenpay, ({ call }) => twice(call, "originate_intl_payment", PAYMENT)],
  submit_intent: [
    sorenpay,
    async ({ call }) => twice(call, "submit_intent", signAs(await firstOf(call, "list_agents"), PURCHASE, Date.now())),
  ],
  update_card: [
    sorenpay,
    async ({ call }) => call("update_card", { id: (await firstOf(call, "list_cards")).id, state: "frozen" }),
  ],
  update_agent: [
    sorenpay,
    async ({ call }) =>
      twice(call, "update_agent", { id: (await firstOf(call, "list_agents")).id, state: "terminated" }),
  ],
  satchel_move_money: [satchel, inTwoSteps(transfer, transfer)],
};

async function writesAt(providerUrl) {
  const requests = await simulatorControls(providerUrl).requests();
  return requests.filter(({ method, path }) => method !== "GET" && !HARMLESS.test(path));
}

describe("a policy", () => {
  it("is tried here on every tool that cannot be undone", () => {
    const tools = [sokin, satchel, sorenpay].flatMap((app) => app.tools);
    const destructive = tools.filter(({ annotations }) => annotations.destructiveHint).map(({ name }) => name);
    expect(Object.keys(FLOWS)).toEqual(expect.arrayContaining(destructive));
  });

  describe.each([["prepare", "submit"], ["submit"], []].map((steps) => [steps]))("that denies at %j", (steps) => {
    it.each(Object.entries(FLOWS))("decides whether %s reaches the provider", async (_tool, [app, flow]) => {
      const policy = (_review, step) => (steps.includes(step) ? { code: "off", message: "writes are off" } : undefined);
      const server = await forTest(serveSandbox({ ...app, policy }));
      const { text } = await flow(await forTest(connect(server.url, { token: "sandbox-owner", ui: true })));
      expect([text.includes("writes are off"), (await writesAt(server.providerUrl)).length === 0]).toEqual(
        Array(2).fill(steps.length > 0),
      );
    });
  });

  it("is shown the same stored review at both steps, in no provider's terms", async () => {
    const reviews = [];
    const server = await forTest(serveSandbox({ ...sokin, policy: (review) => void reviews.push(review) }));
    await flows(await forTest(connect(server.url, { token: "sandbox-owner" }))).pay({ amount: "125.5" });
    expect(reviews).toEqual([reviews[0], { ...reviews[0], holds: [] }]);
    expect(reviews[0]).toMatchObject({
      kind: "payment",
      customer: "CORP-8842",
      requester: { userId: "sandbox-owner" },
      source: "CCA-1001",
      destinations: [expect.stringContaining("••••")],
      amount: { value: "125.50", currency: "GBP" },
    });
  });
});

describe("a stored grant", () => {
  async function signedIn() {
    const redis = await startRedis();
    await forTest({ close: redis.stop });
    const reviews = [];
    let runtime;
    const app = {
      ...satchel,
      policy: (review) => void reviews.push(review),
      start(given) {
        runtime = given;
        return satchel.start(given);
      },
    };
    const shared = { REDIS_URL: redis.url, PUBLIC_URL: "http://127.0.0.1:8403" };
    const one = await forTest(serveSandbox(satchel, shared));
    const two = await forTest(serveSandbox(app, { ...shared, PROVIDER_URL: one.providerUrl }));
    const { accessToken: token, clientId: client_id } = await signIn(one.url);
    const client = await forTest(connect(two.url, { token }));
    const preview = await transfer(client);
    return {
      confirm: () => transfer(client, preview),
      revoke: () => fetch(`${one.url}/revoke`, { method: "POST", body: new URLSearchParams({ token, client_id }) }),
      submitAlone: () =>
        grantSubmitter(app, runtime, [transferWrite])(reviews[0].requester.grantId, preview.data.confirmationKey),
      writes: () => writesAt(one.providerUrl),
    };
  }

  it("submits once with no MCP call under way", async () => {
    const { submitAlone, writes } = await signedIn();
    expect([(await submitAlone()).outcome, (await submitAlone()).outcome]).toEqual(["submitted", "replayed"]);
    expect(await writes()).toHaveLength(1);
  });

  it("sends nothing on one replica once it is revoked on another", async () => {
    const { confirm, revoke, submitAlone, writes } = await signedIn();
    expect((await revoke()).status).toBe(200);
    // On a slow machine the replica has already forgotten the token, and refuses the request itself.
    expect(await confirm().then(({ text }) => text, String)).toMatch(/access was revoked|401|Unauthorized/);
    expect(await submitAlone()).toMatchObject({ outcome: "refused", reason: { code: "access_ended" } });
    expect(await writes()).toEqual([]);
  });
});
