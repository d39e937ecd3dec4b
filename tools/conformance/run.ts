// What `npm run conformance` ends in: the official suite, the Inspector and real hosts against the three built servers.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { signIn, startServer } from "@fintech-mcp/mcp-core/testing";
import { AGENT_SDKS, checkAgentSdk, checkGemini } from "./hosts.ts";
import { checkInspector } from "./inspector.ts";
import { checkContractSuite } from "./newer-node.ts";
import { checkAuthorization, checkRevision, REVISIONS } from "./suite.ts";
import { staleExclusions, type Verdict } from "./verdict.ts";

/** Each server, with a tool that needs no arguments. */
const SERVERS = {
  "sorenpay-mcp": "get_treasury",
  "sokin-mcp": "list_corporates",
  "satchel-mcp": "satchel_list_accounts",
};

function report(name: string, { summary, problems }: Verdict): void {
  console.log(`  ${problems.length > 0 ? "FAIL" : "ok  "}  ${name.padEnd(26)}${summary}`);
  for (const problem of problems) console.log(`          ${problem}`);
  if (problems.length > 0) process.exitCode = 1;
}

const home = mkdtempSync(join(tmpdir(), "conformance-"));
for (const [name, tool] of Object.entries(SERVERS)) {
  console.log(name);
  const cli = join(import.meta.dirname, "../../apps", name, "dist/cli.js");
  const { url, close } = await startServer(cli);
  try {
    const { accessToken } = await signIn(url);
    for (const revision of Object.keys(REVISIONS))
      report(revision, await checkRevision(url, accessToken, revision, home));
    report("authorization", await checkAuthorization(url, home));
    for (const era of ["legacy", "modern"]) {
      const target = [`${url}/mcp`, "--header", `Authorization: Bearer ${accessToken}`, "--protocol-era", era];
      report(`Inspector, HTTP, ${era}`, await checkInspector(target, tool, home));
    }
    // The Inspector reads options after `--` as its own.
    report("Inspector, stdio", await checkInspector([process.execPath, cli, "stdio", "--sandbox", "--"], tool, home));
    const endpoint = `${url}/mcp`;
    const headers = { Authorization: `Bearer ${accessToken}` };
    report("Gemini CLI, HTTP", await checkGemini({ type: "http", url: endpoint, headers }, home));
    report(
      "Gemini CLI, stdio",
      await checkGemini({ command: process.execPath, args: [cli, "stdio", "--sandbox"] }, home),
    );
    for (const [title, sdk] of Object.entries(AGENT_SDKS))
      report(title, await checkAgentSdk(sdk, { url: endpoint, token: accessToken, tool }, home));
  } finally {
    await close();
  }
}

console.log("Node 24");
report("contract suite", await checkContractSuite());

const stale = staleExclusions().map(
  (pattern) => `${pattern} excuses nothing: remove it from tools/conformance/README.md`,
);
if (stale.length > 0) report("exclusions", { summary: "", problems: stale });
if (process.exitCode) console.log(`The suite's full results are in ${home}`);
else rmSync(home, { recursive: true });
