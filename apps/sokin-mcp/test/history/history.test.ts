import { describe, expect, it } from "vitest";
import { startHistory } from "./fixtures.ts";

const detailsIn = (requests) => requests.map(({ path }) => path).filter((path) => path.startsWith("/instructions/"));
const referencesIn = ({ data }) => data.payments.map(({ instructionReference }) => instructionReference);

describe("payments like a new one", () => {
  it("are those of the same amount received or the same reference, by any route, with their status now", async () => {
    const { like, inPortal, sim } = await startHistory();
    const waiting = await inPortal({ senderReference: "other", processed: false });
    const retyped = await inPortal({ amount: "99.00", senderReference: "Invoice #004471" });
    const feesInside = await inPortal({ amount: "130.70", amountIsFeesInclusive: true, senderReference: "third" });
    await inPortal({ beneficiaryReference: "BEN-3401" });
    await inPortal({ amount: "1.00", senderReference: "INV-4472", times: 110 });
    expect(await like()).toMatchObject({ found: [waiting, retyped, feesInside], lastPaidAt: expect.any(Number) });
    await sim.post(`instructions/${waiting}/reject`);
    expect((await like()).statuses).toEqual(["Failed", "Processed", "Processed"]);

    const pricing = { sellCurrency: "GBP", buyCurrency: "EUR", amount: "742.10", fixedSide: "BUY" };
    const quote = { corporateReference: "CORP-8842", validityPeriod: "MIN_2", ...pricing };
    const { quoteId } = (await sim.api("POST", "/fx/quotes/", quote)).body.data;
    const fx = await inPortal({
      instructionType: "FXPayment",
      beneficiaryReference: "BEN-3301",
      amount: undefined,
      quoteId,
    });
    expect((await like({ payee: "BEN-3301", value: "742.1", currency: "EUR", reference: "" })).found).toEqual([fx]);
  });

  it("include those to another payee with the same bank account, of which only a hash is kept", async () => {
    const { like, inPortal, sim, redis } = await startHistory();
    const toTwin = await inPortal({ beneficiaryReference: "BEN-3401" });
    expect((await like()).found).toEqual([]);
    const { destinations } = (await sim.api("GET", "/beneficiaries/BEN-3302?corporateReference=CORP-8842")).body.data;
    await sim.post("corporates/CORP-8842/payees/BEN-3401", { destinations });
    expect((await like()).found).toEqual([toTwin]);
    const [index] = await redis.keys("*:history:v1:*:index");
    expect((await redis.zrange(index, 0, -1)).join()).not.toContain(destinations[0].account_number);
  });
});

it("finds what is new in a list of any order, with repeats, with or without totals", async () => {
  const { like, inPortal, sim } = await startHistory();
  const made = [];
  await like();
  for (const instructionOrder of ["created_asc", "updated_desc", "updated_asc", "old_row_second", "by_amount"]) {
    for (const instructionTotals of [true, false]) {
      await sim.post("settings", { instructionOrder, instructionTotals, instructionRepeats: made.length % 3 });
      made.push(await inPortal());
      const { found, gap } = await like();
      expect([found, gap], `${instructionOrder} ${instructionTotals}`).toEqual([made, undefined]);
    }
  }
});

it.each([
  ["created_desc", "10"],
  ["by_amount", "10"],
  ["created_asc", "100"],
])(
  "reads a short first page of a list that was just whole, and misses nothing beyond it (%s)",
  async (instructionOrder, limit) => {
    const { like, inPortal, sim, requestsOf } = await startHistory();
    await sim.post("settings", { instructionOrder });
    await like();
    await like();
    const limits = (await requestsOf(like)).flatMap(
      ({ path }) => /^\/instructions\?corporate.*limit=(\d+)/.exec(path)?.[1] ?? [],
    );
    expect(limits).toEqual([limit]);

    const buried = await inPortal();
    await inPortal({ amount: "1.00", senderReference: "other", times: 30 });
    const { found, gap } = await like();
    expect([found, gap]).toEqual([[buried], undefined]);
  },
);

it.each(["created_desc", "updated_asc"])("is cheap once warm, on another replica (%s)", async (instructionOrder) => {
  const { like, sim, replica, requestsOf, pay, inPortal } = await startHistory();
  await sim.post("settings", { instructionOrder });
  await sim.post("accounts/CCA-1001/instructions", { count: 300 });
  await like();
  const [other, third] = [await replica({}, "colleague"), await replica({}, "colleague")];
  await pay({ amount: "10.00", sender_reference: "A-1" });
  const onNewReplicas = await requestsOf(async () => {
    expect((await third.submit(await other.prepare())).isError).toBe(false);
  });
  expect(onNewReplicas.length).toBeLessThanOrEqual(12);
  expect(onNewReplicas.filter(({ path }) => path.startsWith("/corporates"))).toEqual([]);
  await sim.advance(2000);
  const paid = await inPortal({ senderReference: "INV-7944" });
  await like();
  for (const args of [{ reference: "Invoice 7944" }, { payee: "jane okafor", limit: 1 }]) {
    const requests = await requestsOf(async () => expect(referencesIn(await other.search(args))).toEqual([paid]));
    expect(requests.length).toBeLessThanOrEqual(6);
  }
});

it("finds any part of a reference, in any script", async () => {
  const { inPortal, search } = await startHistory();
  const paid = await inPortal({ senderReference: "QZ-90817 Жук" });
  const text = "qz90817жук";
  for (let start = 0; start < text.length; start++) {
    for (const reference of [text.slice(start, start + 1), text.slice(start, start + 4)])
      expect(referencesIn(await search({ reference })), reference).toContain(paid);
  }
});

