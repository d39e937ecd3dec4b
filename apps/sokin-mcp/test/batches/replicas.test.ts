import { expect, it } from "vitest";
import { MINUTE, PAY, VALIDATE } from "../payments/fixtures.ts";
import { HELD, startReplicas } from "../payments/replicas.ts";
import { batchCalls, invoices, once } from "./rows.ts";

it.each([
  ["during its last checks", { path: VALIDATE }, 10],
  ["before its requests arrive", { path: PAY, drop: true }, 10],
  ["after its requests landed", { path: PAY, when: "after" }, 18],
])("pays each row once when a replica is killed %s", async (_name, fault, landed) => {
  const { a, b, sim, posts, advance } = await startReplicas();
  const review = await batchCalls(a).create(invoices(30));
  await sim.delete("requests");
  await sim.post("faults", { ...fault, ...HELD, skip: 10, times: 8 });
  batchCalls(a)
    .send(review)
    .catch(() => undefined);
  const arrived = async () => (await sim.get("requests")).filter(({ path }) => path === fault.path).length;
  await expect.poll(async () => [await arrived(), (await posts()).length], { timeout: 60_000 }).toEqual([18, landed]);
  await a.kill();

  const { send } = batchCalls(b);
  expect((await send(review)).data).toMatchObject({ state: "unfinished", counts: { submitted: 22, unknown: 8 } });
  await advance(10 * MINUTE);
  expect((await send(review)).data).toMatchObject({ state: "finished", submitted: review.data.reviewed });
  expect(await posts()).toEqual(once(30));
});

it("pays each row once for submits that race on two replicas, and against a colleague's copy", async () => {
  const { a, b, posts, command } = await startReplicas();
  const [first, second, colleague] = [a, b, b.colleague].map(batchCalls);
  const [own, theirs] = [await first.create(invoices(40)), await colleague.create(invoices(40))];
  const answers = await Promise.all([first.send(own), second.send(own), colleague.send(theirs)]);
  const claimed = answers.map(({ text }) => Number(/^This call submitted (\d+)/.exec(text)?.[1]));
  expect(claimed.reduce((sum, each) => sum + each)).toBe(40);
  expect(await posts()).toEqual(once(40));

  const trail = (await command("audit")).split("\n").filter((line) => line.includes(own.data.batchId));
  for (const action of ["batch.prepare", "batch.submit"])
    expect(trail.find((line) => line.includes(action))).toContain("40 payments of 4800.00 GBP");
  expect(trail.filter((line) => line.includes("payment.prepare"))).toHaveLength(40);
});

it("tells the audit trail that a hold kept a row back", async () => {
  const { a, command } = await startReplicas();
  const { create, send } = batchCalls(a);
  const rows = ["1690", "1690-2"].map((sender_reference) => ({ ...invoices(1)[0], sender_reference }));
  expect((await send(await create(rows))).data.counts).toEqual({ submitted: 1, pending: 1 });

  await a.close();
  const trail = (await command("audit")).trim().split("\n").map(JSON.parse);
  const { subject: key } = trail.find(({ outcome }) => outcome === "refused");
  expect(trail.filter(({ subject }) => subject === key)).toMatchObject([
    { outcome: "prepared" },
    { outcome: "not_sent" },
    { outcome: "refused", details: { why: "held", holds: ["possible_duplicate"] } },
  ]);
});

it("sends nothing for a batch record of another format, and after a flush leaves out what was paid", async () => {
  const { a, redis, posts } = await startReplicas();
  const { create, send } = batchCalls(a);
  await send(await create(invoices(2)));
  const review = await create(invoices(3));
  const [key] = await redis.keys(`*batch:${review.data.batchId}`);
  await redis.set(key, (await redis.get(key)).replace(/"version":\d+/, '"version":99'));
  expect(await send(review)).toMatchObject({
    isError: true,
    text: expect.stringMatching(/format that this release cannot read.*this call sent nothing/),
  });
  await redis.flushall();
  expect((await send(review)).text).toMatch(/no batch with that batch_id/);
  expect((await create(invoices(3))).data.counts).toEqual({ left_out: 2, pending: 1 });
  expect(await posts()).toEqual(once(2));
});
