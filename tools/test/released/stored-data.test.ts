// Never record again to make this pass: users have these bytes in their Redis. The tests share one deployment of each
// server, in order, and those that move its clocks come last.
import { connect } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { describe, expect, it } from "vitest";
import { upgrade } from "./upgrade.ts";

const PAST_LEASES_MS = 11 * 60_000;
const refusal = (pattern) => ({ isError: true, text: expect.stringMatching(pattern) });
const [sokin, satchel] = await Promise.all([upgrade("sokin-mcp"), upgrade("satchel-mcp")]);

describe.each([
  ["Sokin", sokin, "list_corporates", "submit_payment_instruction", ["landed", "lost", "forOperator"]],
  ["Satchel", satchel, "satchel_list_accounts", "satchel_move_money", ["landed", "lost"]],
])("what release 0.1.0 of %s stored", (_name, { told, url, jsonLines, auditEntries }, read, write, unknown) => {
  const signIn = (token) => forTest(connect(url, { token }));
  const refresh = ({ refreshToken: refresh_token, clientId: client_id }) =>
    fetch(`${url}/token`, {
      method: "POST",
      body: new URLSearchParams({ grant_type: "refresh_token", refresh_token, client_id }),
    });

  it("exports every audit entry, whole and in order", async () => {
    const exported = (await jsonLines("audit")).slice(0, auditEntries.length);
    expect(exported).toMatchObject(auditEntries.map(({ v, ...entry }) => entry));
  });

  it("lists the unknown outcomes for an operator", async () => {
    expect((await jsonLines("attempts", "--json")).map(({ key }) => key)).toEqual(
      unknown.map((name) => told[name].key),
    );
  });

  it("keeps a read-only grant read-only, before and after a refresh", async () => {
    const { accessToken } = told.grants.readOnly;
    const before = await signIn(accessToken);
    const after = await signIn((await (await refresh(told.grants.readOnly)).json()).access_token);
    for (const { call, tools } of [before, after]) {
      expect(await call(read)).toMatchObject({ isError: false });
      expect(tools.map(({ name }) => name)).not.toContain(write);
    }
  });

  it("keeps a revoked grant revoked", async () => {
    await expect(signIn(told.grants.revoked.accessToken)).rejects.toMatchObject({ code: 401 });
    expect(await (await refresh(told.grants.revoked)).json()).toMatchObject({ error: "invalid_grant" });
  });
});

