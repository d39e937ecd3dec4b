import { StoreError } from "@fintech-mcp/draft-gate/store";

/** Names a store failure that lasts until the operator mends it, in a sentence that is safe to show. */
export function lastingStoreProblem(error: unknown): string | undefined {
  const lasts = error instanceof StoreError && (error.code === "full" || error.code === "no_permission");
  return lasts ? error.message : undefined;
}

/** A clause for a store failure that stopped a write. Undefined for any other error. */
export function storeFailureText(error: unknown): string | undefined {
  if (!(error instanceof StoreError)) return undefined;
  if (error.code === "unknown_version")
    return "this server's records are in a format that this release cannot read (tell its operator)";
  const problem = lastingStoreProblem(error);
  return problem
    ? `this server cannot keep records (${problem} Tell its operator)`
    : "this server's records could not be reached";
}
