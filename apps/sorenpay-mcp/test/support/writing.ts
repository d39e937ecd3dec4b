import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PAYMENT, PURCHASE, twice } from "./orders.ts";
import { startSandbox } from "./sandbox.ts";

export const PAY = "originate_intl_payment";
export const PAYMENTS_PATH = "/api/payments/international";

export function policyFile(customers) {
  const path = join(mkdtempSync(join(tmpdir(), "policy-")), "policy.json");
  writeFileSync(path, JSON.stringify({ customers }));
  return path;
}

/** A sandbox with the short forms that tests of writes share. */
export async function startWriting(environment = {}) {
  const sandbox = await startSandbox(environment);
  const { call, simulator, raw } = sandbox;
  await sandbox.configure({ rateLimitPerMinute: null });
  const agentNamed = async (name) => (await raw("/api/agents")).agents.find(({ agentName }) => agentName === name);
  return {
    ...sandbox,
    agentNamed,
    cardWhere: async (test) => (await raw("/api/cards")).cards.find(test),
    act: (tool, order) => twice(call, tool, order),
    preview: (change = {}) => call(PAY, { ...PAYMENT, ...change }),
    confirm: ({ data }, change = {}) => call(PAY, { ...PAYMENT, ...change, confirmation_key: data.confirmationKey }),
    pay: (change = {}) => twice(call, PAY, { ...PAYMENT, ...change }),
    /** The payments that reached SorenPay, by the simulator's own books. */
    paid: () => simulator.send("GET", "payments"),
    /** Spoils the next payment's request, and not the quote before it. */
    spoilPayment: (fault) => simulator.fault({ method: "POST", path: PAYMENTS_PATH, skip: 1, ...fault }),
    sign: async (change = {}, name = "travel-booker") =>
      simulator.send("POST", `agents/${(await agentNamed(name)).id}/sign`, { ...PURCHASE, ...change }),
    writes: async () =>
      (await simulator.requests()).filter(({ method, path }) => method !== "GET" && !path.endsWith("quote")),
    async post(path, body, key = crypto.randomUUID()) {
      const headers = { authorization: "Bearer apk_sandbox_owner", "idempotency-key": key };
      const response = await fetch(sandbox.providerUrl + path, { method: "POST", headers, body: JSON.stringify(body) });
      return { status: response.status, ...(await response.json()) };
    },
  };
}
