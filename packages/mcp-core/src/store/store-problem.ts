import { StoreError } from "@fintech-mcp/draft-gate/store";

/** Names a store failure that lasts until the operator mends it, in a sentence that is safe to show. */
export function lastingStoreProblem(error: unknown): string | undefined {
  const lasts = error instanceof StoreError && (error.code === "full" || error.code === "no_permission");
  return lasts ? error.message : undefined;
}
