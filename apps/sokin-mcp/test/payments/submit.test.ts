import { describe, expect, it } from "vitest";
import { FULL, PAY, refusal, startPayments, VALIDATE } from "./fixtures.ts";
import { CONVERSION, callInText, FX_PAYMENT, PAYMENT } from "./orders.ts";

it.each([
  ["create_payment_instruction", PAYMENT, { amount: "125.50", beneficiaryReference: "BEN-3302" }],
  ["create_fx_payment_instruction", FX_PAYMENT, { amount: "500.00", destinationCurrency: "EUR" }],
])("lets a client that sees only text go from %s to a paid invoice", async (tool, order, paid) => {
  const { call, sim } = await startPayments({ TOOLSETS: "core" });
  const { text } = await call(tool, order);
  const receipt = (await call(...callInText(text))).text;
  expect(receipt).toMatch(
    /not a completed payment.*if the corporate's approval rules require it; otherwise it is processed at once/,
  );
  const [request] = /IR-[\w-]+/.exec(receipt);
  const [instruction] = /INS-\d+/.exec(
    (await call("get_instruction_request", { instruction_request_reference: request })).text,
  );
  await sim.post(`instructions/${instruction}/approve`);
  expect((await call("get_instruction", { instruction_reference: instruction })).text).toContain("status Processed");
  expect((await sim.ledger()).payments).toMatchObject([paid]);
});

it.each(["core", "core,plus"])("finishes from text on a host that draws no card, with %s", async (TOOLSETS) => {
  const { card, posts } = await startPayments({ TOOLSETS, DASHBOARD_URL: "https://portal.example/fx" });
  for (const start of [card.prepare, card.prepareFx]) {
    let { text } = await start({ sender_reference: 'PO  <7> "A|B"' });
    expect(text).toContain("no card appeared");
    if (TOOLSETS !== "core") text = (await card.call(/list_\w+/.exec(text)[0])).text;
    expect(text).not.toContain("<7>");
    expect((await card.call(...callInText(text))).text).toMatch(/ayment submitted/);
  }
  expect(await posts()).toEqual([1, 1]);
  expect((await card.call("get_fx_quote", CONVERSION)).text).toMatch(/no card appeared.*portal\.example/);
});

it("prepares and submits in at most three sequential round trips each", async () => {
  const { call, sim, prepare, prepareFx, submit, requestsOf } = await startPayments();
  await call("list_accounts", { corporate_reference: "CORP-8842" });
  await call("search_payments", { corporate_reference: "CORP-8842", payee: "BEN-3302" });
  // With every request held up, only those that run side by side share a round.
  await sim.fault({ delayMs: 1000, times: null });
  const rounds = async (action) => Math.max(...(await requestsOf(action)).map(({ round }) => round));
  for (const start of [prepare, prepareFx]) {
    let review: unknown;
    expect(
      await rounds(async () => {
        review = await start();
      }),
    ).toBeLessThanOrEqual(3);
    expect(await rounds(() => submit(review))).toBeLessThanOrEqual(3);
  }
  expect((await sim.ledger()).payments).toHaveLength(2);
});

it("prepares in one round trip once the account, the payee and the history have been read", async () => {
  const { call, sim, prepare, requestsOf } = await startPayments();
  await call("validate_payment_instruction", PAYMENT);
  await call("search_payments", { corporate_reference: "CORP-8842", payee: "BEN-3302" });
  await sim.fault({ delayMs: 1000, times: null });
  const requests = await requestsOf(async () => expect((await prepare()).data.idempotencyKey).toBeTruthy());
  expect(requests.map(({ round }) => round)).toEqual([1, 1, 1, 1]);
});

