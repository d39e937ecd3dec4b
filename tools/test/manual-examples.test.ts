import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { connect, rpc, signIn, simulatorControls, startServer } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { startRedis } from "@fintech-mcp/test-support/redis-server";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { APPS, cliOf } from "../confined/server.ts";
import { ROOT } from "../release/workspace.ts";
import { blocks, read } from "./pages.ts";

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
  const card = (await call("list_cards")).data.data.find(({ holderLabel }) => holderLabel === "travel-booker");
  await simulator.send("POST", "ledger", { amountCents: 1250, cardId: card.id, createdAt: `${args.from}T12:00:00Z` });
  const groups = [{ name: "travel-booker", out: "12.50" }];
  expect((await call(name, args)).data.data).toMatchObject({ complete: true, groups });
});

it("the new payee is created with the emailed code", async () => {
  const args = JSON.parse(blocks("docs/sokin.md", "json")[0]);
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

describe("going live", () => {
  const PAGE = "docs/going-live.md";

  /** Runs one of the page's commands that go on running, on a free port, and gives its origin. */
  async function listening(command) {
    expect(command).not.toMatch(/https?:\/\/(?!127\.0\.0\.1:)/);
    const env = { PATH: folder + delimiter + process.env.PATH };
    const line = command.replace(/(\S+-mcp \w+) --port \d+/, "$1 --port 0");
    const child = spawn("sh", ["-c", line], { env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
    onTestFinished(() => void process.kill(-child.pid));
    return /http:\/\/[\d.:]+/.exec(await once(child.stdout, "data"))[0];
  }

  /** Starts an app's simulator as the page says, and gives the page's command that holds `words`, pointed at it. */
  async function rehearse(app, words) {
    const start = commandIn(PAGE, " simulator ").match(new RegExp(`^${app} .*`, "m"))[0];
    const url = await listening(start);
    const command = commandIn(PAGE, words).replaceAll(`http://127.0.0.1:${/\d+$/.exec(start)[0]}`, url);
    return { command, simulator: simulatorControls(url) };
  }

  it.each(APPS)("gets a first answer from %s in live mode", async (app) => {
    const lines = (await shell((await rehearse(app, `${app} doctor`)).command)).trim().split("\n");
    expect(lines[0]).toMatch(/^ok +settings \(live mode\)/);
    expect(lines.slice(0, -1).filter((line) => !/^(ok|note|skip) /.test(line))).toEqual([]);
    const { isError, structuredContent } = JSON.parse(lines.at(-1)).result;
    expect([isError, structuredContent.sampleData]).toEqual([false, undefined]);
  });

  it("serves Sokin over HTTP to the client id and secret that the page gives", async () => {
    const { command } = await rehearse("sokin-mcp", "sokin-mcp serve");
    const url = await listening(command.replace("redis://127.0.0.1:6379", (await forTest(startRedis())).url));
    const [, id, secret] = /type `(\S+)` and `(\S+)`/.exec(read(PAGE));
    const { call } = await forTest(
      connect(url, { token: (await signIn(url, { client: { id, secret } })).accessToken }),
    );
    expect((await call("list_corporates")).text).toContain("CORP-8842");
  });

  it("follows ROUTES_FILE", async () => {
    const { command, simulator } = await rehearse("satchel-mcp", "satchel-mcp doctor");
    const [routes] = blocks(PAGE, "json");
    await writeFile(join(folder, "routes.json"), routes);
    await simulator.fault({ path: "/accounts", status: 404, times: null });
    await simulator.fault({ path: JSON.parse(routes).accounts, status: 200, body: { accounts: [] } });
    const stdout = expect.stringMatching(/FAIL.*accounts.*ROUTES_FILE.*\nno +route accounts .*satchel_get_balance/s);
    await expect(shell(command)).rejects.toMatchObject({ stdout });
    expect(await shell(command, { ROUTES_FILE: "routes.json" })).toMatch(/^ok +route accounts /m);
  });

  it("checks Sokin's other routes for a credential that cannot list corporates", async () => {
    const { command, simulator } = await rehearse("sokin-mcp", "sokin-mcp doctor");
    await simulator.fault({ path: "/corporates", status: 403, times: null });
    const report = (settings) => shell(command, settings).catch(({ stdout }) => stdout);
    expect(await report()).toMatch(/portal approval may not apply.*DOCTOR_CORPORATE.*\nskip +route getLedger/s);
    expect(await report({ DOCTOR_CORPORATE: "CORP-8842" })).toMatch(
      /\nno +route listCorporates [^\n]*403[^\n]*list_corporates.*\nok +route getLedger/s,
    );
    const sent = (await simulator.requests()).filter(({ method }) => method !== "GET");
    expect(sent.map(({ path }) => path)).toEqual(["/oauth/token", "/oauth/token"]);
  });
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
  const setting = commandIn("docs/sokin.md", "OTP_ANSWERS").trim();
  expect(await shell(`${setting} sokin-mcp doctor --sandbox`)).toMatch(/^((ok|skip) .*\n)+$/);
});

it("the sign-in snippet connects", async () => {
  const { url } = await start("sokin-mcp");
  const snippet = blocks("docs/sign-in.md", "ts")[0].replace(/http:\/\/[^"]+/g, url);
  const code = `${snippet}\nconsole.log((await client.call("list_corporates")).text);\nawait client.close();`;
  const args = ["--import", "tsx", "--input-type=module", "--eval", code];
  expect((await run(process.execPath, args, { cwd: join(ROOT, "tools") })).stdout).toContain("CORP-8842");
});
