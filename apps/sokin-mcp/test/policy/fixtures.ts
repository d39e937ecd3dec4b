import { connect, serveSandbox, signIn, simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { policyFile } from "@fintech-mcp/test-support/policy-file";
import { app } from "../../src/app.ts";
import { approvalOf, PAYMENT } from "../payments/orders.ts";
import { NO_DELAYS, simulatorClient } from "../support/simulator-client.ts";

export const CUSTOMER = "CORP-8842";
export const ANN = { id: "ann", name: "Ann", customers: [CUSTOMER] };
export const noticeOf = (result) => result._meta?.["fintech-mcp/error"];

let invoices = 0;

export function paying({ call }) {
  const prepare = (amount, more = {}) =>
    call("create_payment_instruction", { ...PAYMENT, amount, sender_reference: `JOB-${1000 + ++invoices}`, ...more });
  const submit = (review, more = {}) => call("submit_payment_instruction", { ...approvalOf(review), ...more });
  const batch = (amounts) =>
    call("create_payment_batch", {
      corporate_currency_account: "CCA-1001",
      payments: amounts.map((amount, at) => ({
        beneficiary: `BEN-${3401 + at}`,
        amount,
        sender_reference: `JOB-${1000 + ++invoices}`,
      })),
    });
  const submitBatch = ({ data }) =>
    call("submit_payment_batch", {
      batch_id: data.batchId,
      payment_count: data.reviewed.count,
      total_amount: data.reviewed.amount,
    });
  return { call, prepare, submit, batch, submitBatch, pay: async (...order) => submit(await prepare(...order)) };
}

/** A sandbox whose first corporate is under `policy`, with the desk that the approver's pages use. */
export async function startUnder(policy, environment = {}) {
  let desk;
  const routes = (runtime) => {
    desk = app.desk(runtime);
    return app.routes(runtime);
  };
  const POLICY_FILE = policy && (await policyFile({ [CUSTOMER]: policy, "CORP-9110": {} }));
  const { url, providerUrl } = await forTest(serveSandbox({ ...app, routes }, { POLICY_FILE, ...environment }));
  const sim = {
    ...simulatorControls(providerUrl),
    ...simulatorClient((path, init) => fetch(providerUrl + path, init)),
  };
  await sim.post("settings", NO_DELAYS);
  const as = async (token) => paying(await forTest(connect(url, { token, ui: true })));
  return {
    url,
    providerUrl,
    desk,
    sim,
    as,
    ...(await as("sandbox-owner")),
    signedIn: async () => as((await signIn(url)).accessToken),
    sent: async () => (await sim.get("ledger")).requests,
    async approve(waiting, approver = ANN) {
      const { id } = noticeOf(waiting).approval;
      return desk.approve(id, (await desk.read(id)).digest, approver);
    },
  };
}
