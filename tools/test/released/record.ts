// Writes the recordings beside this file: pnpm tsx tools/test/released/record.ts PATH_OF_A_BUILT_RELEASE
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { connect, signIn, simulatorControls, startServer } from "@fintech-mcp/mcp-core/testing";
import { startRedis } from "@fintech-mcp/test-support/redis-server";
import {
  dumpKeys,
  KEPT_SETTINGS,
  RECORDED_AT,
  shiftedBy,
  shiftGates,
  startRecorder,
  startShiftedSimulator,
  writeRecording,
} from "./recording.ts";

const [release] = process.argv.slice(2);
assert(release, "Give the path of a built release.");

async function useSokin({ call, attempt, simulator }) {
  const PAY = { method: "POST", path: "/instruction-requests/payment" };
  const account = { corporate_currency_account: "CCA-1001" };
  const corporate = { corporate_reference: "CORP-8842" };
  const noDelays = { notFoundMs: 0, processingMs: 0, referenceLagMs: 0, payoutMs: 0 };
  await simulator.send("POST", "settings", { ...noDelays, quoteLifeMs: 3_600_000 });

  async function draft(tool, order) {
    const { idempotencyKey: key, draft, tools } = await call(tool, order);
    return { key, prepare: [tool, order], submit: [tools.submit, { ...draft, idempotency_key: key }] };
  }
  const payment = (sender_reference, amount) =>
    draft("create_payment_instruction", { ...account, beneficiary_reference: "BEN-3302", amount, sender_reference });

  const paid = await payment("PAID", "11.00");
  const twinOfPaid = await payment("PAID", "11.00");
  paid.reference = (await call(...paid.submit)).data.externalReference;
  const pending = await payment("PENDING", "12.00");
  const cancelled = await payment("CANCELLED", "13.00");
  await call("cancel_payment_draft", { idempotency_key: cancelled.key });

  async function unknown(name, amount, when) {
    const lost = await payment(name, amount);
    await simulator.fault({ ...PAY, when, drop: true });
    assert.match((await attempt(...lost.submit)).text, /unknown/);
    return lost;
  }
  const landed = await unknown("LANDED", "14.00", "after");
  const lost = await unknown("LOST", "15.00", "before");
  const forOperator = await unknown("OPERATOR", "16.00", "before");

  const pricing = { ...account, ...corporate, sell_currency: "GBP", buy_currency: "EUR" };
  const toPayee = { beneficiary_reference: "BEN-3301", sender_reference: "PENDING-FX" };
  const pendingFx = await draft("create_fx_payment_instruction", { ...pricing, ...toPayee, amount: "17.00" });

  async function conversion(amount) {
    const card = { ...pricing, amount, card_id: (await call("get_fx_quote", { ...pricing, amount })).cardId };
    const { idempotencyKey: key, quoteId } = await call("create_fx_quote", card);
    return { key, card, submit: ["settle_fx_quote", { ...account, quote_id: quoteId, idempotency_key: key }] };
  }
  const quotedCard = await conversion("18.00");
  const settledCard = await conversion("19.00");
  await call(...settledCard.submit);

  async function batch(name, pounds) {
    const payments = [1, 2, 3].map((line) => ({
      beneficiary: `BEN-340${line}`,
      amount: `${pounds}.0${line}`,
      sender_reference: `${name}-${line}`,
    }));
    const { batchId: id, reviewed } = await call("create_payment_batch", { ...account, payments });
    const approval = { batch_id: id, payment_count: reviewed.count, total_amount: reviewed.amount };
    return { id, submit: ["submit_payment_batch", approval] };
  }
  const readyBatch = await batch("READY", 20);
  const partBatch = await batch("PART", 21);
  await simulator.fault({ ...PAY, skip: 1, times: null, status: 429, headers: { "retry-after": "120" } });
  assert.deepEqual((await call(...partBatch.submit)).counts, { submitted: 1, pending: 2 });
  await simulator.clearFaults();
  const cancelledBatch = await batch("STOPPED", 22);
  await call("cancel_payment_draft", { idempotency_key: cancelledBatch.id });

  // Sokin keeps one live code for internal payees, and one for all others.
  const newPayee = [
    "create_beneficiary",
    {
      ...corporate,
      display_name: "Proseware Ltd",
      currency_code: "GBP",
      payment_rail: "internal",
      sokin_internal: { corporateReference: "CORP-7000" },
    },
  ];
  const payeeChange = [
    "update_beneficiary",
    {
      ...corporate,
      beneficiary_id: "BEN-3303",
      bank_account: { accountNumber: "87654321" },
    },
  ];
  for (const change of [newPayee, payeeChange]) assert.equal((await call(...change)).status, "otp_required");

  const payments = { paid, twinOfPaid, pending, pendingFx, cancelled, landed, lost, forOperator };
  return { ...payments, quotedCard, settledCard, readyBatch, partBatch, cancelledBatch, newPayee, payeeChange };
}

async function useSatchel({ call, simulator }) {
  async function transfer(amount, outcome, fault) {
    const prepare = ["satchel_move_money", { from_account_id: 1001, to_account_id: 1002, amount }];
    const { confirmationKey: key } = await call(...prepare);
    const submit = [prepare[0], { ...prepare[1], confirmation_key: key }];
    if (fault) await simulator.fault({ method: "POST", drop: true, ...fault });
    if (outcome) assert.equal((await call(...submit)).status, outcome);
    return { key, prepare, submit };
  }
  return {
    moved: await transfer("11.00", "completed"),
    previewed: await transfer("12.00"),
    landed: await transfer("13.00", "unknown", { when: "after" }),
    lost: await transfer("14.00", "unknown", { when: "before" }),
  };
}

async function record(app, use) {
  const cli = resolve(release, "apps", app, "dist/cli.js");
  const shiftMs = RECORDED_AT - Date.now();
  const redis = await startRedis();
  const running = [{ close: redis.stop }];
  const keep = (started) => running.unshift(started) && started;
  try {
    await shiftGates(redis, app, shiftMs);
    const provider = keep(await startShiftedSimulator(cli, shiftMs));
    const recorder = keep(await startRecorder(provider.url, () => Date.now() + shiftMs));
    const env = { ...KEPT_SETTINGS, ...shiftedBy(shiftMs), REDIS_URL: redis.url, PROVIDER_URL: recorder.url };
    const server = keep(await startServer(cli, env));

    const grants = {
      full: await signIn(server.url),
      readOnly: await signIn(server.url, { readOnly: true }),
      revoked: await signIn(server.url),
    };
    const revocation = new URLSearchParams({ token: grants.revoked.refreshToken, client_id: grants.revoked.clientId });
    assert((await fetch(`${server.url}/revoke`, { method: "POST", body: revocation })).ok);

    const client = keep(await connect(server.url, { token: grants.full.accessToken, ui: true }));
    async function call(name, args) {
      const { isError, text, data } = await client.call(name, args);
      assert(!isError, text);
      return data;
    }
    const told = await use({ call, attempt: client.call, simulator: simulatorControls(recorder.url) });
    await client.close();
    await server.close();

    const keys = await dumpKeys(redis);
    writeRecording(app, { told: { ...told, grants }, requests: recorder.requests, keys });
  } finally {
    for (const each of running) await each.close();
  }
}

await record("sokin-mcp", useSokin);
await record("satchel-mcp", useSatchel);
