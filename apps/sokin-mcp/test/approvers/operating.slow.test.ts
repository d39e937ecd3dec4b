import { startProcess, startServer } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { DURABLE, startRedis } from "@fintech-mcp/test-support/redis-server";
import { Redis } from "ioredis";
import { expect, it, onTestFinished } from "vitest";
import { CLI, operator } from "./operator.ts";

it("says what is wrong with an approvers command, and then stores nothing", async () => {
  const run = operator({ REDIS_URL: (await forTest(startRedis())).url });
  for (const [args, cause] of [
    [["invite", "Ana"], "name each customer"],
    [["invite", "Ana", "--customer", "*"], "name each customer"],
    [["invite", "Ana\nLopes", "--customer", "CORP-8842"], "visible characters"],
    [["invite", "Ana", "--customer", "CORP-8842", "--user", ""], "--user"],
    [["remove", "nobody"], "No approver has that id"],
    [["remove", "nobody", "--customer", "CORP-8842"], "Use: approvers"],
  ]) {
    await expect(run("approvers", ...args)).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  }
  expect(await run("approvers")).toBe("Approvers: 0\n");
});

it("keeps an invitation through being opened, until it expires or its approver is removed", async () => {
  const { url: REDIS_URL } = await forTest(startRedis());
  const { url } = await forTest(startServer(CLI, { REDIS_URL }));
  const run = operator({ REDIS_URL, PUBLIC_URL: url });
  const invite = async (name) => /http:\S+/.exec(await run("approvers", "invite", name, "--customer", "CORP-8842"))[0];
  const links = [await invite("Ana"), await invite("Ben")];
  const statuses = () => Promise.all(links.map(async (link) => (await fetch(link)).status));
  expect(await statuses()).toEqual([200, 200]);
  const [ana] = (await run("approvers", "list", "--json"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(ana).toMatchObject({ name: "Ana", customers: ["CORP-8842"], state: "invited" });
  await run("approvers", "remove", ana.id);
  expect(await statuses()).toEqual([404, 200]);

  const redis = new Redis(REDIS_URL);
  onTestFinished(() => redis.disconnect());
  await redis.set("sokin-mcp:sandbox:clock-offset", 24 * 3_600_000);
  expect(await statuses()).toEqual([404, 404]);
});

it("has no demo approver in live mode", async () => {
  const { url } = await forTest(
    startProcess([CLI, "serve"], {
      DEMO_APPROVER: "CORP-8842",
      REDIS_URL: (await forTest(startRedis(DURABLE))).url,
      MCP_SECRET: "s".repeat(32),
      PROVIDER_URL: "http://127.0.0.1:1",
      PROVIDER_TOKEN_URL: "http://127.0.0.1:1/token",
    }),
  );
  expect(await (await fetch(`${url}/approvals`)).text()).toContain("Sign in to approve");
  expect((await fetch(`${url}/approvals/invitation/demo`)).status).toBe(404);
});
