import { describe, expect, it } from "vitest";
import { startSandbox } from "../support/sandbox.ts";
import { DAY, flows, PAY, refusal, SLOW_PROCESSING, startPayments, startPaymentsOnRedis } from "./fixtures.ts";
import { lastRent, PAYMENT } from "./orders.ts";

const codesOf = ({ data }) => data.holds?.map(({ code }) => code);
const EUROS = { corporate_currency_account: "CCA-1003", beneficiary_reference: "BEN-3301", amount: "500.00" };

function inPortal(sim, changes = {}) {
  const order = { ...PAYMENT, ...changes };
  return sim.post("portal-payments", {
    corporateCurrencyAccount: order.corporate_currency_account,
    beneficiaryReference: order.beneficiary_reference,
    amount: order.amount,
    senderReference: order.sender_reference ?? undefined,
  });
}

async function giveJanesAccountTo(sim, id) {
  const { destinations } = (await sim.api("GET", "/beneficiaries/BEN-3302?corporateReference=CORP-8842")).body.data;
  await sim.post(`corporates/CORP-8842/payees/${id}`, { destinations });
}

describe.each(["here, and not listed yet", "in the portal"])("against a payment made %s", (where) => {
  async function start() {
    const started = await startPayments();
    const { sim, pay } = started;
    await giveJanesAccountTo(sim, "BEN-3405");
    if (where !== "in the portal") await sim.post("settings", SLOW_PROCESSING);
    const payFirst = (changes?) => (where === "in the portal" ? inPortal(sim, changes) : pay(changes));
    return { ...started, payFirst, before: where === "in the portal" ? [] : [1] };
  }

  it("refuses the same invoice however it is typed, and to a twin payee", async () => {
    const { payFirst, prepare, submit, check, posts, before } = await start();
    await payFirst();
    const typed = ["INV 4471", "INV4471", "#INV-4471", "4471", "Invoice 004471", "inv. no 4471", "Ref 4471"];
    for (const changes of [
      ...typed.map((sender_reference) => ({ sender_reference })),
      { beneficiary_reference: "BEN-3405" },
    ]) {
      const review = await prepare(changes);
      expect(review.text).toMatch(/^Duplicate/);
      expect((await check(review)).data.submissionState).toBe("submitted");
      expect(await submit(review)).toMatchObject(refusal(/already submitted/));
    }
    expect(await posts()).toEqual(before);
  });

  it("refuses it from another account, through a conversion", async () => {
    const { payFirst, prepareFx, submit, posts, before } = await start();
    await payFirst({ ...EUROS, sender_reference: "RE 0077" });
    const review = await prepareFx({ fixed_side: "BUY" });
    expect(review.text).toMatch(/^Duplicate/);
    expect(await submit(review)).toMatchObject(refusal(/already submitted/));
    expect(await posts()).toEqual(before);
  });

  it("holds what may be the same invoice, and lets ordinary business through", async () => {
    const { payFirst, prepare, submit, posts, before } = await start();
    await payFirst();
    for (const changes of [{ sender_reference: "4471-2" }, { sender_reference: null }, { amount: "99" }]) {
      const review = await prepare(changes);
      expect(codesOf(review)).toEqual(["possible_duplicate"]);
      expect(await submit(review)).toMatchObject(refusal(/not every hold was acknowledged/));
    }
    expect(await posts()).toEqual(before);
    for (const sender_reference of ["INV-4472", "INV-4417"]) await submit(await prepare({ sender_reference }));
    expect(await posts()).toEqual([...before, 1, 1]);
  });

  it("meets these rules at the submit too, when it was made after the review", async () => {
    const { payFirst, prepare, submit, status, posts, before } = await start();
    const [retyped, similar] = [
      await prepare({ sender_reference: "4471" }),
      await prepare({ sender_reference: "4471 B" }),
    ];
    await payFirst();
    expect(await submit(retyped)).toMatchObject(refusal(/already submitted/));
    const { text } = await submit(similar);
    expect(await posts()).toEqual(before);
    const [{ id }] = (await status(similar.data.idempotencyKey)).data.holds;
    expect(text).toContain(`Hold ${id} (possible_duplicate)`);
    await submit(similar, { acknowledge: [id] });
    expect(await posts()).toEqual([...before, 1]);
  });
});

