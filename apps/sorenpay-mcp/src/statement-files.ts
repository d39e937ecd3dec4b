import { defineStatementFiles } from "@fintech-mcp/mcp-core/period";

export const statementFiles = defineStatementFiles("sorenpay-mcp");