describe("Sokin's records", () => {
  const { told, call, simulator, command, jsonLines, advanceClocks } = sokin;
  const requests = async () => (await simulator.send("GET", "ledger")).requests;
  /** How often each request that matches was posted: `[1]` is one payment, sent once. */
  const postsOf = async (matches) => (await requests()).filter(matches).map(({ posts }) => posts);
  const postsFor = (name) => postsOf(({ body }) => body.senderReference?.replace(/-\d$/, "") === name);
  const postsUnder = ({ key }) => postsOf(({ idempotencyKey }) => idempotencyKey === key);
  const status = async ({ key }) => (await call("get_payment_status", { reference: key })).data;
  const batch = async ({ id }) => (await call("get_payment_batch", { batch_id: id })).data;

  it("list the drafts that were pending", async () => {
    const keys = (await call("list_payment_drafts", { limit: 50 })).data.drafts.map((draft) => draft.idempotencyKey);
    expect(keys).toEqual(expect.arrayContaining([told.pending.key, told.pendingFx.key]));
  });

  it("answer for a payment that was made, and stop its twin", async () => {
    const { paid, twinOfPaid } = told;
    expect((await call(...paid.submit)).data.data.externalReference).toBe(paid.reference);
    expect(await call(...twinOfPaid.submit)).toMatchObject(refusal(`already submitted as ${paid.reference}`));
    expect((await call(...paid.prepare)).text).toContain(paid.reference);
    expect(await status(paid)).toMatchObject({ stage: "awaiting_approval" });
    expect(await postsFor("PAID")).toEqual([1]);
  });

  it("stop a retyped twin of a payment that Sokin lists, and of one that it does not", async () => {
    const retype = ({ prepare: [tool, order] }, changes) => call(tool, { ...order, ...changes });
    const submit = ({ data }) => call(data.tools.submit, { ...data.draft, idempotency_key: data.idempotencyKey });
    const before = await requests();
    const ofPaid = await retype(told.paid, { sender_reference: "Ref: #paid" });
    expect(await submit(ofPaid)).toMatchObject(refusal(`already submitted as ${told.paid.reference}`));
    expect((await retype(told.paid, { amount: "11.50" })).data.holds).toMatchObject([{ code: "possible_duplicate" }]);
    const ofLost = await retype(told.lost, { sender_reference: "Inv. lost" });
    expect(await submit(ofLost)).toMatchObject(refusal(/outcome is unknown/));
    expect(await requests()).toEqual(before);
  });

  it.each(["pending", "pendingFx", "quotedCard"])("send the draft %s once", async (name) => {
    const draft = told[name];
    if (draft.card) expect((await call("get_fx_quote", draft.card)).data.quote.idempotencyKey).toBe(draft.key);
    expect(await postsUnder(draft)).toEqual([]);
    for (const _ of [1, 2]) expect(await call(...draft.submit)).toMatchObject({ isError: false });
    expect(await postsUnder(draft)).toEqual([1]);
    expect((await requests()).at(-1)).toMatchObject({ idempotencyKey: draft.key, status: "Accepted" });
  });

  it("keep a settled card from converting again", async () => {
    const { card, submit } = told.settledCard;
    expect(await call("create_fx_quote", card)).toMatchObject(refusal(/no new quote was created from this card/));
    expect(await call(...submit)).toMatchObject({ isError: false });
    expect(await postsUnder(told.settledCard)).toEqual([1]);
  });

  it("never send what was cancelled", async () => {
    expect(await call(...told.cancelled.submit)).toMatchObject(refusal(/it was cancelled/));
    await call(...told.cancelledBatch.submit);
    expect(await batch(told.cancelledBatch)).toMatchObject({ state: "cancelled", counts: { closed: 3 } });
    expect([await postsFor("CANCELLED"), await postsFor("STOPPED")]).toEqual([[], []]);
  });

  it.each([
    ["READY", told.readyBatch, { state: "ready", counts: { pending: 3 } }],
    ["PART", told.partBatch, { state: "unfinished", counts: { pending: 2, awaiting_approval: 1 } }],
  ])("send the rest of the batch %s", async (name, stored, before) => {
    expect(await batch(stored)).toMatchObject(before);
    for (const _ of [1, 2]) expect((await call(...stored.submit)).data.state).toBe("finished");
    expect(await postsFor(name)).toEqual([1, 1, 1]);
  });

  it("redeem each emailed code for its own change, with no second email", async () => {
    const mail = await simulator.send("GET", "mail");
    const redeem = ([tool, args], { code }, changes) => call(tool, { ...args, ...changes, otp_code: code });
    const [forChange, forNewPayee] = mail;
    await redeem(told.payeeChange, forChange, { bank_account: { accountNumber: "11112222" } });
    expect((await redeem(told.newPayee, forNewPayee)).text).toContain("Payee created");
    expect((await redeem(told.payeeChange, forChange)).text).toContain("Payee updated");
    const payee = { corporate_reference: "CORP-8842", beneficiary_id: "BEN-3303" };
    expect((await call("get_beneficiary", payee)).text).toContain("4321");
    expect(await simulator.send("GET", "mail")).toEqual(mail);
  });

  it("find an unknown payment that landed", async () => {
    const { externalReference } = (await requests()).find(({ idempotencyKey }) => idempotencyKey === told.landed.key);
    expect(await status(told.landed)).toMatchObject({ instructionRequestReference: externalReference });
    await call(...told.landed.submit);
    expect(await postsFor("LANDED")).toEqual([1]);
  });

  it("hold an unknown payment until its retry is due, or an operator resolves it", async () => {
    const { lost, forOperator } = told;
    expect(await status(lost)).toMatchObject({ stage: "unknown" });
    expect(await call(...lost.submit)).toMatchObject(refusal(/unknown/));
    expect(await postsFor("LOST")).toEqual([]);
    await advanceClocks(PAST_LEASES_MS);
    expect(await call(...lost.submit)).toMatchObject({ isError: false });
    expect([await postsFor("LOST"), await postsUnder(lost)]).toEqual([[1], [1]]);

    await command("attempts", "resolve", forOperator.key, "--never-arrived", "--reason", "Sokin has no trace");
    const { idempotencyKey: idempotency_key, draft, tools } = (await call(...forOperator.prepare)).data;
    await call(tools.submit, { ...draft, idempotency_key });
    expect(await postsFor("OPERATOR")).toEqual([1]);
    expect(await jsonLines("attempts", "--json")).toEqual([]);
  });
});

describe("Satchel's records", () => {
  const { told, call, simulator, command, advanceClocks } = satchel;
  const statusOf = async (toolCall) => (await call(...toolCall)).data.status;
  async function confirmAnew({ prepare: [tool, order] }) {
    const { status, confirmationKey } = (await call(tool, order)).data;
    return status === "preview" ? statusOf([tool, { ...order, confirmation_key: confirmationKey }]) : status;
  }
  const transfersOf = async (cents) =>
    (await simulator.send("GET", "ledger")).transfers.filter(({ amountMinor }) => amountMinor === -cents).length;

  it("answer for a transfer that was made, and stop its twin", async () => {
    expect([await statusOf(told.moved.submit), await confirmAnew(told.moved)]).toEqual(["completed", "duplicate"]);
    expect(await transfersOf(1100)).toBe(1);
  });

  it("send a previewed transfer once", async () => {
    expect(await transfersOf(1200)).toBe(0);
    for (const _ of [1, 2]) expect(await statusOf(told.previewed.submit)).toBe("completed");
    expect(await transfersOf(1200)).toBe(1);
  });

  it("find an unknown transfer that landed, and hold a lost one for an operator", async () => {
    await advanceClocks(PAST_LEASES_MS);
    expect(await statusOf(told.landed.submit)).toBe("completed");
    expect([await statusOf(told.lost.submit), await confirmAnew(told.lost)]).toEqual(["unknown", "unknown"]);
    expect([await transfersOf(1300), await transfersOf(1400)]).toEqual([1, 0]);
    await command("attempts", "resolve", told.lost.key, "--never-arrived", "--reason", "Satchel has no trace");
    expect([await confirmAnew(told.lost), await transfersOf(1400)]).toEqual(["completed", 1]);
  });
});
