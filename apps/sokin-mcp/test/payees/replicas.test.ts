import { connect } from "@fintech-mcp/mcp-core/testing";
import { expect, it, vi } from "vitest";
import { startDeployment } from "../support/deployment.ts";
import {
  ANSWER,
  books,
  eTransferPayee,
  GUARDED,
  internalPayee,
  MINUTE,
  newAccount,
  OPEN,
  ukPayee,
} from "./fixtures.ts";

const SECRET = "the-first-secret-of-32-characters-or-more";

/** Two processes of the built server on one Redis and one simulator. */
async function startReplicas() {
  const { serve, ...deployment } = await startDeployment({ MCP_SECRET: SECRET, LOG_LEVEL: "trace" });
  async function startReplica(more = {}) {
    const process = await serve(more);
    const { call } = await connect(process.url);
    const create = (args) => call("create_beneficiary", args);
    return { ...process, call, create, update: (args) => call("update_beneficiary", args) };
  }
  const replicas = await Promise.all([startReplica(), startReplica()]);
  return { replicas, startReplica, ...deployment, ...books(deployment.sim) };
}

it("never lets wrong codes lock the user out, across replicas, resends and a new secret", async () => {
  const { replicas, startReplica, sim, advance, code } = await startReplicas();
  const drafts = [ukPayee(), internalPayee];
  const guess = (round, at) => replicas[at % 2].create({ ...drafts[(at >> 1) % 2], otp_code: `WRNG${round}${at}` });
  for (let round = 0; round < 3; round++) {
    for (const [at, draft] of drafts.entries()) await replicas[at].create(draft);
    await Promise.all(Array.from({ length: 10 }, (_, at) => guess(round, at)));
    for (let at = 0; at < 10; at++) await guess(round + 5, at);
    expect(await sim.get("codes/owner")).toEqual({ wrongAttempts: round === 0 ? 3 : 4, lockouts: 0 });
    if (round === 0) expect((await replicas[1].create(ukPayee())).text).toContain("paused until");
    await advance(16 * MINUTE);
  }
  const rotated = await startReplica({ MCP_SECRET: `new-${SECRET}`, MCP_SECRET_PREVIOUS: SECRET });
  expect((await rotated.create(ukPayee())).text).toMatch(/four codes have failed.*Sokin portal/);

  await advance(24 * 60 * MINUTE);
  await replicas[0].create(ukPayee());
  expect((await rotated.create({ ...ukPayee(), otp_code: await code() })).text).toContain("Payee created");
});

it("makes one payee, and binds each code to its own draft, when replicas race", async () => {
  const { replicas, sim, payees, code, mail } = await startReplicas();
  const race = (args) => Promise.all(Array.from({ length: 20 }, (_, at) => replicas[at % 2].create(args)));
  await race({ ...ukPayee(), ...OPEN });
  expect(await payees("Acme", OPEN)).toHaveLength(1);

  // The first trigger's reply is held back, which is when a second one could be recorded out of order.
  const [first, second] = [ukPayee("11112222", "Racer One"), ukPayee("33334444", "Racer Two")];
  await sim.post("faults", { method: "POST", path: "/beneficiaries", skip: 1, when: "after", delayMs: 1500 });
  const slow = replicas[0].create(first);
  await vi.waitFor(async () => expect(await mail()).toHaveLength(1), { timeout: 30_000 });
  const rival = await replicas[1].create(second);
  await slow;
  const [winner, loser] = rival.isError ? [first, second] : [second, first];
  const otp_code = await code();
  await Promise.all([race({ ...loser, otp_code }), race({ ...winner, otp_code })]);
  expect((await payees("Racer")).map(({ displayName }) => displayName)).toEqual([winner.display_name]);
});

it("finds the payee that a killed replica made", async () => {
  const { replicas, payees, spoilCreate, advance } = await startReplicas();
  const draft = { ...ukPayee(), ...OPEN };
  await spoilCreate({ when: "after", delayMs: 100_000 }, true);
  replicas[0].create(draft).catch(() => {});
  await vi.waitFor(async () => expect(await payees("Acme", OPEN)).toHaveLength(1), { timeout: 30_000 });
  await replicas[0].kill();
  expect((await replicas[1].create(draft)).text).toContain("already in flight");
  await advance(11 * MINUTE);
  expect((await replicas[1].create(draft)).data).toMatchObject({
    replayed: true,
    data: { externalReference: "BEN-9001" },
  });
  expect(await payees("Acme", OPEN)).toHaveLength(1);
});

it("leaves no code, security answer, account number or token in Redis, the logs or the audit trail", async () => {
  const { replicas, redis, code, mail, command, spoilCreate } = await startReplicas();
  const [one, two] = replicas;
  await one.call("get_beneficiary", { ...GUARDED, beneficiary_id: "BEN-3307" });
  await one.create(eTransferPayee(ANSWER.repeat(3)));
  await one.create(eTransferPayee());
  await two.create({ ...eTransferPayee(), otp_code: "WRONG1" });
  expect((await two.create({ ...eTransferPayee(), otp_code: await code() })).text).toContain("Payee created");
  await two.update(newAccount());
  expect((await one.update({ ...newAccount(), otp_code: await code() })).text).toContain("Payee updated");
  await spoilCreate({ status: 500, body: { message: ANSWER } }, true);
  await one.create({ ...eTransferPayee(), ...OPEN });
  await one.create(ukPayee());
  await Promise.all(replicas.map((replica) => replica.close()));

  const read = {
    string: ["GET"],
    hash: ["HGETALL"],
    zset: ["ZRANGE", 0, -1],
    stream: ["XRANGE", "-", "+"],
    set: ["SMEMBERS"],
    list: ["LRANGE", 0, -1],
  };
  const dump: unknown[] = [];
  for (const key of await redis.keys("*")) {
    const [command, ...rest] = read[await redis.type(key)] ?? ["GET"];
    dump.push(key, await redis.call(command, key, ...rest));
  }
  const audit = await command("audit");
  expect(audit).toMatch(/payee\.update.*updated.*••••9911 at 200000/);
  expect(audit).toMatch(/payee\.create.*created.*BEN-9001/);
  const entries = audit
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(entries.filter(({ clientId, requestId }) => !clientId || !requestId)).toEqual([]);
  expect(audit).toMatch(/payee\.trigger.*code_sent.*••••9911 at 200000/);
  expect(audit).toMatch(/payee\.redeem.*done.*create payee.*BEN-9001/);
  expect(one.logs()).toContain("create_beneficiary");

  const everything = JSON.stringify([dump, audit, one.logs(), two.logs()]);
  expect(everything).toContain("standing:user");
  const codes = (await mail()).map((each) => each.code);
  const accounts = ["55779911", "87654321", "12345678", "pat@example.com"];
  for (const secret of [...codes, ...accounts, "WRONG1", ANSWER, "kingfisher", "Bearer", "sim-owner", SECRET]) {
    expect(everything).not.toContain(secret);
  }
});
