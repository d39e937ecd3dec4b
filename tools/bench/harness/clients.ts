import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { Pool } from "undici";
import { type Era, HELLO, wireRequest } from "../../confined/wire.ts";
import type { Program } from "./programs.ts";

/** The newest revision that every peer knows. */
const HANDSHAKE = { ...HELLO, protocolVersion: "2025-06-18" };
const INITIALIZED = JSON.stringify({ jsonrpc: "2.0", method: "notifications/initialized" });
const ID_KEY = '"id":';
let lastId = 100_000_000;

export type Params = { name?: string; arguments?: unknown };

/** A reply's JSON as Latin-1, which costs nothing to decode, and the id that it should carry. */
export interface Reply {
  id: number;
  bytes: string;
}

/** Far lighter than an official client, which would use more CPU than the server that it measures. */
export interface Client {
  /** Serialises a request once. Each call of the result sends it under a new id. */
  prepare(method: string, params?: Params): () => Promise<Reply>;
  close(): unknown;
}

// biome-ignore lint/suspicious/noExplicitAny: each caller reaches into the result that it asked for
export function resultOf({ id, bytes }: Reply): any {
  const json = Buffer.from(bytes, "latin1").toString();
  const message = JSON.parse(json);
  if (message.id !== id || !message.result || message.result.isError) {
    throw new Error(`Request ${id} failed: ${json.slice(0, 600)}`);
  }
  return message.result;
}

function numbered(body: object, send: (json: string, id: number) => Promise<string>): () => Promise<Reply> {
  const { id: _id, ...rest } = body as { id: number };
  const tail = JSON.stringify(rest).slice(1);
  return async () => {
    const id = ++lastId;
    return { id, bytes: await send(`{${ID_KEY}${id},${tail}`, id) };
  };
}

/** `onFirstReply` runs when the handshake's `initialize` has been answered. */
export async function httpClient(url: string, era: Era, token: string, onFirstReply?: () => void): Promise<Client> {
  const pool = new Pool(url, { connections: 256, headersTimeout: 60_000, bodyTimeout: 60_000 });
  const common = {
    authorization: `Bearer ${token}`,
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
  const session: Record<string, string | undefined> = {};

  async function post(body: string, headers: Record<string, string | undefined>): Promise<string> {
    const response = await pool.request({ method: "POST", path: "/mcp", headers, body });
    const text = Buffer.from(await response.body.arrayBuffer()).toString("latin1");
    if (response.statusCode > 202) throw new Error(`${url} answered ${response.statusCode}: ${text.slice(0, 600)}`);
    session["mcp-session-id"] ??= response.headers["mcp-session-id"] as string | undefined;
    return text.startsWith("{") ? text : text.slice(text.lastIndexOf("\ndata: ") + "\ndata: ".length).trimEnd();
  }

  const prepare: Client["prepare"] = (method, params) => {
    const [body, eraHeaders] = wireRequest(era, method, params);
    const headers = { ...common, ...(era === "handshake" ? session : eraHeaders) };
    return numbered(body, (json) => post(json, headers));
  };
  if (era === "handshake") {
    resultOf(await prepare("initialize", HANDSHAKE as Params)());
    onFirstReply?.();
    session["mcp-protocol-version"] = HANDSHAKE.protocolVersion;
    await post(INITIALIZED, { ...common, ...session });
  }
  return { prepare, close: () => pool.destroy() };
}

export async function stdioClient({ child, exited }: Program, onFirstReply?: () => void): Promise<Client> {
  const waiting = new Map<number, { resolve(line: string): void; reject(error: Error): void }>();
  const lines = createInterface({ input: (child.stdout as Readable).setEncoding("latin1") }).on("line", (line) => {
    // The SDK puts a reply's id last. `resultOf` checks that this was it.
    const id = Number.parseInt(line.slice(line.lastIndexOf(ID_KEY) + ID_KEY.length), 10);
    const repliedTo = waiting.has(id) ? id : JSON.parse(line).id;
    waiting.get(repliedTo)?.resolve(line);
    waiting.delete(repliedTo);
  });
  exited.catch((error) => {
    for (const { reject } of waiting.values()) reject(error);
  });

  const prepare: Client["prepare"] = (method, params) =>
    numbered(wireRequest("handshake", method, params)[0], (json, id) => {
      child.stdin?.write(`${json}\n`);
      return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
    });
  resultOf(await prepare("initialize", HANDSHAKE as Params)());
  onFirstReply?.();
  child.stdin?.write(`${INITIALIZED}\n`);
  return { prepare, close: () => lines.close() };
}
