import { connect, connectStdio } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { policyFile } from "@fintech-mcp/test-support/policy-file";
import { expect, it } from "vitest";
import { books, newAccount } from "../payees/fixtures.ts";
import { approvalOf, FX_PAYMENT } from "../payments/orders.ts";
import { CLI, privateRedis } from "../support/deployment.ts";
import { ANN, CUSTOMER, noticeOf, paying, startUnder } from "./fixtures.ts";

const ABOVE = { approvalAbove: { GBP: "1000.00" } };
const today = () => ({ from: new Date().toISOString().slice(0, 10), to: new Date().toISOString().slice(0, 10) });

it("says so in the review, sends nothing until the exact review is approved, then sends once", async () => {
  const { signedIn, desk, sent, approve } = await startUnder(ABOVE);
  const user = await signedIn();
  const review = await user.prepare("1500.00");
  expect(review.text).toContain("will wait for an approver after it is submitted, because it is above 1,000.00 GBP");
  const waiting = await user.submit(review);
  const { code, approval } = noticeOf(waiting);
  expect([waiting.isError, code, approval.status]).toEqual([true, "approval_required", "waiting"]);
  expect(waiting.text).toContain(approval.url);
  expect(approval.url).toMatch(/^http:\/\/localhost:\d+\/approvals\/\w+$/);
  expect(noticeOf(await user.submit(review)).approval.id).toBe(approval.id);

  const { requests } = await desk.waiting(CUSTOMER);
  const [{ id, digest, requester }] = requests;
  expect(JSON.stringify(requests)).not.toContain("salt");
  expect((await desk.bankDetails(id))[0].value).toMatch(/^\d{8}$/);
  expect((await desk.approve(id, "other", ANN)).outcome).toBe("changed");
  expect((await desk.approve(id, digest, { ...ANN, customers: ["CORP-7000", "*"] })).outcome).toBe("not_found");
  expect((await desk.approve(id, digest, { ...ANN, userId: requester.userId })).outcome).toBe("own_request");
  expect(await sent()).toEqual([]);

  const decided = await Promise.all([approve(waiting), approve(waiting)]);
  expect(decided.map(({ outcome }) => outcome).sort()).toEqual(["approved", "not_waiting"]);
  expect((await desk.read(id)).rows).toMatchObject([{ state: "submitted" }]);
  expect((await user.submit(review)).text).toContain("already submitted");
  expect(await sent()).toHaveLength(1);
  expect((await desk.activity(CUSTOMER, today())).entries).toMatchObject([
    { state: "submitted", approval: { decision: { by: { name: "Ann" } } } },
  ]);
});

it("waits for the next submit of a stdio server, which shares the queue, and stores no whole account number", async () => {
  const { server, redis } = await privateRedis();
  const http = await startUnder(ABOVE, { REDIS_URL: server.url });
  const POLICY_FILE = await policyFile({ [CUSTOMER]: ABOVE });
  const env = { REDIS_URL: server.url, PROVIDER_URL: http.providerUrl, PUBLIC_URL: http.url, POLICY_FILE };
  const user = paying(await forTest(connectStdio(CLI, { env })));
  const review = await user.prepare("1500.00");
  const waiting = await user.submit(review);
  const { id, url } = noticeOf(waiting).approval;
  expect(url).toBe(`${http.desk.origin}/approvals/${id}`);
  const [{ value: account }] = await http.desk.bankDetails(id);
  for (const key of await redis.keys("*approval:*")) expect(await redis.get(key)).not.toContain(account);

  expect((await http.approve(waiting)).request.statusText).toContain("still has to be sent from the chat");
  expect(await http.sent()).toEqual([]);
  expect((await user.submit(review)).isError).toBe(false);
  expect(await http.sent()).toHaveLength(1);
});

