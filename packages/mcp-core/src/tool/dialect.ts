import type { UpstreamError } from "../provider/upstream-error.ts";
import type { Tool, ToolResult } from "./define-tool.ts";
import type { ErrorNotice, RpcError } from "./tool-error.ts";

export interface ArgumentIssue {
  path: (string | number)[];
  message: string;
}

/** Why a call failed. `text` is safe to show. */
export type Failure = { text: string; notice?: ErrorNotice } & (
  | { kind: "unknown-tool" }
  | { kind: "tool-off" }
  | { kind: "missing-scope"; scope: string }
  | { kind: "invalid-arguments"; issues: ArgumentIssue[] }
  | { kind: "refused" }
  | { kind: "busy" }
  | { kind: "late" }
  | { kind: "provider"; error: UpstreamError; tool: Tool }
  | { kind: "internal" }
);

/** Where one provider's documented MCP server departs from our defaults. */
export interface Dialect {
  /** The reply's type when a client accepts both. Default: JSON. */
  prefer?: "json" | "sse";
  /** Refuses `"5"` for an integer, where the default converts it. */
  strictTypes?: boolean;
  /** Words a provider failure. Return `undefined` for the default. */
  explain?(error: UpstreamError, tool: Tool): string | undefined;
  /** Makes a failure a JSON-RPC error. The default is an `isError` result, except for an unknown tool. */
  rpcError?(failure: Failure): RpcError | undefined;
  /** Content blocks to follow the text of a success. */
  extraContent?(result: ToolResult): object[];
  /** Leaves `structuredContent` and output schemas out. */
  unstructured?: boolean;
}
