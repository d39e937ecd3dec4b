import { useEffect } from "preact/hooks";
import type { Host } from "./host.ts";

export const UNKNOWN_NEWS =
  "may already have been submitted: its outcome is not known. Do not report it as made or as failed, and do not prepare it again.";

/**
 * Tells the model each new piece of `news` about `subject`, as one sentence that stands alone. Build `subject` from
 * amounts and references: a payee's name is third-party text.
 */
export function useModelContext(host: Host, subject: string, news: string | undefined, sample?: boolean): void {
  useEffect(() => {
    if (news) host.tellModel(`${subject} ${news}${sample ? " This is sample data, not real money." : ""}`);
  }, [host, subject, news, sample]);
}
