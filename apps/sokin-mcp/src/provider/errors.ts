import { quote, type Tool, ToolError, UpstreamError } from "@fintech-mcp/mcp-core";
import { z } from "zod";

const MAX_MESSAGE_LENGTH = 400;
const MAX_FIELD_DETAILS = 10;
/** A principal id (`scheme|tenant|id`), a tenant's name, a permission string, or an echoed security answer. */
const PRIVATE_DETAIL = /\w\|\w|sokin-platform|auth0|tenant|principal|permission|\b[a-z_]+:[a-z_]+\b|security.?answer/i;

/** A field whose value is a secret, which a complaint about it may quote. */
const SECRET_FIELD = /security.?answer|otp|secret|password|authorization/i;

const fieldName = z.union([z.string(), z.array(z.union([z.string(), z.number()])).transform((path) => path.join("."))]);
/** Sokin's `ErrorDetail` is unpublished, so the usual spellings are read. A rejected value, if one is echoed, is not. */
const fieldDetail = z
  .object({
    field: fieldName,
    loc: fieldName,
    path: fieldName,
    message: z.string(),
    msg: z.string(),
    detail: z.string(),
  })
  .partial()
  .transform((said) => ({
    field: said.field ?? said.loc ?? said.path,
    problem: said.message ?? said.msg ?? said.detail,
  }))
  .catch({ field: undefined, problem: undefined });
const detailList = z.array(fieldDetail).optional().catch(undefined);
const detailLists = z.object({ errors: detailList, details: detailList, detail: detailList });
const errorBody = detailLists.extend({ data: detailLists.optional().catch(undefined) });

/** Sokin answers 404 for an unknown reference and 403 for someone else's. Telling them apart would reveal which exist. */
export function isUnavailable(error: unknown): error is UpstreamError {
  return error instanceof UpstreamError && error.isUnavailable;
}

/** Sokin refused what this one request held, which says nothing of the next. */
export function isBadRequest(error: unknown): error is UpstreamError & { status: 400 | 422 } {
  return error instanceof UpstreamError && (error.status === 400 || error.status === 422);
}

/** A missing permission is final, and can be worked round. An outage is not, and still throws. */
export function unlessUnavailable<Value>(read: Promise<Value>): Promise<Value | undefined> {
  return read.catch((error: unknown) => {
    if (isUnavailable(error)) return undefined;
    throw error;
  });
}

/** What Sokin said, unfiltered. Match on it, and show only `apiErrorText`. */
export function providerMessage(error: UpstreamError): string | undefined {
  const said = (error.body as { message?: unknown } | null | undefined)?.message;
  return typeof said === "string" ? said : undefined;
}

function fieldDetailsOf(error: UpstreamError): string[] {
  const body = errorBody.safeParse(error.body).data;
  const details = [body, body?.data].flatMap((lists) => lists?.errors ?? lists?.details ?? lists?.detail ?? []);
  return details.flatMap(({ field, problem }) => {
    if (!problem) return [];
    if (field && SECRET_FIELD.test(field)) return [`${quote(field)} was refused`];
    if (PRIVATE_DETAIL.test(`${field ?? ""} ${problem}`)) return [];
    return [field ? `${quote(field)}: ${quote(problem)}` : quote(problem)];
  });
}

export function apiErrorText(error: UpstreamError): string {
  const said = providerMessage(error);
  const details = fieldDetailsOf(error);
  const parts = [
    ...(said && !PRIVATE_DETAIL.test(said) ? [quote(said, MAX_MESSAGE_LENGTH)] : []),
    ...details.slice(0, MAX_FIELD_DETAILS),
    ...(details.length > MAX_FIELD_DETAILS ? [`and ${details.length - MAX_FIELD_DETAILS} more`] : []),
  ];
  return `API error (${error.status}): ${parts.join("; ") || "no further detail available"}`;
}

export function unavailableText(hint = "Check it against the list tool that gave it, and retry."): string {
  return `That reference is not available on this account. ${hint} If it is right, this account may lack access to it.`;
}

/** A reference that this server found to be none of the caller's. It reads just as Sokin's own 403 and 404 do. */
export class UnavailableError extends ToolError {
  constructor(hint: string) {
    super(unavailableText(hint));
  }
}

/** Sokin's error classes. A failure with no reply keeps mcp-core's wording. */
export function explainFailure(error: UpstreamError, tool: Tool): string | undefined {
  if (error.failure === "malformed") {
    return "API error (502): Sokin's reply had an unexpected response shape, so the result is unknown.";
  }
  if (error.failure !== "status" || error.isBlocked) return undefined;
  if (error.status === 401) return `${apiErrorText(error)}. ${error.remedy}`;
  if (error.status === 429) {
    return `${apiErrorText(error)}. Try again in ${Math.ceil((error.retryAfterMs ?? 60_000) / 1000)} seconds.`;
  }
  return isUnavailable(error) ? unavailableText(tool.referenceHint) : apiErrorText(error);
}
