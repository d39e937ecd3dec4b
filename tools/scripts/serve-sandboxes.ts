// What `npm start` ends in: the three built servers in sandbox mode, and how to connect to them.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

// The servers take this port and the next two, or with 0 any free ones.
const FIRST_PORT = Number(process.env.PORT || 8401);
const POLICY_FILE = fileURLToPath(new URL("sample-policy.json", import.meta.url));
const DEMO_APPROVER = "CORP-8842 CORP-9110 CORP-7000 ws_demo ws_other *";
const children: ChildProcess[] = [];

function stopAll(): void {
  for (const child of children) child.kill();
}

async function start(name: string, offset: number): Promise<{ url?: string; simulator?: string }> {
  const port = FIRST_PORT && FIRST_PORT + offset;
  const cli = fileURLToPath(new URL(`../../apps/${name}-mcp/dist/cli.js`, import.meta.url));
  const child = spawn(process.execPath, [cli, "serve", "--sandbox", "--port", String(port)], {
    // Settings meant for a live server must not reach the demo.
    env: { LOG_LEVEL: process.env.LOG_LEVEL ?? "warn", POLICY_FILE, DEMO_APPROVER },
    stdio: ["ignore", "pipe", "inherit"],
  });
  children.push(child);
  child.on("exit", (code) => {
    if (code) process.exit(code);
  });
  const [line] = await once(createInterface(child.stdout), "line");
  const [url, simulator] = line.match(/http:\/\/[^/]+/g);
  return { url, simulator };
}

process.on("SIGINT", stopAll).on("SIGTERM", stopAll).on("exit", stopAll);
const [sorenpay, sokin, satchel] = await Promise.all([start("sorenpay", 0), start("sokin", 1), start("satchel", 2)]);

console.log(`
Three MCP servers are running on sample data. Ctrl-C stops them.

  SorenPay  ${sorenpay.url}/mcp
  Sokin     ${sokin.url}/mcp
  Satchel   ${satchel.url}/mcp

Make a first call:

  curl ${sorenpay.url}/mcp -H 'Authorization: Bearer sandbox-owner' -H 'Content-Type: application/json' \\
    -d '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"get_treasury"}}'

Connect a host: give it one of the URLs and sign in as a demo user, or send the header above. For Claude Code:

  claude mcp add --transport http sokin ${sokin.url}/mcp

In a browser:

  Sokin's cards, with no host      ${sokin.url}/preview
  Sokin's mailbox and approvals    ${sokin.simulator}/_sim/
  This server's own approvals      ${sokin.url?.replace("127.0.0.1", "localhost")}/approvals

A sample policy makes a payment above 10,000 wait there for an approver. It is in ${POLICY_FILE}.
`);
