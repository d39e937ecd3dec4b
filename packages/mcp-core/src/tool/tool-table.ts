import type { Caller } from "../auth/caller.ts";
import type { Scope } from "../auth/scopes.ts";
import type { Tool } from "./define-tool.ts";
import type { Dialect, Failure } from "./dialect.ts";
import { inputSchemaOf, outputSchemaOf } from "./json-schemas.ts";
import type { ToolRuntime } from "./tool-runtime.ts";

export interface ToolList {
  tools: object[];
}

export interface ToolTable {
  /** Tools in a toolset that is off are not in the table at all. */
  find(name: string): Tool | undefined;
  /** Why this caller cannot use the tool, if they cannot. */
  refusal(tool: Tool, caller: Caller): Failure | undefined;
  canUse(name: string, caller: Caller): boolean;
  /** Whether the list depends on what a client declared. */
  hasCardOnlyTools: boolean;
  /** One object for each distinct list, so that a transport can keep its serialised form. */
  list(caller: Caller, withCardOnlyTools: boolean): ToolList;
}

export function createToolTable(
  app: { tools: readonly Tool[]; scopes?: Record<string, Scope> },
  { settings, mode }: ToolRuntime,
  dialect: Dialect,
): ToolTable {
  const tools = app.tools.filter((tool) => settings.TOOLSETS.includes(tool.toolset));
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  if (byName.size < tools.length) throw new Error("Two tools have the same name");
  const lists = new Map<string, ToolList>();

  function refusal({ name, writes, scope }: Tool, caller: Caller): Failure | undefined {
    if (writes && (settings.READ_ONLY || caller.readOnly)) {
      const where = settings.READ_ONLY ? "this server is read-only" : "this connection has read-only access";
      return { kind: "tool-off", text: `Error: ${name} is not available, because ${where}. Nothing was changed.` };
    }
    if (scope === undefined || caller.scopes.has(scope)) return undefined;
    const text = `Error: ${name} needs the ${scope} scope, which this connection was not granted. The user can grant it by connecting again.`;
    return { kind: "missing-scope", scope, text };
  }

  function isListed(tool: Tool, caller: Caller, withCardOnlyTools: boolean): boolean {
    if (tool.card?.only && !withCardOnlyTools) return false;
    const failure = refusal(tool, caller);
    return !failure || (failure.kind === "missing-scope" && !app.scopes?.[failure.scope]?.optIn);
  }

  function describe(tool: Tool): object {
    const { name, title, description, annotations, card, output } = tool;
    const marked = mode === "sandbox" && annotations.openWorldHint;
    return {
      name,
      title,
      description,
      inputSchema: inputSchemaOf(tool),
      ...(output && !dialect.unstructured && { outputSchema: outputSchemaOf(output, marked) }),
      annotations,
      ...(card && {
        _meta: {
          ui: { ...(card.uri && { resourceUri: card.uri }), ...(card.only && { visibility: ["app"] }) },
          // Older hosts read only the flat key.
          ...(card.uri && { "ui/resourceUri": card.uri }),
        },
      }),
    };
  }

  return {
    find: (name) => byName.get(name),
    refusal,
    canUse(name, caller) {
      const tool = byName.get(name);
      return tool !== undefined && !refusal(tool, caller);
    },
    hasCardOnlyTools: tools.some((tool) => tool.card?.only && !(tool.writes && settings.READ_ONLY)),
    list(caller, withCardOnlyTools) {
      const listed = tools.filter((tool) => isListed(tool, caller, withCardOnlyTools));
      const key = listed.map((tool) => tool.name).join();
      let list = lists.get(key);
      if (!list) {
        list = { tools: listed.map(describe) };
        lists.set(key, list);
      }
      return list;
    },
  };
}
