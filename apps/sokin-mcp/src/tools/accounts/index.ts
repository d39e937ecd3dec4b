import type { Tool } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../../context.ts";
import { getAccount } from "./get-account.ts";
import { getAccountLedger } from "./get-account-ledger.ts";
import { listAccounts } from "./list-accounts.ts";
import { listCorporates } from "./list-corporates.ts";

export const accountTools: Tool<SokinContext>[] = [listCorporates, listAccounts, getAccount, getAccountLedger];
