// What `npm start` ends in: the three built servers in sandbox mode, and how to connect to them.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const PORTS = { sorenpay: 8401, sokin: 8402, satchel: 8403 };
const children: ChildProcess[] = [];

function stopAll(): void {
  for (const child of children) child.kill();
}

/** Resolves with the address of the server's simulator. */
async function start(name: string, port: number): Promise<string | undefined> {
  const cli = fileURLToPath(new URL(`../../apps/${name}-mcp/dist/cli.js`, import.meta.url));
  const child = spawn(process.execPath, [cli, "serve", "--sandbox", "--port", String(port)], {
    // Settings meant for a live server must not reach the demo.
    env: { LOG_LEVEL: process.env.LOG_LEVEL ?? "warn" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  children.push(child);
  child.on("exit", (code) => {
    if (code) process.exit(code);
  });
  const [line] = await once(createInterface(child.stdout), "line");
  return /http:\S+\/_sim\//.exec(line)?.[0];
}

process.on("SIGINT", stopAll).on("SIGTERM", stopAll).on("exit", stopAll);
const [, sokinSimulator] = await Promise.all(Object.entries(PORTS).map(([name, port]) => start(name, port)));
const at = (name: keyof typeof PORTS): string => `http://127.0.0.1:${PORTS[name]}`;

console.log(`
Three MCP servers are running on sample data. Ctrl-C stops them.

  SorenPay  ${at("sorenpay")}/mcp
  Sokin     ${at("sokin")}/mcp
  Satchel   ${at("satchel")}/mcp

Make a first call:

  curl ${at("sorenpay")}/mcp -H 'Authorization: Bearer sandbox-owner' -H 'Content-Type: application/json' \\
    -d '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"get_treasury"}}'

Connect a host: give it one of the URLs and sign in as a demo user, or send the header above. For Claude Code:

  claude mcp add --transport http sokin ${at("sokin")}/mcp

In a browser:

  Sokin's cards, with no host      ${at("sokin")}/preview
  Sokin's mailbox and approvals    ${sokinSimulator}
`);
