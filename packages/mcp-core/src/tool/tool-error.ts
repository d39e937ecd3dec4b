/** A refusal whose message is meant for the model, word for word. Render any outside text in it with `quote`. */
export class ToolError extends Error {
  override readonly name = "ToolError";
}

/** An argument that fits its schema and is still wrong. A dialect reports it as it does any invalid argument. */
export class ArgumentError extends ToolError {
  readonly argument: string;
  readonly problem: string;

  constructor(argument: string, problem: string) {
    super(`Error: ${problem}`);
    this.argument = argument;
    this.problem = problem;
  }
}

/** A JSON-RPC error. Both SDKs put its `code`, `message` and `data` on the wire. */
export class RpcError extends Error {
  override readonly name = "RpcError";
  readonly code: number;
  readonly data: unknown;

  constructor(code: number, message: string, data?: unknown) {
    super(message);
    this.code = code;
    this.data = data;
  }
}
