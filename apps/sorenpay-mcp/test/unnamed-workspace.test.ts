import { expect, it } from "vitest";
import { PAYMENT, twice } from "./support/orders.ts";
import { PAY, PAYMENTS_PATH, startWriting } from "./support/writing.ts";

/** SorenPay names no workspace, and its list of payments stays as `payments`. */
async function unnamed(payments = []) {
  const sandbox = await startWriting();
  const { configure, simulator, connectWith } = sandbox;
  await configure({ shape: "published" });
  await simulator.fault({ path: "/api/workspaces", status: 404, times: null });
  await simulator.fault({ method: "GET", path: PAYMENTS_PATH, status: 200, body: { payments }, times: null });
  const payAs = async (user, change = {}) =>
    twice((await connectWith({ token: `sandbox-${user}` })).call, PAY, { ...PAYMENT, ...change });
  return { ...sandbox, payAs };
}

it("pays an invoice once when two keys confirm at one moment, before SorenPay lists either", async () => {
  const { connectWith, preview, confirm, paid } = await unnamed();
  const { call } = await connectWith({ token: "sandbox-colleague" });
  const retyped = { ...PAYMENT, description: "invoice 1041" };
  const [mine, theirs] = [await preview(), await call(PAY, retyped)];
  expect([mine.data.status, theirs.data.status]).toEqual(["preview", "preview"]);
  await Promise.all([confirm(mine), call(PAY, { ...retyped, confirmation_key: theirs.data.confirmationKey })]);
  expect(await paid()).toHaveLength(1);
});

it.each([
  ["was accepted", undefined, "duplicate"],
  ["has an unknown outcome", { when: "after", drop: true }, "unknown"],
])("stops a colleague, and tells another customer nothing, when a payment %s", async (_, fault, status) => {
  const { preview, confirm, payAs, spoilPayment, paid, connectWith } = await unnamed();
  const shown = await preview();
  if (fault) await spoilPayment(fault);
  await confirm(shown);
  expect((await payAs("colleague")).data.status).toBe(status);
  expect(await paid()).toHaveLength(1);

  const { call } = await connectWith({ token: "sandbox-stranger" });
  for (const change of [{}, { amountUsdCents: 100 }, { description: undefined }]) {
    const { data } = await call(PAY, { ...PAYMENT, ...change });
    expect([data.status, data.data.review?.holds]).toEqual(["preview", []]);
  }
});

it("matches keys that may not read the treasury by an earlier payment", async () => {
  const earlier = {
    id: "pay_1",
    status: "completed",
    amountUsdCents: 700,
    destinationCurrency: "GBP",
    createdAt: "2025-01-01T00:00:00Z",
  };
  const { pay, payAs, simulator, paid } = await unnamed([earlier]);
  await simulator.fault({ path: "/api/treasury", status: 403, times: null });
  await pay();
  expect([(await payAs("colleague")).data.status, (await paid()).length]).toEqual(["duplicate", 1]);
});
