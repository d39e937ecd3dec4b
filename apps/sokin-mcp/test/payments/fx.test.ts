import { ask } from "@fintech-mcp/test-support/redis-sets";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import {
  DAY,
  FULL,
  MINUTE,
  refusal,
  SETTLE,
  SLOW_PROCESSING,
  startPayments,
  startPaymentsOnRedis,
  VALIDATE,
} from "./fixtures.ts";
import { CONVERSION, FX_PAYMENT } from "./orders.ts";

it("checks the pair and the amount in all three tools before asking Sokin", async () => {
  const { card, requestsOf } = await startPayments();
  const cases = [
    [{ buy_currency: "usd1", sell_currency: "x" }, /buy_currency must be a currency code.*'usd1'/],
    [{ sell_currency: "ZZZ" }, /sell_currency 'ZZZ' is not a currency Sokin supports/],
    [{ buy_currency: "gbp" }, /must differ \(both are 'GBP'\)/],
    [{ amount: "-5" }, /plain decimal.*'-5'/],
    [{ amount: "0" }, /greater than zero/],
    [{ amount: "9999999999.01" }, /must not exceed 9999999999/],
    [{ buy_currency: "JPY", fixed_side: "BUY", amount: "1.50" }, /whole number/],
  ];
  const tools = { get_fx_quote: CONVERSION, create_fx_quote: CONVERSION, create_fx_payment_instruction: FX_PAYMENT };
  const requests = await requestsOf(async () => {
    for (const [tool, args] of Object.entries(tools)) {
      for (const [changes, pattern] of cases)
        expect(await card.call(tool, { ...args, ...changes })).toMatchObject(refusal(pattern));
    }
    expect(await card.quote({ corporate_reference: " " })).toMatchObject(refusal(/must not be empty/));
    expect(await card.prepareFx({ reseller_fee: "x" })).toMatchObject(refusal(/reseller_fee/));
  });
  expect(requests).toEqual([]);
});

it("leaves a real currency to Sokin, and does not pass off the operator's list as Sokin's", async () => {
  const { card, requestsOf } = await startPayments();
  const asked = await requestsOf(() => card.quote({ buy_currency: "XOF" }));
  expect(asked.map(({ path }) => path)).toContain("/fx/quotes/");
  const narrowed = await startPayments({ FX_CURRENCIES: "GBP,USD" });
  expect(await narrowed.card.quote({ buy_currency: "XOF" })).toMatchObject(refusal(/'XOF'.*operator.*FX_CURRENCIES/));
});

describe("a client with no cards", () => {
  it.each([["https://portal.example/fx"], [undefined]])(
    "is sent to the portal (%s), and can neither quote nor settle",
    async (url) => {
      const { call, quote, settle, card, owner, requestsOf } = await startPayments({ DASHBOARD_URL: url });
      const live = await card.quote();
      const requests = await requestsOf(async () => {
        const { text, data } = await call("get_fx_quote", { ...CONVERSION, buy_currency: "usd" });
        expect(data).toMatchObject({
          buyCurrency: "USD",
          indicative: true,
          quoteCreated: false,
          dashboardUrl: url ?? null,
        });
        expect(text).toContain(url ? `Open ${url}` : "No link is configured");
        for (const answer of [await quote({ amount: "x" }), await settle(live)])
          expect(answer).toMatchObject(refusal(/has not declared MCP UI support/));
      });
      expect(requests).toEqual([]);
      expect(owner.tools.map(({ name }) => name)).not.toContain("settle_fx_quote");
    },
  );
});

