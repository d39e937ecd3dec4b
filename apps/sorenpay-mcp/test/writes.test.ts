import { post } from "@fintech-mcp/mcp-core/testing";
import { describe, expect, it } from "vitest";
import { CARD, CHECKOUT } from "./support/orders.ts";
import { startWriting } from "./support/writing.ts";

const SECRETS = /reap_tok|whsec_|dateOfBirth/;

describe("mint_card", () => {
  it("makes one card, shows no token, and makes another only on purpose", async () => {
    const { act, raw } = await startWriting();
    const made = await act("mint_card", CARD);
    const { reference, result } = made.data.data;
    expect(result).toMatchObject({ id: reference, state: "active", monthlyLimitCents: 50_000, allowedMccs: ["7372"] });
    expect(JSON.stringify(made)).not.toMatch(SECRETS);
    expect((await act("mint_card", CARD)).text).toContain(`repeat_of="${reference}"`);
    expect((await act("mint_card", { ...CARD, repeat_of: reference })).data.status).toBe("completed");
    expect((await raw("/api/cards")).cards.filter(({ holderLabel }) => holderLabel === CARD.holderLabel)).toHaveLength(
      2,
    );
  });

  it("leads to a cardholder when SorenPay needs one", async () => {
    const { act, call, configure } = await startWriting();
    await configure({ cardholderRequired: true });
    expect((await act("mint_card", CARD)).text).toMatch(/cardholder_required.*list_cardholders.*changed nothing/);
    expect((await act("mint_card", { ...CARD, cardholderId: "ch_1" })).text).toContain("was not found");
    const listed = await call("list_cardholders");
    expect(JSON.stringify(listed)).not.toMatch(SECRETS);
    expect((await act("mint_card", { ...CARD, cardholderId: listed.data.data[0].id })).data.status).toBe("completed");
  });
});

it("create_checkout_session gives the page's link, and speaks the dialect of /api/mcp there", async () => {
  const { url, raw } = await startWriting();
  const call = async (args) => {
    const params = { name: "create_checkout_session", arguments: args };
    return (await post(`${url}/api/mcp`, { jsonrpc: "2.0", id: 1, method: "tools/call", params })).message;
  };
  const { type, data } = (await call(CHECKOUT)).result.content[1];
  expect([type, data.status]).toEqual(["json", "preview"]);
  const order = { ...CHECKOUT, confirmation_key: data.confirmationKey };
  expect((await call({ ...order, amountUsdCents: 1 })).error.code).toBe(-32010);
  const [made, replayed] = [await call(order), await call(order)];
  const [newest, next] = (await raw("/api/v1/checkout/sessions")).sessions;
  for (const { result } of [made, replayed]) expect(result.content[0].text).toContain(newest.hostedUrl);
  expect(JSON.stringify(replayed)).not.toMatch(SECRETS);
  expect([newest.merchantReference, next.merchantReference]).toEqual(["WEB-1", "ORDER-7230"]);
});

describe("submit_intent", () => {
  it("passes on exactly what was signed, once", async () => {
    const { act, sign, ledger, writes } = await startWriting();
    const signed = await sign({ description: " Flight to Köln ", funding: { source: "card" } });
    expect((await act("submit_intent", signed)).data.data).toMatchObject({
      status: "completed",
      result: { decision: "APPROVED" },
    });
    expect((await ledger())[0]).toMatchObject({ amountCents: 12_000, reference: "Contoso Airlines" });
    expect([(await act("submit_intent", signed)).data.status, (await writes()).length]).toEqual(["duplicate", 1]);
  });

  it("reports a decline with its reason, which the reads then list", async () => {
    const { act, sign, call } = await startWriting();
    const signed = await sign({ merchant: { name: "Casino", mcc: "7995" } });
    expect((await act("submit_intent", signed)).text).toMatch(/^Not done: .*declined it: “mcc_not_allowed”/);
    const reason = "mcc_not_allowed";
    expect((await call("list_rejected_intents")).data.data[0]).toMatchObject({
      agentName: "travel-booker",
      rejection_reason: reason,
    });
    const { data, paging } = (await call("list_declined_authorizations")).data;
    const older = (await call("list_declined_authorizations", { cursor: paging.nextCursor })).data;
    expect([...data, ...older.data]).toContainEqual(expect.objectContaining({ merchantName: "Casino", reason }));
    expect([data.length + older.data.length, older.paging]).toEqual([4, { complete: false }]);
  });

  it("does not blame the API key for a bad signature, and names a replay and an expiry", async () => {
    const { act, sign, post } = await startWriting();
    const signed = await sign();
    const altered = { ...signed, intent: { ...signed.intent, amount: { currency: "USD", cents: 1 } } };
    expect((await act("submit_intent", altered)).text).toMatch(/signature_invalid.*API key is not at fault/);
    await post(`/api/agents/${signed.intent.agent_id}/intents`, signed);
    expect((await act("submit_intent", signed)).text).toMatch(/intent_id_replay.*may have been paid/);
    expect((await act("submit_intent", await sign({ exp: 1 }))).text).toContain("has expired");
  });

  it("takes no private key", async () => {
    const { call, sign, writes } = await startWriting();
    const signed = await sign();
    const pem = "-----BEGIN PRIVATE KEY-----\nMC4CAQAw";
    for (const change of [
      { signature: pem },
      { key_id: pem },
      { privateKeyPem: pem },
      { intent: { ...signed.intent, key: pem } },
    ]) {
      const error = await call("submit_intent", { ...signed, ...change }).catch((thrown) => thrown);
      expect([error.code, JSON.stringify(error.data).includes("MC4")]).toEqual([-32602, false]);
    }
    expect(await writes()).toEqual([]);
  });
});

