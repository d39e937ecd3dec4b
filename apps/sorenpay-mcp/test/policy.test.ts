import { describe, expect, it } from "vitest";
import { CARD, CHECKOUT, PAYMENT } from "./support/orders.ts";
import { policyFile, startWriting } from "./support/writing.ts";

const under = (policy, customer = "ws_demo") => startWriting({ POLICY_FILE: policyFile({ [customer]: policy }) });

describe("a limit", () => {
  it("is shared by payments with their fees, intents and new cards", async () => {
    const { pay, act, sign, call, writes } = await under({ limits: { USD: { day: "900.00" } } });
    await pay();
    await act("submit_intent", await sign());
    await act("submit_intent", await sign({ merchant: { name: "Casino", mcc: "7995" } }));
    await act("mint_card", CARD);
    expect((await call("get_spending_limits")).text).toContain("871.62 used, 28.38 left");
    for (const refused of [
      await pay({ description: "INV-2" }),
      await act("submit_intent", await sign()),
      await act("mint_card", { ...CARD, holderLabel: "b" }),
    ])
      expect(refused).toMatchObject({ isError: true, text: expect.stringContaining("of which 28.38 USD is left") });
    expect(await writes()).toHaveLength(4);
    expect((await call("list_assistant_activity")).data.actions.map(({ kind }) => kind).sort()).toEqual([
      "intent",
      "intent",
      "intl_payment",
      "new_card",
    ]);
  });

  it("gets back the share of a payment that failed", async () => {
    const { pay, simulator } = await under({ limits: { USD: { day: "300.00" } } });
    await simulator.send("POST", `payments/${(await pay()).data.data.reference}/failed`);
    expect((await pay({ description: "INV-2" })).data.status).toBe("submitted");
  });

  it("judges whatever loosens a card by its whole monthly limit, and nothing that only restricts", async () => {
    const { act, cardWhere, agentNamed } = await under({ limits: { USD: { each: "100.00" } } });
    const { id, monthlyLimitCents } = await cardWhere(
      ({ state, holderLabel }) => state === "active" && holderLabel === "travel-booker",
    );
    const agent = { id: (await agentNamed("travel-booker")).id };
    const results = async (...changes) => {
      const found = [];
      for (const [tool, order] of changes) {
        const { text, data } = await act(tool, order);
        found.push(data?.status ?? (text.includes("would pass the limit of 100.00 USD") ? "over" : text));
      }
      return found;
    };
    const card = (change) => ["update_card", { id, ...change }];
    expect(
      await results(card({ monthlyLimitUsdCents: monthlyLimitCents + 1 }), card({ allowedMccs: ["4511", "7995"] })),
    ).toEqual(["over", "over"]);
    expect(
      await results(["update_agent", { ...agent, state: "frozen" }], ["update_agent", { ...agent, state: "active" }]),
    ).toEqual(["completed", "over"]);
    expect(
      await results(
        card({ monthlyLimitUsdCents: 20_000 }),
        card({ allowedMccs: ["4511"] }),
        card({ state: "frozen" }),
        card({ state: "active" }),
      ),
    ).toEqual(["completed", "completed", "completed", "over"]);
    expect(
      await results(card({ state: "active", monthlyLimitUsdCents: 10_000 }), [
        "create_checkout_session",
        { amountUsdCents: 900_000 },
      ]),
    ).toEqual(["completed", "completed"]);
  });

  it("counts new categories when SorenPay does not report the old ones, and reads an empty list as no change", async () => {
    const { act, cardWhere, simulator, writes } = await under({ limits: { USD: { each: "1.00" } } });
    const { allowedMccs: _, ...card } = await cardWhere((row) => row.state === "active" && row.allowedMccs);
    expect((await act("update_card", { id: card.id, allowedMccs: [] })).text).toContain("Give a state");
    await simulator.fault({ method: "GET", path: `/api/cards/${card.id}`, status: 200, body: { card }, times: null });
    expect((await act("update_card", { id: card.id, allowedMccs: ["7995"] })).text).toContain("would pass the limit");
    expect(await writes()).toEqual([]);
  });

  it("is that of * when SorenPay does not name the workspace", async () => {
    const { pay, configure, simulator } = await under({ limits: { USD: { each: "1.00" } } }, "*");
    await configure({ shape: "published" });
    await simulator.fault({ path: "/api/workspaces", status: 404, times: null });
    expect((await pay()).text).toContain("would pass the limit of 1.00 USD");
  });
});

it("a list of payees names IBANs, and shuts out cards unless it names them", async () => {
  const { pay, act } = await under({ payees: [PAYMENT.beneficiary.iban] });
  const other = { beneficiary: { ...PAYMENT.beneficiary, iban: "DE02120300000000202051" } };
  for (const { text } of [await pay(other), await act("mint_card", CARD)]) expect(text).toContain("not among those");
  expect((await pay()).data.status).toBe("submitted");
});

it("an approver is waited for by all that spends, and never by a freeze or a checkout", async () => {
  const { pay, act, sign, cardWhere, writes } = await under({ approvalAbove: {} });
  const { id } = await cardWhere(({ state }) => state === "frozen");
  for (const waiting of [
    await pay(),
    await act("mint_card", CARD),
    await act("submit_intent", await sign()),
    await act("update_card", { id, state: "active" }),
  ])
    expect(waiting).toMatchObject({ isError: true, text: expect.stringMatching(/nothing was sent.*\/approvals\/\w/s) });
  expect(await writes()).toEqual([]);
  const active = await cardWhere(({ state }) => state === "active");
  expect((await act("update_card", { id: active.id, state: "frozen" })).data.status).toBe("completed");
  expect((await act("create_checkout_session", CHECKOUT)).data.status).toBe("completed");
});
