import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { consent } from "@fintech-mcp/mcp-core/testing";
import { startBalancer } from "@fintech-mcp/test-support/balancer";
import { freePort } from "@fintech-mcp/test-support/ports";
import { run } from "./programs.ts";
import { judge, type Verdict } from "./verdict.ts";

const IN_BOTH = ["tools-list", "resources-list", "dns-rebinding-protection", "server-sse-multiple-streams"];

/** The scenarios that apply to any server, by revision. */
export const REVISIONS = {
  "2025-11-25": [...IN_BOTH, "server-initialize", "ping"],
  "2026-07-28": [...IN_BOTH, "server-stateless", "caching", "http-header-validation", "sep-2164-resource-not-found"],
};

export async function checkRevision(url: string, token: string, revision: string, home: string): Promise<Verdict> {
  // The suite cannot send a token.
  const proxy = await startBalancer((headers) => ({ ...headers, authorization: `Bearer ${token}` }));
  proxy.targets.push(url);
  const results = mkdtempSync(join(home, "results-"));
  const args = ["server", "--url", `${proxy.url}/mcp`, "--requirements", revision, "--output-dir", results];
  await run("conformance", args, home).finished.finally(proxy.close);
  return judge(results, REVISIONS[revision as keyof typeof REVISIONS]);
}

export async function checkAuthorization(url: string, home: string): Promise<Verdict> {
  const port = await freePort();
  const metadata = { redirect_uris: [`http://127.0.0.1:${port}/callback`], token_endpoint_auth_method: "none" };
  const registration = await fetch(`${url}/register`, { method: "POST", body: JSON.stringify(metadata) });
  const { client_id } = (await registration.json()) as { client_id: string };
  const results = mkdtempSync(join(home, "results-"));
  const args = [
    "authorization",
    "--url",
    url,
    "--resource",
    `${url}/mcp`,
    "--port",
    String(port),
    "--output-dir",
    results,
  ];
  const { child, finished } = run("conformance", [...args, "--client-id", client_id], home);
  try {
    // The suite prints an address and waits for a person to visit it.
    for await (const line of createInterface(child.stdout as Readable)) {
      if (line.startsWith(`${url}/authorize?`)) await fetch(await consent(line));
    }
    await finished;
  } finally {
    child.kill();
  }
  return judge(results, ["authorization-server-metadata-endpoint", "authorization-code-grant"]);
}