describe("the FX card", () => {
  it("opens with no quote, and labels its account if it can", async () => {
    const { card, sim, requestsOf } = await startPayments();
    const open = async (changes = {}) => (await card.call("get_fx_quote", { ...CONVERSION, ...changes })).data;
    expect(
      await requestsOf(async () => expect((await open()).corporateCurrencyAccountDisplay).toBe("GBP account 12341001")),
    ).toHaveLength(1);
    expect(
      await requestsOf(async () =>
        expect(await open({ corporate_currency_account: " " })).not.toHaveProperty("corporateCurrencyAccountDisplay"),
      ),
    ).toEqual([]);
    await sim.fault({ status: 500 });
    expect((await open()).corporateCurrencyAccountDisplay).toBe("GBP account (number unavailable)");
  });

  it("goes through its states, and gives the key only while quoted", async () => {
    const { card, sim, advance, requestsOf, as, posts } = await startPaymentsOnRedis();
    const card_id = await card.openCard();
    const state = async (changes?) => (await card.checkCard(card_id, changes)).data;
    expect((await state()).cardState).toBe("unquoted");
    const first = await card.quote({ card_id });
    const colleague = await as("colleague");
    const requests = await requestsOf(async () => {
      expect(await state({ amount: "1000" })).toMatchObject({
        cardState: "quoted",
        quote: { idempotencyKey: first.data.idempotencyKey },
      });
      expect((await colleague.checkCard(card_id)).data.cardState).toBe("unquoted");
      expect(await card.checkCard(card_id, { amount: "5" })).toMatchObject(refusal(/different request/));
      expect(await card.checkCard("x")).toMatchObject(refusal(/card_id/));
      expect(await card.quote({ card_id })).toMatchObject(refusal(/no new quote was created from this card/));
    });
    expect(requests).toEqual([]);

    await advance(3 * MINUTE);
    expect([(await state()).cardState, (await state()).quote.idempotencyKey]).toEqual(["expired", undefined]);
    expect(await card.settle(first)).toMatchObject(
      refusal(/could not be settled.*quote has expired.*fresh quote via get_fx_quote/),
    );
    const second = await card.quote({ card_id });
    expect(await card.settle(second, { reseller_fee: "1" })).toMatchObject(refusal(/do not match the quote/));
    const { data } = (await card.settle(second)).data;
    expect(data).toEqual({ externalReference: expect.stringMatching(/^IR-FX/), status: "Created" });
    expect((await card.settle(second)).text).toMatch(/already submitted -- no new conversion/);

    await sim.post(`instructions/${data.externalReference}/reject`);
    await card.status(card_id);
    await advance(400 * DAY);
    const settled = await card.checkCard(card_id);
    expect(settled.data).toMatchObject({ cardState: "settled", instructionRequestReference: data.externalReference });
    expect(settled.text).toMatch(/does not mean completed.*last seen to have failed/);
    expect(await card.quote({ card_id })).toMatchObject(refusal(/no new quote was created from this card/));
    expect(await posts()).toEqual([1]);
  });

  it("stays settling after a lost reply, warns on a new card, and recovers from its id", async () => {
    const { card, sim, advance, posts } = await startPaymentsOnRedis();
    await sim.post("settings", SLOW_PROCESSING);
    const card_id = await card.openCard();
    const quote = await card.quote({ card_id });
    await sim.fault({ path: SETTLE, status: 400 });
    await card.settle(quote);
    expect((await card.checkCard(card_id)).data.cardState).toBe("quoted");
    await sim.fault({ path: SETTLE, when: "after", status: 504 });
    expect(await card.settle(quote)).toMatchObject(refusal(/outcome of this conversion is unknown/));
    expect(await card.settle(quote)).toMatchObject(refusal(/already being processed/));
    await advance(30 * DAY);
    const { cardState, quote: shown } = (await card.checkCard(card_id)).data;
    expect([cardState, shown.idempotencyKey]).toEqual(["settling", undefined]);
    expect(await card.quote({ card_id })).toMatchObject(refusal(/no new quote was created from this card/));
    expect((await card.call("get_fx_quote", CONVERSION)).data.possibleDuplicates).toMatchObject([
      { state: "in_flight" },
    ]);

    const { submit } = (await card.status(card_id)).data;
    await card.call(submit.tool, submit.arguments);
    expect((await card.checkCard(card_id)).data.cardState).toBe("settled");
    expect(await posts()).toEqual([2]);
  });

  it("finds a lost settlement in Sokin's history by its quote", async () => {
    const { card, sim, posts } = await startPayments();
    await card.settle(await card.quote());
    const quote = await card.quote();
    expect(quote.data.possibleDuplicates).toMatchObject([{ state: "submitted" }]);
    await sim.fault({ path: SETTLE, when: "after", drop: true });
    await card.settle(quote);
    expect((await card.status(quote.data.idempotencyKey)).data.instructionRequestReference).toBe(
      (await sim.ledger()).requests[1].externalReference,
    );
    expect(await posts()).toEqual([1, 1]);
  });
});