describe("submit_payment_instruction", () => {
  it("sends the stored draft once, and answers a replay with its live state", async () => {
    const { prepare, submit, sim } = await startPayments();
    const review = await prepare();
    const receipt = await submit(review, { amount: "125.5", payment_purpose: "ACCOUNTS_PAYABLE" });
    const externalReference = receipt.data.data.externalReference;
    expect([receipt.data.data, receipt.data.message]).toEqual([{ externalReference }, undefined]);
    expect(receipt.text).toContain("125.50 GBP from CCA-1001 to BEN-3302");

    const replay = await submit(review);
    expect(replay.data).toMatchObject({ message: "Success.", data: { externalReference, status: "Accepted" } });
    expect(replay.text).toMatch(/already submitted -- no new payment.*was accepted/);
    await sim.fault({ path: "/instruction-requests/IR", status: 500 });
    expect(await submit(review)).toMatchObject({
      isError: false,
      text: expect.stringMatching(`${externalReference}.*could not be read`),
    });
    expect((await sim.ledger()).requests).toMatchObject([
      { posts: 1, idempotencyKey: review.data.idempotencyKey, body: { amount: "125.50" } },
    ]);
    expect((await submit(await prepare({ sender_reference: "INV-2" }), {}, FULL)).data.message).toBe("Success.");
  });

  it("refuses from its own records, without asking Sokin", async () => {
    const { prepare, prepareFx, submit, as, requestsOf } = await startPayments();
    const [review, twin, other, fx] = [
      await prepare(),
      await prepare(),
      await prepare({ amount: "9" }),
      await prepareFx(),
    ];
    const reference = (await submit(review)).data.data.externalReference;
    const [colleague, stranger] = [await as("colleague"), await as("stranger")];
    const requests = await requestsOf(async () => {
      const unknown = await submit(review, { idempotency_key: "made-up" });
      expect(unknown).toMatchObject(refusal(/unknown idempotency key.*first check whether it was already submitted/));
      const foreign = [
        colleague.submit(review),
        stranger.submit(other),
        submit(review, { idempotency_key: fx.data.idempotencyKey }),
      ];
      for (const answer of await Promise.all(foreign)) expect(answer.text).toBe(unknown.text);
      expect(await submit(review, { idempotency_key: " " })).toMatchObject(refusal(/must not be empty/));
      for (const changes of [
        { amount: "9.01" },
        { reseller_fee: "0" },
        { amount_is_fees_inclusive: true },
        { sender_reference: "inv-4471" },
      ]) {
        expect(await submit(other, changes)).toMatchObject(refusal(/do not match the draft/));
      }
      expect(await submit(review, { amount: "1" })).toMatchObject(refusal(`already used.*${reference}`));
      expect(await submit(twin)).toMatchObject(refusal(`identical payment was already submitted as ${reference} at`));
    });
    expect(requests).toEqual([]);
  });

  it("frees the key after a definite rejection", async () => {
    const { prepare, submit, sim, posts } = await startPayments();
    const review = await prepare();
    for (const [status, pattern] of [
      [400, /API error \(400\)/],
      [401, /sign in again/],
      [403, /not available/],
      [429, /429/],
    ]) {
      await sim.fault({ path: PAY, status });
      const answer = await submit(review);
      expect(answer).toMatchObject(refusal(pattern));
      expect(answer.text).toContain("No payment was created");
    }
    expect((await submit(review)).isError).toBe(false);
    expect(await posts()).toEqual([1]);
  });

  it("calls everything else unknown, never retries it, and says how to recover", async () => {
    const { prepare, submit, check, sim, posts } = await startPayments();
    const faults = [
      ...[500, 504, 408, 409, 499].map((status) => ({ status })),
      { status: 307, headers: { location: PAY } },
      { status: 202, body: { data: {} } },
      { drop: true },
    ];
    for (const [at, fault] of faults.entries()) {
      const review = await prepare({ sender_reference: `INV-${at + 1}` });
      await sim.fault({ path: PAY, when: "after", ...fault });
      const answer = await submit(review);
      expect(answer).toMatchObject(
        refusal(/outcome.*is unknown.*Do not report.*After \d{4}-.*same key and arguments; that cannot pay twice/),
      );
      if (fault.status === 202) expect(answer.text).toMatch(/502.*unexpected response shape/);
      expect((await check(review)).data.submissionState).toBe("in_flight");
      expect(await submit(review)).toMatchObject(refusal(/being submitted right now/));
    }
    expect(await posts()).toEqual(faults.map(() => 1));
  });

  it("finishes a payment whose caller has hung up", async () => {
    const { prepare, submit, check, sim, posts } = await startPayments();
    const review = await prepare();
    await sim.fault({ path: PAY, when: "after", delayMs: 500 });
    const caller = new AbortController();
    const abandoned = submit(review, {}, { signal: caller.signal }).catch(() => undefined);
    await expect.poll(posts, { timeout: 60_000 }).toEqual([1]);
    caller.abort();
    await abandoned;
    await expect.poll(async () => (await check(review)).data.submissionState, { timeout: 60_000 }).toBe("submitted");
  });

  it("refuses a dearer payment or a smaller one, and takes a cheaper one", async () => {
    const { prepare, submit, sim, posts } = await startPayments();
    const [dearer, smaller, cheaper] = [
      await prepare(),
      await prepare({ amount: "50", amount_is_fees_inclusive: true }),
      await prepare({ amount: "60" }),
    ];
    await sim.post("settings", { paymentFee: "9.00" });
    for (const review of [dearer, smaller])
      expect(await submit(review)).toMatchObject(refusal(/fees changed.*Nothing was sent.*prepare it again/));
    await sim.post("settings", { paymentFee: "1.00" });
    expect(await submit(dearer)).toMatchObject(refusal(/its review is out of date/));
    expect((await submit(cheaper)).isError).toBe(false);
    expect(await posts()).toEqual([1]);
  });

  it("sends nothing while a last check fails or cannot be made, and keeps the draft", async () => {
    const { prepare, submit, pay, sim, posts } = await startPayments();
    const review = await prepare({ amount: "200000" });
    for (const path of [VALIDATE, "/beneficiaries", "/instructions"]) {
      await sim.fault({ path, status: 500 });
      expect(await submit(review)).toMatchObject(refusal(/could not be checked.*othing was sent/));
    }
    await pay({ amount: "100000", sender_reference: "OTHER" });
    expect(await submit(review)).toMatchObject(refusal(/Insufficient balance.*still pending/));
    expect(await posts()).toEqual([1]);
    await sim.post("accounts/CCA-1001/top-up", { amount: "100000" });
    expect((await submit(review)).isError).toBe(false);
  });

  it("refuses a payee that this server changed after a review which could not show it", async () => {
    const { prepare, submit, call, sim, posts } = await startPayments();
    const order = { corporate_currency_account: "CCA-2002", beneficiary_reference: "BEN-4402" };
    await sim.fault({ path: "/beneficiaries", status: 500 });
    const review = await prepare(order);
    const patch = {
      corporate_reference: "CORP-9110",
      beneficiary_id: "BEN-4402",
      bank_account: { accountNumber: "11112222" },
    };
    expect((await call("update_beneficiary", patch)).isError).toBe(false);
    expect(await submit(review)).toMatchObject(refusal(/bank details or status changed/));
    expect((await prepare(order)).data.warnings).toMatchObject([{ code: "payee_changed" }]);
    expect(await posts()).toEqual([]);
  });
});

