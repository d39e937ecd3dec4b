import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { freePort } from "@fintech-mcp/test-support/ports";
import { expect, it, onTestFinished } from "vitest";
import { rpc } from "../../src/testing/index.ts";
import { app } from "../fixture-app.ts";
import { CLI, runCli, sandbox } from "./set-up.ts";

it.each(["serve", "stdio"])("%s exits with 1 and the cause when it cannot start", async (command) => {
  const cli = ["--import", "tsx", `${import.meta.dirname}/broken-cli.ts`];
  expect(await runCli([command, "--sandbox"], { PORT: "0" }, "", cli)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/fixture-mcp cannot run: Two tools/),
  });
});

it("gives its port back when it cannot start", async () => {
  const PORT = String(await freePort());
  await expect(sandbox({ PORT }, { ...app, tools: [...app.tools, app.tools[0]] })).rejects.toThrow("Two tools");
  expect((await sandbox({ PORT })).url).toContain(PORT);
});

it.each([
  ["its input ends", (child) => child.stdin.end()],
  ["it gets SIGTERM", (child) => child.kill("SIGTERM")],
])("a stdio server whose standard error is never read answers, and exits when %s", async (_name, stop) => {
  const calls = 4000;
  const env = { RATE_LIMIT_PER_MINUTE: String(calls) };
  const child = spawn(process.execPath, [...CLI, "stdio", "--sandbox"], { env });
  onTestFinished(() => void child.kill("SIGKILL"));
  let sent = 0;
  const send = () => child.stdin.write(`${JSON.stringify(rpc("tools/call", { name: "echo" }, ++sent))}\n`);
  // No more at once than a user may have waiting.
  while (sent < 200) send();
  let answered = 0;
  for await (const line of createInterface(child.stdout)) {
    expect(line).toContain("Echoed.");
    if (++answered === calls) break;
    if (sent < calls) send();
  }
  stop(child);
  expect(await once(child, "exit")).toEqual([0, null]);
});
