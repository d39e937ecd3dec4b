import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { CLI, startSandbox } from "./support/sandbox.ts";

it("names each assumption about the provider that does not hold", async () => {
  const { providerUrl, simulator, replyOnce, raw } = await startSandbox();
  await simulator.send("POST", "ledger", { amountCents: 1, state: "settled" });
  await simulator.fault({ path: "/api/treasury", status: 200, body: await raw("/api/treasury"), times: null });
  await replyOnce("/api/cards", { items: [] });
  const env = { PROVIDER_URL: providerUrl, PROVIDER_TOKEN: "apk_sandbox_owner" };
  const { code, stdout } = await promisify(execFile)(process.execPath, [CLI, "doctor"], { env }).catch(
    (error) => error,
  );
  expect(code).toBe(1);
  expect(stdout.split("\n").filter((line) => line.startsWith("FAIL"))).toEqual([
    expect.stringContaining("field cards"),
    expect.stringContaining("cursor but does not honour it"),
    expect.stringContaining('"state":"settled"'),
  ]);
});
