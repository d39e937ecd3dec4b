import type { Failure } from "./dialect.ts";
import type { ErrorNotice } from "./tool-error.ts";

/**
 * Undoes the escapes of `inline` and `quote`, for a field that is shown as text and never as Markdown. A third party's
 * curly quotes become straight, so that they still cannot close ours.
 */
export function unescaped(text: string): string {
  return text.replace(/\\(.)/g, (_, mark: string) => ("“”".includes(mark) ? '"' : mark));
}

export function noticeOf(failure: Failure, provider: string): ErrorNotice {
  const { message, ...notice } = failure.notice ?? defaultNotice(failure, provider);
  return { ...notice, message: unescaped(message.charAt(0).toUpperCase() + message.slice(1)) };
}

/** None adds that nothing happened, since a failed call may have taken effect. */
function defaultNotice(failure: Failure, provider: string): ErrorNotice {
  const { kind: code, text } = failure;
  if (code === "internal") return { code, message: "This server could not complete the request." };
  if (failure.kind !== "provider") return { code, message: text };
  if (failure.error.status === 401) return { code, message: `You need to sign in to ${provider} again.` };
  if (failure.error.mayHaveLanded) return { code, message: `${provider} gave no usable answer.` };
  // A tool may copy the provider's refusal to hide that a record exists, so the two must look the same here too.
  return { code: "refused", message: text };
}
