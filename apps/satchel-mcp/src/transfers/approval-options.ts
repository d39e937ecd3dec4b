import type { ApprovalOptions } from "@fintech-mcp/approvals";
import type { SatchelContext } from "../context.ts";
import { TRANSFERS } from "../scopes.ts";
import { statingMode } from "../wording/results.ts";
import { transferWrite } from "./transfer-write.ts";

/** Satchel does not say which customer a key belongs to, so there is no `customersOf`. */
export const approvalOptions: ApprovalOptions<SatchelContext> = {
  writes: [transferWrite],
  tools: {
    prefix: "satchel_",
    scope: TRANSFERS,
    restyle: (tool) => statingMode({ ...tool, title: tool.title.charAt(0) + tool.title.slice(1).toLowerCase() }),
  },
};
