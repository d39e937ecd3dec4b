import { buffer } from "node:stream/consumers";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { request } from "undici";
import { type Listener, listen } from "../process/listen.ts";
import type { TestResult } from "./clients.ts";

/** Every content block and the structured content, by a real tokenizer. */
export function tokensOf({ content, structuredContent }: TestResult): number {
  const blocks = content.map((block) => (block.type === "text" ? block.text : JSON.stringify(block)));
  return countTokens([...blocks, JSON.stringify(structuredContent) ?? ""].join("\n"));
}

const FREE_TEXT = /^(description|narrative|memo|beneficiary|sourceReference|addressLine\w+|city|name|\w+(Name|Label))$/;
const UNTIDY = " 請求書 №7 Żółć <b>|`x` 🧾 0x9f3ac47be1d05c28 የክፍያ Zq8/kT+w".repeat(4);

/** Stands in front of a simulator, and makes every name and description in its replies long and dear in tokens. */
export async function startUntidyProvider(simulatorUrl: string): Promise<Listener> {
  const listener = await listen("127.0.0.1", 0);
  listener.server.on("request", async (incoming, outgoing) => {
    const { host: _host, ...headers } = incoming.headers;
    const options = { method: incoming.method, headers, body: await buffer(incoming) };
    const reply = await request(simulatorUrl + incoming.url, options).catch(() => undefined);
    if (!reply) return outgoing.destroy();
    const type = String(reply.headers["content-type"]);
    const text = await reply.body.text();
    outgoing.writeHead(reply.statusCode, { "content-type": type });
    return outgoing.end(type.includes("json") ? JSON.stringify(JSON.parse(text), lengthen) : text);
  });
  return listener;
}

function lengthen(key: string, value: unknown): unknown {
  return typeof value === "string" && FREE_TEXT.test(key) ? value + UNTIDY : value;
}
