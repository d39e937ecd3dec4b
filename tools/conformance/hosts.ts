import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { binOf, runNode } from "./programs.ts";
import type { Verdict } from "./verdict.ts";

/** Each SDK's name in `agent-sdks.mjs`. */
export const AGENT_SDKS = {
  "OpenAI Agents SDK": "openai",
  "Vercel AI SDK": "vercel",
  LangChain: "langchain",
  "Google Gen AI SDK": "genai",
};

/** Telemetry is off, and a program that tries any address but 127.0.0.1 all the same is ended before it connects. */
const CONFINED = {
  NODE_OPTIONS: `--import=${pathToFileURL(join(import.meta.dirname, "../confined/preload.mjs"))}`,
  OPENAI_AGENTS_DISABLE_TRACING: "1",
  LANGSMITH_TRACING: "false",
  GEMINI_TELEMETRY_ENABLED: "false",
};

const GEMINI_SETTINGS = {
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
};

/** `server` is an entry of Gemini CLI's `mcpServers`. With no account, it can connect and ping but do no more. */
export async function checkGemini(server: object, parent: string): Promise<Verdict> {
  const home = mkdtempSync(join(parent, "gemini-"));
  mkdirSync(join(home, ".gemini"));
  writeFileSync(join(home, ".gemini/settings.json"), JSON.stringify({ ...GEMINI_SETTINGS, mcpServers: { server } }));
  // It connects to nothing from a folder that it has not been told to trust.
  const env = { ...CONFINED, HOME: home, GEMINI_CLI_TRUST_WORKSPACE: "true", NO_COLOR: "1" };
  const { ok, stdout, stderr } = await runNode([binOf("gemini"), "mcp", "list"], home, env).finished;
  const said = stdout + stderr;
  if (ok && / - Connected$/m.test(said)) return { summary: "connected", problems: [] };
  return { summary: "did not connect", problems: [said] };
}

interface Target {
  url: string;
  token: string;
  tool: string;
}

export async function checkAgentSdk(sdk: string, { url, token, tool }: Target, home: string): Promise<Verdict> {
  const args = [join(import.meta.dirname, "agent-sdks.mjs"), sdk, url, token, tool];
  const { ok, stdout, stderr } = await runNode(args, home, { ...CONFINED, HOME: home }).finished;
  if (!ok) return { summary: "the SDK failed", problems: [stderr || stdout] };
  const { listed, result } = JSON.parse(stdout);
  const problems = JSON.stringify(result).includes("sample data") ? [] : [`${tool} returned ${JSON.stringify(result)}`];
  return { summary: `listed ${listed} tools and called ${tool}`, problems };
}