it("takes a hold's id for one draft and one set of facts only", async () => {
  const { pay, prepare, submit, submitPassing, sim, posts } = await startPayments();
  await pay();
  const [one, other] = [await prepare({ amount: "99" }), await prepare({ amount: "99" })];
  expect(one.text).toContain(one.data.holds[0].id);
  expect(await submit(other, { acknowledge: [one.data.holds[0].id] })).toMatchObject(refusal(/not every hold/));
  await inPortal(sim, { amount: "98" });
  expect(await submitPassing(one)).toMatchObject(refusal(/not every hold.*98\.00 GBP/s));
  expect(await posts()).toEqual([1]);
});

it("keeps a hold's id while the earlier payment goes from being sent to being listed", async () => {
  const { pay, prepare, submitPassing, sim, posts } = await startPayments();
  await sim.post("settings", { processingMs: 60_000 });
  await pay();
  const review = await prepare({ amount: "99" });
  await sim.advance(60_000);
  await submitPassing(review);
  expect(await posts()).toEqual([1, 1]);
});

it("pays one of many spellings that race on two replicas", async () => {
  const first = await startPaymentsOnRedis();
  const second = await startSandbox({ REDIS_URL: first.server.url, PROVIDER_URL: first.providerUrl });
  const users = [first, flows(await second.signIn("colleague"))];
  const spellings = ["INV-4471", "INV 4471", "4471", "#4471", "INV4471", "04471", "4471-2"];
  const reviews = await Promise.all(
    spellings.map((sender_reference, at) => users[at % 2].prepare({ sender_reference })),
  );
  await Promise.all(reviews.map((review, at) => users[at % 2].submit(review)));
  expect(await first.posts()).toEqual([1]);
});

it("blocks a retyped invoice while the first outcome is unknown, and frees it once that has failed", async () => {
  const { prepare, submit, status, sim, posts } = await startPayments();
  await sim.post("settings", { processingMs: 60_000 });
  const first = await prepare();
  await sim.fault({ path: PAY, when: "after", status: 504 });
  await submit(first);
  const retyped = await prepare({ sender_reference: "4471" });
  expect(retyped.data.unresolvedAttempt.idempotencyKey).toBe(first.data.idempotencyKey);
  expect(await submit(retyped)).toMatchObject(refusal(/outcome is unknown/));

  await sim.advance(60_000);
  const { instructionReference } = (await status(first.data.idempotencyKey)).data;
  expect((await prepare({ sender_reference: "4471" })).text).toMatch(/^Duplicate/);
  await sim.post(`instructions/${instructionReference}/reject`);
  await submit(await prepare({ sender_reference: "4471" }));
  expect(await posts()).toEqual([1, 1]);
});

it("repeats rent with no hold, unless it was paid since under another spelling", async () => {
  const { call, repeat, submit, sim, posts } = await startPayments({ REPEAT_MIN_AGE_DAYS: "0" });
  const rent = await lastRent({ call });
  const review = await repeat(rent);
  expect([review.data.holds, review.data.duplicateWarning]).toEqual([undefined, undefined]);
  await inPortal(sim, { ...review.data.draft, sender_reference: `Ref ${review.data.draft.sender_reference}.` });
  expect(await submit(review)).toMatchObject(refusal(/already submitted/));
  expect((await repeat(rent)).text).toMatch(/^Duplicate/);
  expect(await posts()).toEqual([]);
});

it("only warns of a reference that was used long ago for quite another sum", async () => {
  const { pay, prepare, advance } = await startPaymentsOnRedis();
  await pay();
  await advance(22 * DAY);
  const { data } = await prepare({ amount: "300" });
  expect([data.holds, data.warnings.map(({ code }) => code)]).toEqual([undefined, ["standing_reference"]]);
});

it("holds a payment whose history cannot be read, until it can", async () => {
  const { prepare, submit, sim, posts } = await startPayments();
  await sim.fault({ path: "/instructions", status: 500, times: null });
  const review = await prepare();
  expect(codesOf(review)).toEqual(["history_incomplete"]);
  await sim.delete("faults");
  await submit(review);
  expect(await posts()).toEqual([1]);
});

