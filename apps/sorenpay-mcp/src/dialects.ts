import { type Dialect, type Failure, inertJson, RpcError, type ToolResult } from "@fintech-mcp/mcp-core";

const NOT_ALLOWED = -32001;
const TOOL_FAILED = -32010;
const NOT_FOUND = -32601;
const INVALID_ARGUMENTS = -32602;

/** A tool that a library made has no `data` of its own. */
const dataOf = ({ data }: ToolResult): unknown => data?.data ?? data;

/** Valid MCP, at `/mcp` and on stdio: the data comes as JSON text and as `structuredContent`. */
export const standardDialect: Dialect = {
  strictTypes: true,
  // For a tool that takes no id, a 404 is never about a record.
  explain: ({ status }, { referenceHint }) =>
    status === 404 && !referenceHint
      ? "Error: SorenPay does not know the route that this server called, so there is no result to report. The server's operator can run its doctor command."
      : undefined,
  rpcError: documentedError,
  extraContent: (result) => [{ type: "text", text: inertJson(JSON.stringify(dataOf(result))) }],
};

/** What SorenPay's own server answers at `/api/mcp`. Its `json` block is not MCP, and the official clients reject it. */
export const documentedDialect: Dialect = {
  ...standardDialect,
  unstructured: true,
  extraContent: (result) => [{ type: "json", data: dataOf(result) }],
  rpcError(failure) {
    if (failure.kind === "unknown-tool") return new RpcError(NOT_FOUND, failure.text);
    const badKey = failure.kind === "provider" && failure.error.status === 401;
    return documentedError(failure) ?? new RpcError(badKey ? NOT_ALLOWED : TOOL_FAILED, failure.text);
  },
};

function documentedError(failure: Failure): RpcError | undefined {
  if (failure.kind === "invalid-arguments") {
    return new RpcError(INVALID_ARGUMENTS, "invalid_arguments", { issues: failure.issues });
  }
  const scope = missingScope(failure);
  // The SDK uses the same code for its own timeout, so `data.scope` is what tells the two apart.
  return scope ? new RpcError(NOT_ALLOWED, `missing_scope:${scope}`, { scope }) : undefined;
}

/** No route tells a key its scopes, so for a bare key the first sign of a missing one is SorenPay's 403. */
function missingScope(failure: Failure): string | undefined {
  if (failure.kind === "missing-scope") return failure.scope;
  return failure.kind === "provider" && failure.error.isForbidden ? failure.tool.scope : undefined;
}
