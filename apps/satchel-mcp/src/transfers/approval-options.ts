import type { ApprovalOptions } from "@fintech-mcp/approvals";
import type { SatchelContext } from "../context.ts";
import { TRANSFERS } from "../scopes.ts";
import { inMode, modeField } from "../wording/results.ts";
import { transferWrite } from "./transfer-write.ts";

/** Satchel does not say which customer a key belongs to, so there is no `customersOf`. */
export const approvalOptions: ApprovalOptions<SatchelContext> = {
  writes: [transferWrite],
  tools: {
    prefix: "satchel_",
    scope: TRANSFERS,
    restyle: (tool) => ({
      ...tool,
      title: tool.title.charAt(0) + tool.title.slice(1).toLowerCase(),
      output: tool.output?.extend({ mode: modeField }),
      async run(args, context) {
        const { text, data = {} } = await tool.run(args, context);
        return inMode(context.call.mode, [text], data);
      },
    }),
  },
};
