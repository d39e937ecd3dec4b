import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { neededBy } from "../src/probes.ts";
import { routes } from "../src/provider/routes.ts";
import { examples } from "./examples.ts";
import { startSandbox } from "./support/sandbox.ts";

// Their examples need a draft, but the tools themselves read only this server's records.
const LOCAL = ["cancel_payment_draft", "get_payment_batch"];

it.each(Object.entries(routes))("names exactly the tools that fail without %s", async (name, { path }) => {
  const folder = await mkdtemp(join(tmpdir(), "routes-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const ROUTES_FILE = join(folder, "routes.json");
  await writeFile(ROUTES_FILE, JSON.stringify({ [name]: `/absent${path}` }));
  const { signIn } = await startSandbox({ ROUTES_FILE });
  const client = await signIn("owner", { ui: true });

  const failing = [];
  for (const [tool, example] of Object.entries(examples).filter(([tool]) => !LOCAL.includes(tool))) {
    const run = async () => client.call(tool, typeof example === "function" ? await example(client) : example);
    if ((await run().catch(() => ({ isError: true }))).isError) failing.push(tool);
  }
  // A batch reports the failure of each row in an ordinary result.
  if (name === "submitPayment") failing.push("submit_payment_batch");
  expect(failing.sort()).toEqual(neededBy[name].toSorted());
});
