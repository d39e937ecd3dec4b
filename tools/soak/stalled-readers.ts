import { hash } from "node:crypto";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { withConfinedServer } from "../confined/server.ts";
import { type Figure, MAX_RESIDENT_MB, type Size } from "./case.ts";
import { redisUsage } from "./redis-usage.ts";

const PERIOD = { from: "2020-01-01", to: "2020-12-31" };
/** Long enough for every socket's buffers to fill. */
const STALL_MS = 2000;

export interface Statement {
  serverUrl: string;
  downloadUrl: string;
  resourceUri: string;
}

/** One way to ask for a statement. */
export interface Reader {
  count: number;
  ask(statement: Statement, index: number): Promise<IncomingMessage>;
  /** The file in a whole reply, or `undefined` for a clear refusal. It throws on anything else. */
  fileIn(status: number | undefined, body: Buffer): Buffer | undefined;
}

/** Resolves with a reply of which only the headers have been read. */
export async function unread(url: string, headers = {}, body?: object): Promise<IncomingMessage> {
  const sent = request(url, { method: body ? "POST" : "GET", headers, agent: false }).end(JSON.stringify(body));
  return (await once(sent, "response"))[0];
}

/** Has one user ask for a long statement many times at once and read nothing, and then checks what each reply holds. */
export function stallReaders({ isShort }: Size, { count, ask, fileIn }: Reader): Promise<Figure[]> {
  const rows = isShort ? 20_000 : 100_000;
  return withConfinedServer("sokin-mcp", async (server) => {
    await simulatorControls(server.providerUrl).send("POST", "accounts/CCA-1005/rows", { count: rows, ...PERIOD });
    const owner = await connect(server.url);
    const { data, text } = await owner.call("export_statement", { account_reference: "CCA-1005", ...PERIOD });
    await owner.close();
    if (!(data?.rows >= rows * 0.9)) throw new Error(`The statement is not of ${rows} rows: ${text}`);
    const whole = await buffer(await unread(data.downloadUrl));
    const before = await server.memory();

    const statement = { serverUrl: server.url, ...data };
    const replies = await Promise.all(Array.from({ length: count }, (_, index) => ask(statement, index)));
    await sleep(STALL_MS);
    const stalled = await server.memory();
    const files = await Promise.all(
      replies.map(async (reply) => {
        const file = fileIn(reply.statusCode, await buffer(reply));
        return file && hash("sha256", file);
      }),
    );
    const delivered = files.filter(Boolean);
    if (delivered.length === 0 || delivered.some((file) => file !== hash("sha256", whole))) {
      throw new Error("The statement did not arrive whole");
    }
    const mb = (bytes: number): number => bytes / 2 ** 20;
    const usedBy = ({ heapUsed, external }: NodeJS.MemoryUsage): number => mb(heapUsed + external);
    const stored = (await redisUsage(server.redisUrl)).get("statement-part")?.bytes ?? Number.NaN;
    return [
      { name: `a statement of ${data.rows} rows`, value: mb(whole.length), unit: "MB" },
      { name: "the same in Redis", value: mb(stored), unit: "MB" },
      { name: `of ${count} at once, delivered whole and not refused`, value: delivered.length, unit: "" },
      { name: "held for them while they stall", value: usedBy(stalled) - usedBy(before), unit: "MB", max: 30 },
      { name: "resident while they stall", value: mb(stalled.rss), unit: "MB", max: MAX_RESIDENT_MB },
      { name: "most resident until the export ended", value: mb(before.peakRss), unit: "MB" },
      { name: "most resident", value: mb((await server.memory()).peakRss), unit: "MB", max: MAX_RESIDENT_MB },
    ];
  });
}
