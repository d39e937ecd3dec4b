import { execFile } from "node:child_process";
import { describe, expect, it } from "vitest";
import { CLI, startSandbox, wirePage } from "./support/sandbox.ts";

const request = (url: string, body?: object) =>
  fetch(url, {
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
    headers: { authorization: "Bearer satchel-demo-owner" },
  });

describe("the simulator", () => {
  it("moves money twice for the same request", async () => {
    const { server, sim } = await startSandbox();
    await sim.load(0);
    const body = { fromAccountId: 1001, toAccountId: 1002, amount: "10.5", currency: "EUR" };
    for (const _repeat of [1, 2]) await request(`${server.providerUrl}/transfers`, body);
    expect((await sim.ledger()).accounts[1].balanceMinor).toBe(1_252_100);
  });

  it("limits each key's requests until a minute passes or the limit is lifted", async () => {
    const { server, sim } = await startSandbox();
    const status = async () => (await request(`${server.providerUrl}/cards`)).status;
    await sim.settings({ rateLimitPerMinute: 1 });
    expect([await status(), await status()]).toEqual([200, 429]);
    await sim.advanceClock(60_000);
    expect([await status(), await status()]).toEqual([200, 429]);
    await sim.settings({ rateLimitPerMinute: null });
    expect(await status()).toBe(200);
  });
});

it("doctor names what does not match its assumptions", async () => {
  const { server, sim } = await startSandbox();
  await sim.reply("/accounts", { accounts: [{ id: 1, name: "Main", master: true, balance: { currency: "EUR" } }] });
  await sim.reply("/transactions", wirePage([{ date: "2023-01-01" }, { date: "2024-01-01" }]));
  await sim.fault({ path: "/transactions/", status: 404 });
  const env = { PROVIDER_URL: server.providerUrl, PROVIDER_TOKEN: "satchel-demo-owner" };
  const output = await new Promise((resolve) =>
    execFile(process.execPath, [CLI, "doctor"], { env }, (_error, text) => resolve(text)),
  );
  expect(output).toMatch(
    /FAIL.*accounts\.0\.balance\.amount.*\nok .*cards\nFAIL.*not newest first.*\nFAIL.*ROUTES_FILE/,
  );
});
