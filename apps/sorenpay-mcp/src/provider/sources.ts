/** What a `source` stands for: one of the two accounts, or a stage of a card payment. */
export type SourceRole = "usd" | "stablecoin" | "settlement" | "hold";

const ROLES = new Map<string | null, SourceRole>([
  ["column_fiat", "usd"],
  ["reap_stablecoin", "stablecoin"],
  ["card_settlement", "settlement"],
  ["card_authorization_hold", "hold"],
  // The MCP reference calls the source an account and gives no values, so the plain names are read too.
  ["fiat", "usd"],
  ["stablecoin", "stablecoin"],
]);

export function roleOf({ source }: { source: string | null }): SourceRole | undefined {
  return ROLES.get(source);
}
