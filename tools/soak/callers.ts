import { setTimeout as sleep } from "node:timers/promises";
import { post } from "@fintech-mcp/mcp-core/testing";
import type { ConfinedServer } from "../confined/server.ts";
import { wireRequest } from "../confined/wire.ts";
import { type Figure, MAX_RESIDENT_MB } from "./case.ts";

const BUSY = /too many other calls.*This call did nothing/;
const PROBES = 40;
const PROBE_GAP_MS = 25;

interface Answer {
  text: string;
  isError: boolean;
  // biome-ignore lint/suspicious/noExplicitAny: each case reaches into the result that it expects
  data: any;
}

export type Caller = (name: string, args?: object) => Promise<Answer>;

/** Calls tools with a bearer token, in each protocol era by turns. */
export function callerOf({ url }: ConfinedServer, token: string): Caller {
  let calls = 0;
  return async (name, args = {}) => {
    const [body, headers] = wireRequest(calls++ % 2 ? "stateless" : "handshake", "tools/call", {
      name,
      arguments: args,
    });
    const { message, text } = await post(`${url}/mcp`, body, { ...headers, authorization: `Bearer ${token}` });
    if (!message?.result) throw new Error(`${name} got: ${text}`);
    const { content, isError, structuredContent: data } = message.result;
    return { text: content[0].text, isError, data };
  };
}

export async function succeeded(call: Promise<Answer>): Promise<Answer> {
  const answer = await call;
  if (answer.isError) throw new Error(answer.text);
  return answer;
}

/** Counts the calls that were refused for want of room. Any other error throws. */
export async function refusedOf(calls: Promise<Answer>[]): Promise<number> {
  const failed = (await Promise.all(calls)).filter(({ isError }) => isError);
  const other = failed.find(({ text }) => !BUSY.test(text));
  if (other) throw new Error(other.text);
  return failed.length;
}

/** The median and the longest time of a call that is made again and again, one at a time. */
export async function timesOf(call: () => Promise<Answer>): Promise<{ median: number; longest: number }> {
  const times: number[] = [];
  while (times.length < PROBES) {
    const startedAt = performance.now();
    await succeeded(call());
    times.push(performance.now() - startedAt);
    await sleep(PROBE_GAP_MS);
  }
  times.sort((a, b) => a - b);
  return { median: times[PROBES / 2] as number, longest: times.at(-1) as number };
}

export async function mostResident(server: ConfinedServer): Promise<Figure> {
  return { name: "most resident", value: (await server.memory()).peakRss / 2 ** 20, unit: "MB", max: MAX_RESIDENT_MB };
}

export const times = <Value>(count: number, make: (index: number) => Value): Value[] =>
  Array.from({ length: count }, (_, index) => make(index));
