import { join } from "node:path";
import { runNode } from "./programs.ts";
import type { Verdict } from "./verdict.ts";

const ROOT = join(import.meta.dirname, "../..");

/** The contract suite starts each server with the Node that it runs on itself. It finds Redis and curl on our PATH. */
export async function checkContractSuite(): Promise<Verdict> {
  const args = [join(ROOT, "node_modules/vitest/vitest.mjs"), "run", "mcp/test/contract.test.ts"];
  const { ok, stdout, stderr } = await runNode(args, ROOT, { ...process.env, NO_COLOR: "1" }).finished;
  return { summary: /^ *Tests +(.*)$/m.exec(stdout)?.[1] ?? "no test ran", problems: ok ? [] : [stderr || stdout] };
}