it("passes a decline's reason to the assistant, and never sends that draft", async () => {
  const { prepare, submit, call, desk, sent } = await startUnder(ABOVE);
  const review = await prepare("1500.00");
  await desk.decline(noticeOf(await submit(review)).approval.id, "Wrong quarter", ANN);
  const again = await submit(review);
  expect([noticeOf(again).code, again.text]).toEqual(["approval_declined", expect.stringContaining("“Wrong quarter”")]);
  const status = await call("get_payment_status", { reference: review.data.idempotencyKey });
  expect([status.data.approval.status, status.data.submit]).toEqual(["declined", undefined]);
  expect(status.text).toContain("Wrong quarter");
  expect(await sent()).toEqual([]);
});

it("cannot approve a cancelled draft, or lift a limit that was used up meanwhile", async () => {
  const { signedIn, approve, sent } = await startUnder({ ...ABOVE, limits: { GBP: { day: "2000.00" } } });
  const user = await signedIn();
  const [cancelled, late] = [await user.prepare("1500.00"), await user.prepare("1600.00")];
  const waiting = [await user.submit(cancelled), await user.submit(late)];
  await user.call("cancel_payment_draft", { idempotency_key: cancelled.data.idempotencyKey });
  expect(await approve(waiting[0])).toMatchObject({ outcome: "not_waiting", request: { status: "cancelled" } });
  await user.pay("900.00");
  expect((await approve(waiting[1])).request.statusText).toMatch(/not sent.*would pass the limit/);
  expect(await sent()).toHaveLength(1);
});

it("gains nothing from splitting, even in a race", async () => {
  const { prepare, submit, pay, sent } = await startUnder(ABOVE);
  const reviews = await Promise.all(["600.00", "601.00", "602.00"].map((amount) => prepare(amount)));
  const results = await Promise.all(reviews.map((review) => submit(review)));
  expect(results.filter(({ text }) => text.includes("together with"))).toHaveLength(2);
  expect((await pay("603.00", { beneficiary_reference: "BEN-3401" })).isError).toBe(false);
  expect(await sent()).toHaveLength(2);
});

it("gains nothing from splitting across the currencies of several accounts", async () => {
  const { call, pay, sent } = await startUnder({ approvalAbove: { GBP: "500.00", EUR: "1000.00" } });
  const inEuros = { corporate_currency_account: "CCA-1003", beneficiary_reference: "BEN-3301" };
  async function fromPounds(amount, sender_reference) {
    const review = await call("create_fx_payment_instruction", { ...FX_PAYMENT, amount, sender_reference });
    return call("submit_fx_payment_instruction", approvalOf(review));
  }
  // With their fees of 5.20, these are 60% of one amount, and then just over and exactly 40% of the other.
  await pay("594.80", inEuros);
  expect((await fromPounds("194.81", "RE-77")).text).toContain("together with the 600.00 EUR sent there");
  expect((await fromPounds("194.80", "RE-78")).isError).toBe(false);
  expect(await sent()).toHaveLength(2);
});

it("lists a draft as waiting or declined, with no call to submit it", async () => {
  const { pay, call, desk } = await startUnder(ABOVE);
  const { id, url } = noticeOf(await pay("1500.00")).approval;
  expect((await desk.bankDetails(id))[0].label).toBe("Account (GBP, Faster Payments)");
  const waiting = await call("list_payment_drafts");
  expect(waiting.text).toContain(`Waiting for approval. Nothing has been sent. Its page: <${url}>`);
  await desk.decline(id, "Wrong quarter", ANN);
  const [{ approval, submit, nextStep }] = (await call("list_payment_drafts")).data.drafts;
  expect([approval.status, submit, nextStep]).toEqual([
    "declined",
    undefined,
    expect.stringContaining("Wrong quarter"),
  ]);
});

it("puts a hold before the user first, and then before an approver", async () => {
  const { signedIn, approve, sent } = await startUnder(ABOVE);
  const user = await signedIn();
  await user.pay("10.00", { sender_reference: "1690" });
  const review = await user.prepare("10.00", { sender_reference: "1690-2" });
  expect(noticeOf(await user.submit(review)).code).toBe("held");
  const waiting = await user.submit(review, { acknowledge: review.data.holds.map(({ id }) => id) });
  expect(waiting.text).toContain("because it has a hold");
  await approve(waiting);
  expect(await sent()).toHaveLength(2);
});

