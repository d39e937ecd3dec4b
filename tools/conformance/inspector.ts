import { run } from "./programs.ts";
import type { Verdict } from "./verdict.ts";

/** Has the Inspector list the tools, with its strict schema checks, and call one. `target` says how to reach them. */
export async function checkInspector(target: string[], tool: string, home: string): Promise<Verdict> {
  const inspect = (...args: string[]): ReturnType<typeof run>["finished"] =>
    run("mcp-inspector", ["--cli", ...target, "--format", "json", "--method", ...args], home).finished;
  const list = await inspect("tools/list", "--strict");
  const call = await inspect("tools/call", "--tool-name", tool);
  const problems = [list, call].flatMap(({ ok, stdout, stderr }) => (ok ? [] : [stderr || stdout]));
  if (problems.length > 0) return { summary: "the Inspector failed", problems };
  if (!JSON.parse(call.stdout).result.structuredContent?.sampleData) problems.push(`${tool} returned no sample data`);
  return { summary: `listed ${JSON.parse(list.stdout).result.tools.length} tools and called ${tool}`, problems };
}