it("searches hundreds of payees in a few requests, and still finds one that is new or renamed", async () => {
  const { inPortal, search, sim, replica, requestsOf } = await startHistory();
  const addPayees = (count, name) => sim.post("corporates/CORP-8842/payees", { count, name });
  const [beneficiaryReference] = (await addPayees(650, "Société")).slice(325);
  const paid = await inPortal({ beneficiaryReference });
  await search({ payee: "Jane" });
  const other = await replica();
  const requests = await requestsOf(async () => {
    const { data } = await other.search({ payee: "societe 326 limited" });
    expect([referencesIn({ data }), data.complete]).toEqual([[paid], true]);
  });
  expect(requests.length).toBeLessThanOrEqual(6);

  await sim.post(`corporates/CORP-8842/payees/${beneficiaryReference}`, { displayName: "Renamed Ltd" });
  expect(referencesIn(await search({ payee: "renamed" }))).toEqual([paid]);
  await addPayees(1, "Société Neuve");
  expect((await search({ payee: "Societe Neuve" })).text).toMatch(/^Found 0 matching payments; the search is complete/);
  await sim.post("users/owner", { permissions: ["account_read", "instruction_read"] });
  expect((await search({ reference: "4471" })).text).not.toContain("Renamed");
  expect((await search({ payee: "Societe" })).data).toMatchObject({ payments: [], complete: false });
});

it("reads each detail once for many calls at once on two replicas", async () => {
  const history = await startHistory();
  const other = await history.replica();
  const paid = await history.inPortal();
  const requests = await history.requestsOf(async () => {
    const answers = await Promise.all(Array.from({ length: 130 }, (_, at) => (at % 2 ? history : other).like()));
    expect(new Set(answers.map(({ found, gap }) => `${found} ${gap}`))).toEqual(new Set([`${paid} undefined`]));
  });
  const details = detailsIn(requests);
  // Each replica may read the likeliest duplicate for itself.
  expect(details.length - new Set(details).size).toBeLessThanOrEqual(1);
});

it("reads the likeliest duplicate first, says that it fell short, and goes on next time", async () => {
  const { inPortal, sim, like, requestsOf } = await startHistory();
  const paid = await inPortal();
  await inPortal({ amount: "1.00", senderReference: "other", times: 150 });
  await sim.fault({ path: "/instructions/", skip: 40, times: null, status: 429, headers: { "retry-after": "120" } });
  const first = await requestsOf(async () => expect(await like()).toMatchObject({ found: [paid], gap: "too_many" }));
  await sim.clearFaults();
  const second = await requestsOf(async () => expect((await like()).gap).toBeUndefined());
  const read = new Set(detailsIn(first.slice(0, 40)));
  expect(detailsIn(second).filter((path) => read.has(path))).toEqual([]);
});

it("gets further with every call, when one has no time for it all", async () => {
  const { inPortal, replica, sim } = await startHistory();
  const paid = await inPortal({ amount: "99.00" });
  const { like } = await replica({ CALL_TIME_LIMIT_MS: "2000" });
  await sim.fault({ path: "/instructions", delayMs: 100, times: null });
  let answer = await like();
  expect(answer.gap).toBe("too_many");
  for (let calls = 0; answer.gap && calls < 60; calls++) answer = await like();
  expect([answer.found, answer.gap]).toEqual([[paid], undefined]);
});

it("reads again whatever part of the history is lost, and does without Redis", async () => {
  const { like, inPortal, redis, server, search } = await startHistory();
  const paid = await inPortal();
  await like();
  const [rows, index] = await Promise.all(
    ["rows", "index"].map(async (part) => (await redis.keys(`*:history:*:${part}`))[0]),
  );
  expect(await redis.pttl(index)).toBeGreaterThan(0);
  for (const lose of [() => redis.del(index), () => redis.hdel(rows, `:${paid}`)]) {
    await lose();
    const { found, gap } = await like();
    expect([found, gap]).toEqual([[paid], undefined]);
  }
  await server.stop();
  expect(referencesIn(await search({ reference: "4471" }))).toEqual([paid]);
});

describe("access", () => {
  it("is proved on every use, however warm the history", async () => {
    const { like, inPortal, sim, search } = await startHistory();
    await inPortal();
    await like();
    await sim.post("users/owner", { permissions: ["account_read", "beneficiary_read"] });
    expect(await like()).toMatchObject({ found: [], statuses: [], gap: "not_permitted" });
    expect((await search({ reference: "4471" })).text).toMatch(/^That reference is not available/);
  });

  it("to an account is not taken from another user's reads", async () => {
    const { prepare, replica, requestsOf } = await startHistory();
    await prepare();
    const stranger = await replica({}, "stranger");
    expect(JSON.stringify(await requestsOf(() => stranger.prepare()))).not.toContain("CORP-8842");
  });

  it("to one account alone is enough to stop an invoice that was paid from it in the portal", async () => {
    const { inPortal, prepare, sim } = await startHistory();
    await inPortal();
    // The first list that it asks for is the corporate's.
    await sim.fault({ path: "/instructions", status: 403 });
    expect((await prepare()).text).toMatch(/^Duplicate/);
  });

  it("is proved for each account whose payments are shown", async () => {
    const { inPortal, sim, search } = await startHistory();
    const paid = await inPortal({ corporateCurrencyAccount: "CCA-1002", beneficiaryReference: "BEN-3305" });
    await inPortal({ amount: "1.00", senderReference: "other", times: 100 });
    expect(referencesIn(await search({ reference: "4471" }))).toEqual([paid]);
    await sim.fault({ path: "/instructions", skip: 1, times: 1, status: 403 });
    expect(referencesIn(await search({ reference: "4471" }))).toEqual([]);
  });
});