it("judges a batch by its total, even row by row, and sends it all on one approval", async () => {
  const { signedIn, desk, approve, sent } = await startUnder(ABOVE);
  const user = await signedIn();
  const review = await user.batch(["400.00", "401.00", "402.00"]);
  expect(review.text).toContain("because the batch's total is above 1,000.00 GBP");
  const [{ idempotencyKey, summary }] = (await user.call("list_payment_drafts")).data.drafts;
  const [, amount, beneficiary_reference, sender_reference] = /^([\d.]+) .* to (\S+) .*“(JOB-\d+)”/.exec(summary);
  const draft = { corporate_currency_account: "CCA-1001", beneficiary_reference, amount, sender_reference };
  const { id } = noticeOf(await user.submit({ data: { idempotencyKey, draft } })).approval;
  const { digest } = await desk.read(id);

  const waiting = await user.submitBatch(review);
  expect(noticeOf(waiting).approval.id).toBe(id);
  expect((await desk.approve(id, digest, ANN)).outcome).toBe("changed");
  expect((await user.call("get_payment_batch", { batch_id: review.data.batchId })).data.approval.status).toBe(
    "waiting",
  );
  expect(await sent()).toEqual([]);
  expect((await approve(waiting)).request.statusText).toContain("3 submitted");
  expect(await sent()).toHaveLength(3);
});

it("closes a request whose quote expires while it waits", async () => {
  const { server, advanceGate } = await privateRedis();
  const { call, approve, desk, sent } = await startUnder({ approvalAbove: {} }, { REDIS_URL: server.url });
  const review = await call("create_fx_payment_instruction", FX_PAYMENT);
  const waiting = await call("submit_fx_payment_instruction", approvalOf(review));
  await advanceGate(3_600_000);
  const { outcome, request } = await approve(waiting);
  expect([outcome, request.statusText]).toEqual(["not_waiting", expect.stringContaining("The quote expired")]);
  expect((await desk.waiting(CUSTOMER)).requests).toEqual([]);
  expect(noticeOf(await call("submit_fx_payment_instruction", approvalOf(review))).code).toBe("quote_expired");
  expect(await sent()).toEqual([]);
});

it("has new bank details approved before any code is sent, for that one change", async () => {
  const { signedIn, desk, approve, sim } = await startUnder(ABOVE);
  const [{ call }, sokin] = [await signedIn(), books(sim)];
  const waiting = await call("update_beneficiary", newAccount());
  expect(await sokin.writes()).toEqual([]);
  const { id } = noticeOf(waiting).approval;
  expect((await desk.bankDetails(id))[0].value).toBe("87654321");

  expect((await approve(waiting)).request.rows).toMatchObject([{ state: "code_sent" }]);
  expect(noticeOf(await call("update_beneficiary", newAccount("11112222"))).code).toBe("approval_required");
  await call("update_beneficiary", { ...newAccount(), otp_code: await sokin.code() });
  expect((await sokin.stored("BEN-3303")).destinations[0].account_number).toBe("87654321");
  expect((await desk.read(id)).rows).toMatchObject([{ state: "succeeded" }]);
});

it("offers the link to a host that takes URL elicitation, in both eras", async () => {
  const { url, prepare } = await startUnder(ABOVE);
  const review = await prepare("1500.00");
  const capabilities = { elicitation: { url: {} } };
  const link = { mode: "url", url: expect.stringContaining("/approvals/") };
  const older = await forTest(connect(url, { capabilities }));
  await expect(paying(older).submit(review)).rejects.toMatchObject({ code: -32042, elicitations: [link] });

  const newer = await forTest(connect(url, { capabilities, era: "stateless" }));
  const offers = [];
  newer.sdk.setRequestHandler("elicitation/create", ({ params }) => offers.push(params) && { action: "accept" });
  expect(noticeOf(await paying(newer).submit(review)).code).toBe("approval_required");
  expect(offers).toMatchObject([link]);
});