describe("a change", () => {
  it("freezes in one call, unfreezes in two, and can do both again", async () => {
    const { call, act, cardWhere, simulator } = await startWriting();
    const { id } = await cardWhere(({ state }) => state === "active");
    const stateNow = async () => (await cardWhere((card) => card.id === id)).state;
    for (let round = 0; round < 2; round++) {
      await simulator.fault({ path: "/api/treasury", status: 500 });
      const frozen = await call("update_card", { id, state: "frozen" });
      expect([frozen.data.status, await stateNow()]).toEqual(["completed", "frozen"]);
      expect(JSON.stringify(frozen)).not.toMatch(SECRETS);
      expect([(await call("update_card", { id, state: "active" })).data.status, await stateNow()]).toEqual([
        "preview",
        "frozen",
      ]);
      expect([(await act("update_card", { id, state: "active" })).data.status, await stateNow()]).toEqual([
        "completed",
        "active",
      ]);
    }
  });

  it("lets a freeze whose reply was lost be made again at once", async () => {
    const { call, agentNamed, simulator } = await startWriting();
    const freeze = async () => call("update_agent", { id: (await agentNamed("procurement")).id, state: "frozen" });
    await simulator.fault({ method: "PATCH", drop: true });
    expect((await freeze()).text).toMatch(/outcome is unknown.*again, with no key, is safe/);
    expect([(await freeze()).data.status, (await agentNamed("procurement")).status]).toEqual(["completed", "frozen"]);
  });

  it("is not made once the card differs from its review, or is terminated, or is another workspace's", async () => {
    const { call, act, cardWhere, connectWith } = await startWriting();
    const { id } = await cardWhere(({ state }) => state === "frozen");
    const { confirmationKey: confirmation_key } = (await call("update_card", { id, state: "active" })).data;
    await act("update_card", { id, monthlyLimitUsdCents: 9_000_000 });
    expect((await call("update_card", { id, state: "active", confirmation_key })).text).toContain("has changed since");
    const stranger = await connectWith({ token: "sandbox-stranger" });
    expect((await stranger.call("update_card", { id, state: "frozen" })).text).toContain("no such record");
    expect((await act("update_card", { id, state: "terminated" })).data.data.result.state).toBe("terminated");
    for (const state of ["active", "frozen"])
      expect((await act("update_card", { id, state })).text).toContain("which is final");
    expect((await call("update_card", { id })).text).toContain("Give a state");
  });

  it("to an agent leaves its cards active, which list_cards then notes", async () => {
    const { call, agentNamed, cardWhere } = await startWriting();
    const card = await cardWhere(({ holderLabel, state }) => holderLabel === "travel-booker" && state === "active");
    expect((await call("list_cards", { limit: 200 })).text).not.toContain(card.id);
    await call("update_agent", { id: (await agentNamed("travel-booker")).id, state: "frozen" });
    expect((await call("list_cards", { limit: 200 })).text).toContain(`${card.id} (agent frozen)`);
  });
});

it("list_checkout_sessions totals what is open, and says when that may not be all", async () => {
  const { call, replyOnce } = await startWriting();
  const sessions = [
    { id: "a", amountUsdCents: 10_000, status: "awaiting_payment" },
    { id: "b", amountUsdCents: 5050, status: "underpaid", receivedUsdCents: 5000 },
    { id: "c", amountUsdCents: 700, status: "pending", expiresAt: "2020-01-01T00:00:00Z" },
  ];
  await replyOnce("/api/v1/checkout/sessions", { sessions, nextCursor: null });
  expect((await call("list_checkout_sessions", { status: "open" })).text).toContain(
    "All open checkouts total $150.50, of which $100.50 has not",
  );
  const totalOf = async (args) => (await call("list_checkout_sessions", { status: "open", ...args })).data.openTotal;
  const whole = await totalOf({ limit: 200 });
  expect([whole.complete, await totalOf({ limit: 1 })]).toEqual([true, whole]);

  // The second page is refused, as its cursor is not SorenPay's.
  await replyOnce("/api/v1/checkout/sessions", { sessions, nextCursor: "lost" });
  const { data, text } = await call("list_checkout_sessions", { status: "open", limit: 1 });
  expect(data.openTotal).toEqual({ complete: false, count: 2, amountUsdCents: 15_050, unreceivedUsdCents: 10_050 });
  expect([data.data.length, text]).toEqual([1, expect.stringContaining("which may not be all, total $150.50")]);
});
