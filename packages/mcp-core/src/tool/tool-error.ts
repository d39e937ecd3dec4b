import type { ApprovalStatus } from "../policy/policy.ts";

/** A failure as a card takes it: a `code` to act on, and a whole, short `message` for a person. */
export interface ErrorNotice {
  code: string;
  message: string;
  /** Present when an approver was asked. */
  approval?: ApprovalStatus;
}

/** A refusal whose message is meant for the model, word for word. Render any outside text in it with `quote`. */
export class ToolError extends Error {
  override readonly name = "ToolError";
  readonly notice?: ErrorNotice;

  /** Without a `notice`, a person is shown the whole message. */
  constructor(message: string, notice?: ErrorNotice) {
    super(message);
    this.notice = notice;
  }
}

/** An argument that fits its schema and is still wrong. A dialect reports it as it does any invalid argument. */
export class ArgumentError extends ToolError {
  readonly argument: string;
  readonly problem: string;

  constructor(argument: string, problem: string) {
    super(`Error: ${problem}`, { code: "invalid-arguments", message: problem });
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