describe("create_fx_quote", () => {
  it("gives the total debit, times in UTC, and a key in both response modes", async () => {
    const { card, sim } = await startPayments();
    const { data, text } = await card.quote({ corporate_currency_account: null, reseller_fee: "2" }, FULL);
    expect(data).toMatchObject({
      message: "Success.",
      idempotencyKey: expect.any(String),
      corporateCurrencyAccount: "CCA-1001",
      corporateCurrencyAccountDisplay: "GBP account 12341001",
      resellerFee: "2",
      feeBreakdown: { amount: "1003.50" },
      expiresAt: expect.stringMatching(/\+00:00$/),
    });
    expect(text).toMatch(
      /approval in the Sokin portal must also happen before.*2\.50 GBP FX fee is included in the 1000\.00 GBP sold.*Total debit 1003\.50 GBP/,
    );
    await sim.post("settings", { conversionFee: "50" });
    expect(await card.settle({ data })).toMatchObject(refusal(/fees changed/));
  });

  it("reads a time with no offset as UTC, wherever the server runs", async () => {
    vi.stubEnv("TZ", "Asia/Tokyo");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { card, sim } = await startPayments();
    const body = { buyCurrency: "USD", sellCurrency: "GBP", amount: "1", fixedSide: "SELL", validityPeriod: "MIN_2" };
    const { data } = (await sim.api("POST", "/fx/quotes/", { ...body, corporateReference: "CORP-8842" })).body;
    const times = { createdAt: "2030-01-31T11:00:00+02:00", expiresAt: "2030-01-31T09:02:00.123456" };
    await sim.fault({ path: "/fx", status: 201, body: { data: { ...data, ...times } } });
    expect((await card.quote()).data).toMatchObject({
      createdAt: "2030-01-31T09:00:00+00:00",
      expiresAt: "2030-01-31T09:02:00+00:00",
    });
  });

  it("states every shape of fee", async () => {
    const { card, sim } = await startPayments();
    const textWith = async (fxFee) => {
      await sim.post("settings", { fxFee });
      return (await card.quote()).text;
    };
    expect(await textWith("zero")).toMatch(/No FX fee applies; [\d.]+ USD is the amount that settles/);
    expect(await textWith("empty")).not.toContain("FX fee");
    const unreadable = await textWith("unreadable");
    expect([unreadable.includes("could not be read"), unreadable.includes("that settles")]).toEqual([true, false]);
  });

  it("says when there is no account, no total, or no card to remember it", async () => {
    const { card, sim } = await startPayments();
    const ambiguous = await card.quote({
      sell_currency: "USD",
      buy_currency: "GBP",
      corporate_currency_account: null,
      card_id: "x",
    });
    expect(ambiguous.data).toMatchObject({
      corporateCurrencyAccount: null,
      corporateCurrencyAccountDisplay: null,
      warnings: [{ code: "no_account" }, { code: "not_remembered" }],
    });
    expect(await card.settle(ambiguous, { corporate_currency_account: "CCA-1002" })).toMatchObject(
      refusal(/do not match/),
    );
    await sim.fault({ path: VALIDATE, status: 500 });
    expect((await card.quote()).data.warnings).toMatchObject([{ code: "total_unknown" }]);
  });

  it("frees the card when Sokin refuses to quote", async () => {
    const { card, sim } = await startPayments();
    const card_id = await card.openCard();
    await sim.fault({ path: "/fx", status: 400 });
    expect(await card.quote({ card_id })).toMatchObject(refusal(/API error \(400\)/));
    expect((await card.quote({ card_id })).isError).toBe(false);
  });
});