it("holds the first payment to bank details that changed in the portal, and one whose name does not match", async () => {
  const { prepare, submit, submitPassing, sim, posts } = await startPayments();
  await prepare({ beneficiary_reference: "BEN-3405" });
  await giveJanesAccountTo(sim, "BEN-3405");
  const changed = await prepare({ beneficiary_reference: "BEN-3405" });
  expect(codesOf(changed)).toEqual(["bank_details_changed"]);
  expect(await submit(changed)).toMatchObject(refusal(/bank_details_changed/));
  await submitPassing(changed);
  expect(codesOf(await prepare({ beneficiary_reference: "BEN-3405", sender_reference: "B-2" }))).toBeUndefined();

  const review = await prepare({ sender_reference: "C-3" });
  const [account] = (await sim.api("GET", "/beneficiaries/BEN-3302?corporateReference=CORP-8842")).body.data
    .destinations;
  await sim.post("corporates/CORP-8842/payees/BEN-3302", {
    destinations: [{ ...account, validationStatus: "close_match" }],
  });
  expect(await submit(review)).toMatchObject(refusal(/name_mismatch/));
  expect(await posts()).toEqual([1]);
});

it("neither blocks nor holds for a payment that was rejected in the portal", async () => {
  const { pay, prepare, sim } = await startPayments();
  for (const [at, changes] of [{ sender_reference: "50" }, { sender_reference: "INV-51", amount: "99" }].entries()) {
    const reference = await pay({ sender_reference: `INV-5${at}` });
    await sim.advance(2000);
    await sim.post(`instructions/${reference}/reject`);
    const { data } = await prepare(changes);
    expect([data.duplicateWarning, data.holds]).toEqual([undefined, undefined]);
  }
});

it("names once an attempt of unknown outcome that Sokin already lists", async () => {
  const { prepare, submit, sim } = await startPayments();
  const first = await prepare();
  await sim.fault({ path: PAY, when: "after", status: 504 });
  await submit(first);
  await sim.advance(2000);
  const [{ message }] = (await prepare({ amount: "99" })).data.holds;
  expect(message.match(/Another payment/g)).toHaveLength(1);
});

describe("changed bank details", () => {
  const TO_CHANGED = { beneficiary_reference: "BEN-3405" };
  async function start() {
    const started = await startPayments();
    await started.prepare(TO_CHANGED);
    await giveJanesAccountTo(started.sim, "BEN-3405");
    return { ...started, first: await started.prepare(TO_CHANGED) };
  }

  it("stay held when the first payment to them is rejected", async () => {
    const { first, prepare, submitPassing, sim } = await start();
    const { externalReference } = (await submitPassing(first)).data.data;
    await sim.advance(2000);
    await sim.post(`instructions/${externalReference}/reject`);
    const next = await prepare({ ...TO_CHANGED, amount: "7", sender_reference: "B-2" });
    expect(codesOf(next)).toEqual(["bank_details_changed"]);
  });

  it("stay held after a payment in another currency", async () => {
    const { prepare, sim } = await start();
    const read = async (id) => (await sim.api("GET", `/beneficiaries/${id}?corporateReference=CORP-8842`)).body.data;
    const destinations = [...(await read("BEN-3405")).destinations, (await read("BEN-3301")).destinations[0]];
    await sim.post("corporates/CORP-8842/payees/BEN-3405", { destinations });
    await sim.advance(2000);
    await inPortal(sim, { ...EUROS, ...TO_CHANGED, sender_reference: "E-1" });
    expect(codesOf(await prepare(TO_CHANGED))).toEqual(["bank_details_changed"]);
  });

  it("are not paid while Sokin fails to give the payee", async () => {
    const { prepare, submit, sim, posts } = await start();
    await sim.fault({ path: "/beneficiaries", status: 500, times: null });
    expect(await submit(await prepare(TO_CHANGED))).toMatchObject(refusal(/payee/));
    expect(await posts()).toEqual([]);
  });
});
