export { type App, type AppCommand, defineApp } from "./app/define-app.ts";
export type { Runtime } from "./app/runtime.ts";
export type { AuditEvent } from "./audit/event.ts";
export type { Caller } from "./auth/caller.ts";
export type { Deadline } from "./limits/deadline.ts";
export { callerOfGrant } from "./oauth/grants/grant-callers.ts";
export type { Mode } from "./process/mode.ts";
export { getOrMake } from "./process/once.ts";
export { UsageError } from "./process/usage-error.ts";
export type { Provider, ProviderRequest, RequestOptions, Route } from "./provider/provider.ts";
export { UpstreamError } from "./provider/upstream-error.ts";
export { CARD_MIME_TYPE } from "./session/declaration.ts";
export type { Records } from "./store/records.ts";
export type { Call } from "./tool/call.ts";
export {
  type Annotations,
  defineTool,
  MOVES_MONEY,
  READS,
  stringOrInteger,
  type Tool,
  type ToolResult,
} from "./tool/define-tool.ts";
export type { Dialect, Failure } from "./tool/dialect.ts";
export { unescaped } from "./tool/for-people.ts";
export type { Prompt } from "./tool/prompt.ts";
export type { Resource } from "./tool/resource.ts";
export { fitPage, withinBudget } from "./tool/result-budget.ts";
export { ArgumentError, RpcError, ToolError } from "./tool/tool-error.ts";
export { type Cell, inertJson, inline, jsonEscapes, quote, table } from "./tool/untrusted-text.ts";
export { fitList } from "./tool/whole-list.ts";
export { counted, paragraphs, plural, sentences } from "./tool/wording.ts";
