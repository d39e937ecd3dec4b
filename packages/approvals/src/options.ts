import type { Tool } from "@fintech-mcp/mcp-core";
import type { BankDetail, Draft, GateContext, Submitted, WritePath } from "@fintech-mcp/mcp-core/attempts";
import type { PolicyFile } from "./policy/policy-file.ts";

export interface ApprovalSettings {
  POLICY_FILE?: PolicyFile;
  /** In the sandbox only, the customers for whom any visitor may approve, with commas between. */
  DEMO_APPROVER?: string;
}

/** What only an app knows. */
export interface ApprovalOptions<Context extends GateContext = GateContext> {
  /** The app's gated writes, so that an approved one can be sent at once. */
  writes: readonly WritePath<unknown, Context, unknown, unknown>[];
  /**
   * The customers that this caller may see. With it, a write whose review has
   * no `customer` is refused under a policy. Leave it out if the provider never says: all keys are then the customer `*`.
   */
  customersOf?(context: Context): Promise<string[]>;
  /** The full details of where a draft's money goes. Give `undefined` if they are no longer those that were reviewed. */
  bankDetails?(draft: Draft<unknown>, context: Context): Promise<BankDetail[] | undefined>;
  /** Why a submit sent nothing, as a clause for the approver. */
  explain?(submitted: Submitted<unknown, unknown, unknown>): string | undefined;
  tools?: {
    /** Begins each tool's name, as in `bank_`. */
    prefix?: string;
    scope?: string;
    /** Gives a tool whatever else the app's own tools have. */
    restyle?(tool: Tool<GateContext>): Tool<GateContext>;
  };
}
