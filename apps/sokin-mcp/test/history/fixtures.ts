import { defineTool, READS } from "@fintech-mcp/mcp-core";
import { connect, serveSandbox } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { z } from "zod";
import { app } from "../../src/app.ts";
import { openLookBack } from "../../src/payments/look-back.ts";
import { getBeneficiary } from "../../src/provider/beneficiaries.ts";
import { accountKey } from "../../src/provider/destinations.ts";
import { books, flows } from "../payments/fixtures.ts";
import { privateRedis } from "../support/deployment.ts";
import { startSandbox } from "../support/sandbox.ts";

/** Shows what a look-back finds, apart from what the payment tools make of it. */
const lookBackTool = defineTool({
  name: "look_back",
  title: "Look back",
  toolset: "plus",
  description: "For tests.",
  annotations: READS,
  input: { payee: z.string(), value: z.string(), currency: z.string(), reference: z.string() },
  output: z.looseObject({}),
  async run({ payee, value, currency, reference }, context) {
    const corporate = "CORP-8842";
    const accounts = (await getBeneficiary(context, corporate, payee)).data.destinations.map(accountKey);
    const lookBack = openLookBack(context, "CCA-1001");
    const received = { value, currency };
    const { payments, gap } = await lookBack.paymentsLike({ corporate, payee, accounts, received, reference });
    const found = payments.map(({ externalReference }) => externalReference);
    const statuses = payments.map(({ displayStatus }) => displayStatus);
    return { text: "", data: { found, statuses, gap, lastPaidAt: await lookBack.lastPaidAt(payee, currency) } };
  },
});

const ORDER = { corporateCurrencyAccount: "CCA-1001", beneficiaryReference: "BEN-3302", amount: "125.50" };
const LIKE = { payee: "BEN-3302", value: "125.50", currency: "GBP", reference: "INV-4471" };

/** A simulator and a Redis, with as many replicas on them as a test starts. */
export async function startHistory() {
  const [{ server, redis }, { sim, providerUrl }] = await Promise.all([privateRedis(), startSandbox()]);
  async function replica(settings = {}, role = "owner") {
    const environment = { REDIS_URL: server.url, PROVIDER_URL: providerUrl, ...settings };
    const { url } = await forTest(serveSandbox({ ...app, tools: [...app.tools, lookBackTool] }, environment));
    const client = flows(await forTest(connect(url, { token: `sandbox-${role}` })));
    return {
      ...client,
      like: async (changes = {}) => (await client.call("look_back", { ...LIKE, ...changes })).data,
      search: (args) => client.call("search_payments", { corporate_reference: "CORP-8842", ...args }),
    };
  }
  const inPortal = async (changes = {}) =>
    (await sim.post("portal-payments", { ...ORDER, senderReference: "inv 4471", ...changes })).externalReference;
  return { ...(await replica()), ...books(sim), sim, redis, server, replica, inPortal };
}