it("never quotes for a corporate other than the one named", async () => {
  const { as, quotes } = await startPayments();
  const stranger = await as("stranger", { ui: true });
  const own = { corporate_currency_account: "CCA-7001" };
  for (const answer of [
    await stranger.quote(own),
    await stranger.prepareFx(own),
    await stranger.prepareFx({ corporate_reference: null }),
  ]) {
    expect(answer).toMatchObject(refusal(/not available on this account/));
  }
  expect(await quotes()).toEqual([]);
});

it("names a quote that was made but could not be stored", async () => {
  const { card, server } = await startPaymentsOnRedis();
  // Reads go on working, and every write is refused.
  await ask(server, "CONFIG", "SET", "maxmemory", "1");
  for (const answer of [await card.quote(), await card.prepareFx()])
    expect(answer).toMatchObject(refusal(/quote QT-\d+ was created but could not be tracked/));
});

describe("create_fx_payment_instruction", () => {
  it("shows the rate and the deadline, and answers its card without a new quote", async () => {
    const { prepareFx, submit, card, owner, requestsOf, sim } = await startPayments();
    const review = await prepareFx();
    const { draft, quoteRequest, idempotencyKey, quoteExpiresAt } = review.data;
    expect(review.data).toMatchObject({
      currency: "GBP",
      buyCurrency: "EUR",
      draft: { quote_id: "QT-80001" },
      quoteRequest: { amount: "500.00", fixed_side: "SELL" },
    });
    expect(draft).not.toHaveProperty("amount");
    for (const fact of [
      "at rate 1.169620",
      "505.20 GBP",
      "584.81 EUR",
      `expires at ${quoteExpiresAt}`,
      "must also happen before",
    ])
      expect(review.text).toContain(fact);

    const { quote_id: _, ...asked } = { ...draft, ...quoteRequest, status_check_key: idempotencyKey };
    const state = async (changes?) => (await card.prepareFx({ ...asked, ...changes })).data.submissionState;
    expect(await requestsOf(async () => expect(await state()).toBe("pending"))).toHaveLength(1);
    expect(await state({ amount: "9000" })).toBe("expired");
    expect(await submit(review, { quote_id: "QT-1" })).toMatchObject(refusal(/do not match/));
    await submit(review);
    expect(await state()).toBe("submitted");
    expect(await sim.ledger()).toMatchObject({ quotes: [{ used: true }], requests: [{ posts: 1 }] });
    expect(owner.tools.find(({ name }) => name === "create_fx_payment_instruction").annotations).toMatchObject({
      readOnlyHint: false,
      destructiveHint: false,
    });
  });

  it("reports findings as results, and makes no quote for those it can foresee", async () => {
    const { prepareFx, sim, quotes } = await startPayments();
    const expectFinding = async (changes, pattern) =>
      expect(await prepareFx(changes)).toMatchObject({
        isError: false,
        text: expect.stringMatching(pattern),
        data: { idempotencyKey: null },
      });
    await expectFinding({ sell_currency: "USD" }, /account holds GBP/);
    await expectFinding({ buy_currency: "USD" }, /no USD destination/);
    expect(await quotes()).toEqual([]);
    await expectFinding(
      { beneficiary_reference: "BEN-3304" },
      /^The FX payment could not be validated.*verification of payee/,
    );
    await sim.post("settings", { quoteLifeMs: 0 });
    await expectFinding({}, /^Error: the quote.*no longer valid.*create_fx_payment_instruction again/s);
  });

  it("is not sent once its quote has expired", async () => {
    const { prepareFx, submit, sim, posts } = await startPayments();
    const review = await prepareFx();
    await sim.advance(11 * MINUTE);
    expect(await submit(review)).toMatchObject(refusal(/quote has expired.*prepare it again/));
    expect(await posts()).toEqual([]);
  });
});
