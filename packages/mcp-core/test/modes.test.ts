import { spawnSync } from "node:child_process";
import { expect, inject, it, onTestFinished } from "vitest";
import { serveSimulator } from "../src/app/sandbox-provider.ts";
import { readSettings } from "../src/app/settings.ts";
import { doctor } from "../src/cli/doctor.ts";
import { serve } from "../src/http/serve.ts";
import { post, rpc, serveSandbox, simulatorControls } from "../src/testing/index.ts";
import { app } from "./fixture-app.ts";

async function liveSettings() {
  const provider = await serveSimulator(app);
  onTestFinished(provider.close);
  return {
    PORT: "0",
    LOG_LEVEL: "silent",
    PROVIDER_URL: provider.url,
    REDIS_URL: inject("redisUrl"),
    MCP_SECRET: "s".repeat(32),
  };
}

it("reports every bad setting at once, and echoes none", () => {
  const given = {
    PORT: "eighty",
    MCP_SECRET: "hunter2",
    TOOLSETS: "core,more",
    PROVIDER_URL: "http://bank.example",
    HOST: "0.0.0.0",
    SCOPES: "all",
  };
  const read = () => readSettings(app, given, "live", "http");
  for (const name of ["PORT", "MCP_SECRET", "TOOLSETS", "PROVIDER_URL", "PUBLIC_URL", "REDIS_URL", "SCOPES"])
    expect(read).toThrow(`  ${name}: `);
  expect(read).not.toThrow("hunter2");
});

it("needs Redis on live stdio only for write tools", () => {
  const given = { PROVIDER_URL: "https://bank.example", PROVIDER_TOKEN: "key" };
  expect(() => readSettings(app, given, "live", "stdio")).toThrow("REDIS_URL: is required for write tools");
  expect(readSettings(app, { ...given, READ_ONLY: "true" }, "live", "stdio").READ_ONLY).toBe(true);
});

it("takes no demo token in live mode, sends none to the provider, and marks nothing as a sample", async () => {
  const environment = await liveSettings();
  const server = await serve(app, { mode: "live", environment });
  onTestFinished(server.close);
  const whoami = (token) =>
    post(`${server.url}/mcp`, rpc("tools/call", { name: "whoami" }), { authorization: `Bearer ${token}` });
  expect((await whoami("sandbox-owner")).status).toBe(401);
  expect(await simulatorControls(environment.PROVIDER_URL).requests()).toEqual([]);
  expect((await whoami("key-owner")).message.result.structuredContent).toEqual({ name: "owner" });
});

it("refuses to be a sandbox for anything but its own simulator", async () => {
  const other = await serveSandbox(app);
  onTestFinished(other.close);
  await expect(serveSandbox(app, { PROVIDER_URL: other.url })).rejects.toThrow(
    "talks only to the fixture-mcp simulator",
  );
});

it("has a doctor that names the field that did not match", async () => {
  const environment = { ...(await liveSettings()), PROVIDER_TOKEN: "key-owner" };
  const lines = [];
  const check = () => doctor(app, { mode: "live", environment }, (line) => lines.push(line));
  expect(await check()).toBe(true);
  await simulatorControls(environment.PROVIDER_URL).fault({ status: 200, body: { nom: "x" } });
  expect(await check()).toBe(false);
  expect(lines.findLast((line) => line.startsWith("FAIL"))).toMatch(/^FAIL.*GET \/me: field name/);
});

it("answers what was piped to stdio before it exits, and survives a bad line", () => {
  const input = `not json\n${JSON.stringify(rpc("tools/call", { name: "whoami" }))}\n`;
  const args = ["--import", "tsx", `${import.meta.dirname}/fixture-cli.ts`, "stdio", "--sandbox"];
  const { stdout, status } = spawnSync(process.execPath, args, { input, encoding: "utf8", env: {} });
  expect([status, JSON.parse(stdout).result.structuredContent.name]).toEqual([0, "owner"]);
});
