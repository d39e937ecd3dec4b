export { DAY_MS } from "@fintech-mcp/ledger";
