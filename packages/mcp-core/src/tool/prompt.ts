import {
  ErrorCode,
  type GetPromptRequest,
  type GetPromptResult,
  type ListPromptsResult,
} from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import type { Caller } from "../auth/caller.ts";
import { RpcError } from "./tool-error.ts";
import type { ToolTable } from "./tool-table.ts";

/** A request that a user picks in their host, written out for the model. */
export interface Prompt {
  name: string;
  title: string;
  description: string;
  /** It is offered only to a caller who can use all of these tools. */
  needs: readonly string[];
  /** Strings, each with `.describe()`. All are optional, since a model can ask for what is missing. */
  input?: Record<string, z.ZodType<string>>;
  /** Ask `hasTool` before naming a tool that is not in `needs`. */
  write(args: Record<string, string | undefined>, hasTool: (name: string) => boolean): string;
}

export interface Prompts {
  list(caller: Caller): ListPromptsResult;
  get(params: GetPromptRequest["params"], caller: Caller): GetPromptResult;
}

export function servePrompts(prompts: readonly Prompt[], table: ToolTable): Prompts {
  const toolsOf = (caller: Caller) => (name: string) => table.canUse(name, caller);
  const offeredTo = (caller: Caller): Prompt[] => prompts.filter(({ needs }) => needs.every(toolsOf(caller)));

  return {
    list: (caller) => ({
      prompts: offeredTo(caller).map(({ name, title, description, input = {} }) => ({
        name,
        title,
        description,
        arguments: Object.entries(input).map(([name, { description }]) => ({ name, description, required: false })),
      })),
    }),
    get({ name, arguments: given = {} }, caller) {
      const prompt = offeredTo(caller).find((each) => each.name === name);
      if (!prompt) throw new RpcError(ErrorCode.InvalidParams, "This connection has no prompt of that name");
      // A host's form sends a field that was left empty as an empty string.
      const filled = Object.entries(given).flatMap(([key, value]) => (value.trim() ? [[key, value.trim()]] : []));
      const args = z
        .strictObject(prompt.input ?? {})
        .partial()
        .safeParse(Object.fromEntries(filled));
      if (!args.success)
        throw new RpcError(ErrorCode.InvalidParams, `Invalid arguments: ${z.prettifyError(args.error)}`);
      const text = prompt.write(args.data, toolsOf(caller));
      return { description: prompt.description, messages: [{ role: "user", content: { type: "text", text } }] };
    },
  };
}
