import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { ErrorCode, JSONRPCMessageSchema, type RequestId } from "@modelcontextprotocol/sdk/types.js";
import { exceededLimit, MAX_MESSAGE_BYTES, TOO_LARGE } from "./message-limits.ts";
import type { RateRefusal } from "./rate-limiter.ts";

/** A line up to this size is still parsed, so that its refusal can carry its id. A longer one is never held. */
const MAX_HELD_BYTES = 4 * MAX_MESSAGE_BYTES;
const NEWLINE = 0x0a;

/** The SDK's stdio transport with the limits of HTTP. The SDK's own has one, and ends the connection at it. */
export function limitedStdio(takeRequest: () => RateRefusal | undefined): Transport {
  let held: Buffer[] = [];
  let bytes = 0;

  function onData(chunk: Buffer): void {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start);
      const part = chunk.subarray(start, end < 0 ? undefined : end);
      bytes += part.length;
      if (bytes <= MAX_HELD_BYTES) held.push(part);
      if (end < 0) return;
      try {
        if (bytes > MAX_HELD_BYTES) refuse(undefined, ErrorCode.InvalidRequest, TOO_LARGE);
        else receive(JSON.parse(Buffer.concat(held).toString()));
      } catch (error) {
        transport.onerror?.(error as Error);
      }
      held = [];
      bytes = 0;
      start = end + 1;
    }
  }

  function receive(json: unknown): void {
    const message = JSONRPCMessageSchema.parse(json);
    const id = "method" in message && "id" in message ? message.id : undefined;
    const exceeded = bytes > MAX_MESSAGE_BYTES ? TOO_LARGE : exceededLimit(json);
    const tooFast = exceeded || id === undefined ? undefined : takeRequest();
    if (exceeded) refuse(id, ErrorCode.InvalidRequest, exceeded);
    else if (tooFast) refuse(id, -32000, tooFast.message);
    else transport.onmessage?.(message);
  }

  function refuse(id: RequestId | undefined, code: number, message: string): void {
    void transport.send({ jsonrpc: "2.0", id, error: { code, message } });
  }

  const transport: Transport = {
    start: async () => void process.stdin.on("data", onData),
    send: async (message) => void process.stdout.write(`${JSON.stringify(message)}\n`),
    async close() {
      process.stdin.off("data", onData).pause();
      transport.onclose?.();
    },
  };
  return transport;
}
