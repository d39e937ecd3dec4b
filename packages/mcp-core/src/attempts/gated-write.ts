import { createDraftGate, type DraftGate, type SendResult } from "@fintech-mcp/draft-gate";
import { type Store, StoreError } from "@fintech-mcp/draft-gate/store";
import { z } from "zod";
import type { AppCommand } from "../app/define-app.ts";
import type { Runtime } from "../app/runtime.ts";
import type { Call } from "../tool/call.ts";
import { defineTool, MOVES_MONEY, type Tool } from "../tool/define-tool.ts";
import { ToolError } from "../tool/tool-error.ts";
import { UpstreamError } from "../upstream/upstream-error.ts";
import { attemptsCommand } from "./attempts-command.ts";
import { auditGate, type DescribeDraft } from "./audit-gate.ts";
import { gateStore } from "./gate-store.ts";
import { confirmResult, gatedOutput, prepareResult } from "./gated-results.ts";

/** What the tools of a gated write need in their context. */
export interface GateContext {
  call: Call;
  store: Store;
}

/** An app's `start`, for tools that take a {@link GateContext}. */
export function startGate(runtime: Runtime): (call: Call) => GateContext {
  const store = gateStore(runtime);
  return (call) => ({ call, store });
}

/** One kind of action that must be reviewed first and must never happen twice. */
export interface GatedWrite<Shape extends z.ZodRawShape, Args = z.output<z.ZodObject<Shape>>> {
  /** A noun, as in `refund`. The tools are `prepare_<name>` and `confirm_<name>`. */
  name: string;
  /** What the action does, for the model. */
  description: string;
  scope?: string;
  /** Must parse to JSON, with one spelling for each value: equal arguments from one user are the same action. */
  input: Shape;
  /** One line for the user's review and the audit trail. Render outside text with `quote`. */
  describe(args: Args): string;
  /** Makes the one provider request and returns the provider's reference. Pass `key` on as the idempotency key. */
  send(args: Args, key: string, call: Call): Promise<string>;
}

const ADDED_INPUT = {
  repeatOf: z.string().optional().describe("Only if the user wants it again: the reference of the earlier one"),
  key: z.string().describe("The key that came with the review"),
};

/**
 * The two tools of a write behind draft-gate, and the `attempts` command for unknown outcomes. An app with several
 * writes registers that command once: it lists and resolves them all.
 *
 * @example
 * const refund = defineGatedWrite({ name: "refund", description, input, describe, send });
 * defineApp({ ...facts, tools: refund.tools, commands: [refund.attempts], start: startGate });
 */
export function defineGatedWrite<Shape extends z.ZodRawShape>(
  write: GatedWrite<Shape>,
): { tools: Tool<GateContext>[]; attempts: AppCommand } {
  type Args = z.output<z.ZodObject<Shape>>;
  const { name: kind, scope } = write;
  const taken = Object.keys(ADDED_INPUT).find((name) => name in write.input);
  if (taken) throw new Error(`The ${kind} cannot have a parameter named ${taken}: the gate adds its own`);
  const describeDraft: DescribeDraft<Args> = (draft) =>
    draft.kind === kind ? write.describe(draft.details) : `${draft.kind} ${JSON.stringify(draft.details)}`;

  async function withGate<Result>(
    { call, store }: GateContext,
    use: (gate: DraftGate<Args>) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await use(createDraftGate({ store, onEvent: auditGate(call, describeDraft) }));
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      call.log.error({ err: error }, "the gate's store failed");
      throw new ToolError("Error: this server cannot reach its records, so this call sent nothing. Try again shortly.");
    }
  }

  async function send(args: Args, key: string, call: Call): Promise<SendResult<undefined, UpstreamError>> {
    try {
      return { result: "accepted", reference: await write.send(args, key, call), receipt: undefined };
    } catch (error) {
      if (error instanceof UpstreamError && !error.mayHaveLanded) return { result: "rejected", failure: error };
      call.log.error({ err: error, key }, "an attempt's outcome is unknown");
      throw error;
    }
  }

  const prepare = defineTool({
    name: `prepare_${kind}`,
    title: `Prepare ${kind}`,
    description: `${write.description} This step only drafts it. Show the user the review, and call confirm_${kind} once they agree.`,
    annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: true },
    scope,
    input: { ...(write.input as object), repeatOf: ADDED_INPUT.repeatOf },
    output: gatedOutput,
    async run({ repeatOf, ...rest }, context: GateContext) {
      const [owner, details] = [context.call.caller.userId, rest as Args];
      const proposal = { kind, owner, identity: [owner, details], match: details, details, repeatOf };
      return prepareResult(kind, write.describe(details), await withGate(context, (gate) => gate.prepare(proposal)));
    },
  });

  // It repeats the arguments, so that a host's approval prompt shows the action and not only a key.
  const confirm = defineTool({
    name: `confirm_${kind}`,
    title: `Confirm ${kind}`,
    description: `Carries out what prepare_${kind} drafted. Call it only after the user has agreed, with the same arguments and the key. Calling it again does nothing more.`,
    annotations: MOVES_MONEY,
    scope,
    input: { ...(write.input as object), key: ADDED_INPUT.key },
    output: gatedOutput,
    async run({ key, ...match }, context: GateContext) {
      const { call } = context;
      const outcome = await withGate(context, (gate) =>
        gate.submit({ kind, owner: call.caller.userId, key, match, send: ({ details }) => send(details, key, call) }),
      );
      return confirmResult(kind, outcome);
    },
  });

  return { tools: [prepare, confirm], attempts: attemptsCommand(describeDraft) };
}
