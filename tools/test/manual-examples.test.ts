import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { connect, rpc, simulatorControls, startServer, startSimulator } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { startRedis } from "@fintech-mcp/test-support/redis-server";
import { afterAll, beforeAll, expect, it } from "vitest";
import { APPS, cliOf } from "../confined/server.ts";
import { ROOT } from "../release/workspace.ts";
import { blocks } from "./pages.ts";

const run = promisify(execFile);
let folder;

// Stands in for installed servers. `FLAGS` lets a live command run against the sandbox's records.
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "manual-"));
  for (const app of APPS) {
    const script = `#!/bin/sh\nexec "${process.execPath}" "${cliOf(app)}" "$@" $FLAGS\n`;
    await writeFile(join(folder, app), script, { mode: 0o755 });
  }
});
afterAll(() => rm(folder, { recursive: true }));

async function shell(command, settings = {}) {
  // An example's address must have been replaced by a simulator's.
  expect(command).not.toMatch(/https?:\/\/(?!127\.0\.0\.1:)/);
  const env = { PATH: folder + delimiter + process.env.PATH, ...settings };
  return (await run("sh", ["-c", command], { cwd: folder, env })).stdout;
}

const commandIn = (page, word) => blocks(page, "sh").find((code) => code.includes(word));

async function start(app, settings) {
  const server = await forTest(startServer(cliOf(app), settings));
  const { call } = await forTest(connect(server.url));
  return { url: server.url, call, simulator: simulatorControls(server.providerUrl) };
}

it("the call for period totals gives complete ones", async () => {
  const { name, arguments: args } = JSON.parse(blocks("docs/totals.md", "json")[0]);
  const { call, simulator } = await start("sorenpay-mcp");
  await simulator.send("PUT", "ledger", { rows: 0 });
  const fee = { amountCents: 1250, direction: "debit", state: "posted", kind: "fee" };
  await simulator.send("POST", "ledger", { ...fee, createdAt: `${args.from}T12:00:00Z` });
  expect((await call(name, args)).data.data).toMatchObject({ complete: true, groups: [{ name: "fee", out: "12.50" }] });
});

it("the new payee is created with the emailed code", async () => {
  const args = JSON.parse(blocks("docs/payees.md", "json")[0]);
  const { call, simulator } = await start("sokin-mcp");
  expect((await call("create_beneficiary", args)).data.status).toBe("otp_required");
  const [{ code }] = await simulator.send("GET", "mail");
  expect((await call("create_beneficiary", { ...args, otp_code: code })).data.data.displayName).toBe(args.display_name);
});

it("the batch's CSV is ready for review", async () => {
  const { call } = await start("sokin-mcp");
  const [csv] = blocks("docs/batches.md", "csv");
  const { data } = await call("create_payment_batch", { corporate_currency_account: "CCA-1001", csv });
  expect(data).toMatchObject({ state: "ready", reviewed: { count: 2, amount: "3392.40" } });
});

it("doctor passes in live mode, and follows ROUTES_FILE", async () => {
  const { url } = await forTest(startSimulator(cliOf("satchel-mcp")));
  const doctor = commandIn("docs/going-live.md", "doctor")
    .replace("https://api.example.com", url)
    .replace("your-key", "satchel-demo-owner");
  expect(await shell(doctor)).toMatch(/^ok +settings \(live mode\)\n(ok .*\n)+$/);

  const [routes] = blocks("docs/going-live.md", "json");
  await writeFile(join(folder, "routes.json"), routes);
  const simulator = simulatorControls(url);
  await simulator.fault({ path: "/accounts", status: 404, times: null });
  await simulator.fault({ path: JSON.parse(routes).accounts, status: 200, body: { accounts: [] } });
  await expect(shell(doctor)).rejects.toMatchObject({ stdout: expect.stringMatching(/FAIL.*accounts.*ROUTES_FILE/) });
  expect(await shell(doctor, { ROUTES_FILE: "routes.json" })).toMatch(/^(ok .*\n)+$/);
});

it("an operator lists, resolves and exports unknown outcomes", async () => {
  const settings = { REDIS_URL: (await forTest(startRedis())).url };
  const operate = (command) => shell(command, { ...settings, FLAGS: "--sandbox" });
  const { call, simulator } = await start("sokin-mcp", settings);
  await simulator.fault({ path: "/instruction-requests/payment", drop: true, times: null });
  const [list, ...resolves] = commandIn("docs/operating.md", "attempts").trim().split("\n");

  for (const [index, resolve] of resolves.entries()) {
    const payment = { corporate_currency_account: "CCA-1001", beneficiary_reference: "BEN-3302", amount: `1${index}` };
    const key = (await call("create_payment_instruction", payment)).data.idempotencyKey;
    await call("submit_payment_instruction", { ...payment, idempotency_key: key });
    expect(await operate(list)).toContain(key);
    expect(await operate(resolve.replace("KEY", key))).toMatch(/^Resolved as/);
  }

  const period = "--since 2000-01-01 --until 2999-01-01";
  await operate(commandIn("docs/operating.md", " audit ").replace(/--since \S+ --until \S+/, period));
  expect((await readFile(join(folder, "january.csv"), "utf8")).match(/"payment\.resolve"/g)).toHaveLength(2);
});

it("Satchel's scopes turn on transfers over stdio", async () => {
  const command = `echo '${JSON.stringify(rpc("tools/list"))}' | ${commandIn("docs/satchel.md", "SCOPES")}`;
  expect(JSON.parse(await shell(command)).result.tools.map(({ name }) => name)).toContain("satchel_move_money");
});

it("the corrected answers about a code are accepted", async () => {
  const setting = commandIn("docs/sokin-api.md", "OTP_ANSWERS").trim();
  expect(await shell(`${setting} sokin-mcp doctor --sandbox`)).toMatch(/^(ok .*\n)+$/);
});

it("the sign-in snippet connects", async () => {
  const { url } = await start("sokin-mcp");
  const snippet = blocks("docs/sign-in.md", "ts")[0].replace(/http:\/\/[^"]+/g, url);
  const code = `${snippet}\nconsole.log((await client.call("list_corporates")).text);\nawait client.close();`;
  const args = ["--import", "tsx", "--input-type=module", "--eval", code];
  expect((await run(process.execPath, args, { cwd: join(ROOT, "tools") })).stdout).toContain("CORP-8842");
});