describe("the look-back", () => {
  const inPortal = (sim, changes = {}) =>
    sim.post("portal-payments", {
      corporateCurrencyAccount: "CCA-1001",
      beneficiaryReference: "BEN-3302",
      amount: "125.50",
      senderReference: "inv-4471",
      ...changes,
    });

  it("finds a portal payment made after the review, behind several pages and with no request", async () => {
    const { prepare, submit, sim, posts } = await startPayments();
    await sim.post("settings", { decimals: "number" });
    const review = await prepare();
    const { externalReference } = await inPortal(sim, { linked: false });
    await inPortal(sim, { amount: "1", times: 250 });
    await inPortal(sim, { senderReference: "INV-4472", times: 30 });
    expect(await submit(review)).toMatchObject(refusal(`already submitted as ${externalReference}`));
    expect(await posts()).toEqual([]);
  });

  it("does not stop at an old row, if Sokin lists the oldest first", async () => {
    const { prepare, sim } = await startPayments();
    await inPortal(sim);
    const { body } = await sim.api("GET", "/instructions?ccaReference=CCA-1001&limit=1");
    const old = { ...body.data[0], instructionReference: "INS-1", createdAt: "2001-01-01T00:00:00Z" };
    const pagination = { ...body.pagination, nextToken: null, hasMore: false, totalItems: 2 };
    await sim.fault({ path: "/instructions", status: 200, body: { data: [old, ...body.data], pagination } });
    expect((await prepare()).text).toMatch(/^Duplicate/);
  });

  it("lets a payment that failed in the portal be made again, and says why it failed", async () => {
    const { prepare, submit, sim } = await startPayments();
    const { externalReference } = await inPortal(sim, { processed: false });
    expect((await prepare()).data.duplicateWarning).toBeDefined();
    await sim.post(`instructions/${externalReference}/reject`, { comment: "Wrong month" });
    const review = await prepare();
    expect(review.text).toMatch(/failed earlier.*Wrong month/);
    expect((await submit(review)).isError).toBe(false);
  });

  it("is skipped only for a login that may not make it, and after a review that said so", async () => {
    const { prepare, submit, sim } = await startPayments();
    const promised = await prepare();
    await sim.post("users/owner", { permissions: ["account_read", "instruction_write", "beneficiary_read"] });
    expect(await submit(promised)).toMatchObject(refusal(/could not all be read.*nothing was sent/));
    const review = await prepare();
    expect(review.text).toMatch(/could not be fully checked.*may not read/);
    expect((await submit(review)).isError).toBe(false);
  });
});
