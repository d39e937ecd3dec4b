import type { AppCommand } from "@fintech-mcp/mcp-core";

/** The `approvers` command, without its `run`, which is loaded only when it is used. */
export const APPROVERS_COMMAND: Omit<AppCommand, "run"> = {
  name: "approvers",
  description: "list the people who approve actions with a passkey, invite one, or remove one",
  arguments: "[list|invite|remove] [name|id]",
  options: {
    "--customer <ids>": "invite: whose actions they approve, with commas between",
    "--user <id>": "invite: their own MCP user, whose requests they then cannot approve",
    "--json": "list as JSON Lines",
  },
};
