import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Writes a policy for the running test, and gives its path. */
export async function policyFile(customers: object): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "policy-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, "policy.json");
  await writeFile(path, JSON.stringify({ customers }));
  return path;
}
