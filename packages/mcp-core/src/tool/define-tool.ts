import { z } from "zod";

export type Toolset = "core" | "plus";

export interface Annotations {
  readOnlyHint: boolean;
  destructiveHint: boolean;
  idempotentHint: boolean;
  /** Whether the tool talks to the provider. In the sandbox, such a tool's results are marked as sample data. */
  openWorldHint: boolean;
}

/** The annotations of a tool that only reads from the provider. */
export const READS: Annotations = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: true,
};

/** The annotations of a gated tool that cannot be undone, and that does nothing more when it is repeated. */
export const MOVES_MONEY: Annotations = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: true,
  openWorldHint: true,
};

export interface ResourceLink {
  uri: string;
  name: string;
  mimeType?: string;
  description?: string;
}

/** Some hosts show a model only `text` and some only `data`, so each must stand alone. */
export interface ToolResult<Data = Record<string, unknown> | undefined> {
  text: string;
  /** Becomes `structuredContent`, as it is. */
  data: Data;
  links?: ResourceLink[];
}

interface ToolFacts {
  name: string;
  title: string;
  description: string;
  annotations: Annotations;
  /** A caller without this scope is refused. If the scope is opt-in, the tool is not listed either. */
  scope?: string;
  card?: {
    /** The `ui://` resource that draws this tool's result. */
    uri?: string;
    /** Only a card calls it: hosts hide it from the model, and handshake clients with no UI are not shown it. */
    only?: boolean;
  };
  /** It holds a whole file or batch in memory, so few of a user's run at once. */
  isLarge?: boolean;
  /** What to check when the provider answers 403 or 404. */
  referenceHint?: string;
}

interface ToolDefinition<Shape extends z.ZodRawShape, Output extends z.ZodObject | undefined, Context>
  extends ToolFacts {
  /** Default: `core`. */
  toolset?: Toolset;
  /** Whether read-only mode turns it off. Default: whenever `readOnlyHint` is false. */
  writes?: boolean;
  /** The parameters, each with `.describe()`. Any other argument is refused by name. */
  input: Shape;
  /** One object schema that covers every branch. Without it the result is text alone. */
  output?: Output;
  /** Throw a `ToolError` to refuse. Let anything else fly: the pipeline words it and keeps internals out. */
  run(
    args: z.output<z.ZodObject<Shape>>,
    context: Context,
  ): Awaitable<Output extends z.ZodObject ? ToolResult<z.output<Output>> : { text: string }>;
}

type Awaitable<T> = T | Promise<T>;

export interface Tool<Context = unknown> extends ToolFacts {
  toolset: Toolset;
  writes: boolean;
  input: z.ZodObject;
  output: z.ZodObject | undefined;
  run(args: unknown, context: Context): Awaitable<ToolResult>;
}

/**
 * @example
 * const getBalance = defineTool({
 *   name: "get_balance",
 *   title: "Get balance",
 *   description: "Reads one account's balance. Use it for “how much is in …?”.",
 *   annotations: READS,
 *   input: { account: z.string().describe("The account's reference") },
 *   output: z.object({ balance: z.string() }),
 *   async run({ account }, { bank }: BankContext) {
 *     const balance = await bank.balance(account);
 *     return { text: `The balance is ${balance}.`, data: { balance } };
 *   },
 * });
 */
export function defineTool<Shape extends z.ZodRawShape, Context, Output extends z.ZodObject | undefined = undefined>(
  definition: ToolDefinition<Shape, Output, Context>,
): Tool<Context> {
  return {
    ...definition,
    toolset: definition.toolset ?? "core",
    writes: definition.writes ?? !definition.annotations.readOnlyHint,
    input: z.strictObject(definition.input),
    output: definition.output,
    run: definition.run as Tool<Context>["run"],
  };
}

/** A parameter that is published as a string, because hosts hide tools with union types, and also takes an integer. */
export function stringOrInteger(): z.ZodType<string> {
  return z.preprocess(
    (value) => (Number.isSafeInteger(value) ? String(value) : value),
    z.string({
      error: ({ input }) =>
        typeof input === "number"
          ? "must be whole; send a large number in quotes, so that no digit is lost"
          : undefined,
    }),
  );
}
