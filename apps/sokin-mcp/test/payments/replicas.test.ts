import { expect, it } from "vitest";
import { MINUTE, PAY, refusal, SLOW_PROCESSING, VALIDATE } from "./fixtures.ts";

import { HELD, startReplicas } from "./replicas.ts";

it.each([
  ["after its claim", { path: VALIDATE, ...HELD }, MINUTE, [], /^Payment submitted/],
  ["after recording the send", { path: PAY, drop: true, ...HELD }, 10 * MINUTE, [], /^Payment submitted/],
  ["after the request landed", { path: PAY, when: "after", ...HELD }, 10 * MINUTE, [1], /already submitted/],
])("pays once when a replica is killed %s", async (_name, fault, leaseMs, landed, ending) => {
  const { a, b, hold, advance, posts } = await startReplicas();
  const [review, twin] = [await a.prepare(), await b.colleague.prepare()];
  await hold(fault, () => a.submit(review));
  await expect.poll(posts, { timeout: 60_000 }).toEqual(landed);
  await a.kill();
  for (const answer of [await b.submit(review), await b.colleague.submit(twin)])
    expect(answer).toMatchObject(refusal(/being submitted right now/));
  await advance(leaseMs);
  if (fault.path === PAY)
    expect(await b.colleague.submit(twin)).toMatchObject(refusal(/its outcome is unknown|already submitted as/));
  expect((await b.submit(review)).text).toMatch(ending);
  expect(await b.colleague.submit(twin)).toMatchObject(refusal(/already submitted/));
  expect(await posts()).toEqual([1]);
});

it("pays once for 50 concurrent submits over two replicas, two keys and two users", async () => {
  const { a, b, posts } = await startReplicas();
  const [own, theirs] = [await a.prepare(), await b.colleague.prepare()];
  const submits = [
    () => a.submit(own),
    () => b.colleague.submit(theirs),
    () => b.submit(own),
    () => a.colleague.submit(theirs),
  ];
  const answers = await Promise.all(Array.from({ length: 50 }, (_, at) => submits[at % 4]()));
  expect(answers.filter(({ text }) => text.startsWith("Payment submitted"))).toHaveLength(1);
  for (const { text } of answers)
    expect(text).toMatch(/^Payment submitted|already submitted|being submitted right now/);
  expect(await posts()).toEqual([1]);
});

it("converts once for two Get Quote presses, and for a re-quote that races Settle", async () => {
  const { a, b, sim, hold, redis, posts, quotes } = await startReplicas();
  await sim.post("settings", { quoteLifeMs: 600_000 });
  const card_id = await a.openCard();
  const presses = await Promise.all([a.quote({ card_id }), b.quote({ card_id })]);
  const [old] = presses.filter(({ isError }) => !isError);
  expect(await quotes()).toHaveLength(1);

  // Only the gate's clock moves, so that Sokin would still honour a quote which the card shows as expired.
  const expireOnCard = () => redis.incrby("sokin-mcp:sandbox:clock-offset", 11 * MINUTE);
  await expireOnCard();
  const requote = await hold({ path: "/fx/quotes/", delayMs: 1000 }, () => b.quote({ card_id }));
  expect(await a.settle(old)).toMatchObject(refusal(/could not be settled.*newer quote/));
  const fresh = await requote.running;
  expect(await a.settle(old)).toMatchObject(refusal(/could not be settled.*newer quote/));

  const settle = await hold({ path: VALIDATE, delayMs: 1000 }, () => a.settle(fresh));
  expect(await b.quote({ card_id })).toMatchObject(refusal(/no new quote was created/));
  expect((await settle.running).isError).toBe(false);
  expect(await posts()).toEqual([1]);
});

it("lets an operator list and resolve unknown outcomes, and audits every step", async () => {
  const { a, b, sim, command, posts } = await startReplicas();
  await sim.post("settings", SLOW_PROCESSING);
  const [landed, lost] = [await a.prepare(), await a.prepare({ sender_reference: "INV-2" })];
  for (const [review, when] of [
    [landed, "after"],
    [lost, "before"],
  ]) {
    await sim.post("faults", { path: PAY, when, status: 504 });
    await a.submit(review);
  }
  const [landedKey, lostKey] = [landed, lost].map(({ data }) => data.idempotencyKey);
  expect(await command("attempts")).toMatch(
    new RegExp(`unknown outcome: 2\n${landedKey}.*125.50 GBP from CCA-1001 to BEN-3302`),
  );

  const resolve = (key, ...finding) =>
    command("attempts", "resolve", key, ...finding, "--reason", "Sokin confirmed it");
  await expect(resolve(lostKey)).rejects.toThrow(/either --landed-as/);
  const reference = (await sim.ledger()).requests[0].externalReference;
  await resolve(landedKey, "--landed-as", reference);
  await expect(resolve(landedKey, "--never-arrived")).rejects.toThrow(/is submitted/);
  await resolve(lostKey, "--never-arrived");
  expect(await command("attempts", "--json")).toBe("");
  expect((await b.prepare()).data.duplicateWarning.instructionRequestReference).toBe(reference);
  expect(await b.submit(lost)).toMatchObject(refusal(/never reached Sokin/));
  await b.pay({ sender_reference: "INV-2" });
  expect(await posts()).toEqual([1, 1]);

  await Promise.all([a.close(), b.close()]);
  const trail = await command("audit");
  const entries = trail
    .trim()
    .split("\n")
    .map(JSON.parse)
    .filter(({ subject }) => subject === lostKey);
  expect(entries.map(({ action, outcome }) => `${action} ${outcome}`).sort()).toEqual([
    "payment.prepare prepared",
    "payment.resolve never_arrived",
    "payment.submit refused",
    "payment.submit sending",
    "payment.submit unknown",
  ]);
  expect(entries.find(({ userId }) => userId === "operator")).toMatchObject({
    details: { reason: "Sokin confirmed it" },
    shown: expect.stringContaining("••••6819"),
  });
  expect(trail + a.logs() + b.logs()).not.toContain("31926819");
});
