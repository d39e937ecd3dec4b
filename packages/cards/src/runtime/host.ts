import type { CallToolResult } from "@modelcontextprotocol/client";
import type { App } from "@modelcontextprotocol/ext-apps";
import * as z from "zod";

/** The server's own refusal. Without a `reason`, nothing usable came back and the call may or may not have run. */
export interface Refused {
  reason?: string;
  /** Missing if the host dropped the result's `_meta`. */
  code?: string;
  /** It went to an approver, which the next check will show. */
  isReferred?: boolean;
}

export type Reply<Value> = { ok: true; value: Value } | ({ ok: false } & Refused);

/** All that a card can ask of its host. Nothing here rejects. */
export interface Host {
  call<Value>(tool: string, args: object, schema: z.ZodType<Value>): Promise<Reply<Value>>;
  /** Replaces what the model knows of this card, on hosts that allow it. */
  tellModel(text: string): void;
  openLink(url: string): void;
  /** The time by the server's clock, once a reply has told it. A device's may be minutes out, and a quote lasts two. */
  now(): number;
}

/** A host may hold a call while it asks the user's permission. Cards stop waiting far sooner, but use a late reply. */
const CALL_TIMEOUT_MS = 30 * 60_000;

const timed = z.object({ serverTime: z.string() });

const errorNotice = z.object({ code: z.string(), message: z.string(), approval: z.unknown().optional() });

/** What to tell a person of a result that holds nothing to draw: the server's notice, or else its whole text. */
export function refusalOf(result: CallToolResult): Refused {
  const { data } = errorNotice.safeParse(result._meta?.["fintech-mcp/error"]);
  return { code: data?.code, reason: data?.message ?? textOf(result), isReferred: Boolean(data?.approval) };
}

export function readResult<Value>(result: CallToolResult, schema: z.ZodType<Value>): Reply<Value> {
  if (result.isError) return { ok: false, ...refusalOf(result) };
  const parsed = schema.safeParse(result.structuredContent);
  return parsed.success ? { ok: true, value: parsed.data } : { ok: false };
}

export function hostOf(app: App): Host {
  const ignore = (): void => {};
  let serverLeadMs = 0;
  return {
    call: (name, args, schema) =>
      app.callServerTool({ name, arguments: withoutNulls(args) }, { timeout: CALL_TIMEOUT_MS }).then(
        (result) => {
          const { data } = timed.safeParse(result.structuredContent);
          if (data) serverLeadMs = Date.parse(data.serverTime) - Date.now();
          return readResult(result, schema);
        },
        () => ({ ok: false }),
      ),
    tellModel(text): void {
      if (!app.getHostCapabilities()?.updateModelContext) return;
      app.updateModelContext({ content: [{ type: "text", text }] }).catch(ignore);
    },
    openLink: (url) => void app.openLink({ url }).catch(ignore),
    now: () => Date.now() + serverLeadMs,
  };
}

/** Results give an unset argument as null, which the tools' published schemas do not allow. */
function withoutNulls(args: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null && value !== undefined));
}

export function mapReply<From, To>(reply: Reply<From>, convert: (value: From) => To): Reply<To> {
  return reply.ok ? { ok: true, value: convert(reply.value) } : reply;
}

/** The text of a result, or of a message to the model. */
export function textOf({ content = [] }: Partial<CallToolResult>): string {
  return content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
}
