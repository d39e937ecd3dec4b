import { Pool } from "undici";

/** Far longer than any answer takes, even on a busy machine. */
const HANG_MS = 45_000;

export interface Probe {
  method?: string;
  path: string;
  headers?: Record<string, string | undefined>;
  body?: string | Buffer;
}

export interface Reply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

export interface Prober {
  /** Follows no redirect. A status of 0 means that there was no answer. */
  send(probe: Probe): Promise<Reply>;
  /** Reports a fault with the last probe. */
  report(problem: string): void;
  findings: string[];
  sent(): number;
  close(): Promise<void>;
}

/** Sends to one server and nowhere else, and reports a 5xx or a missing answer. */
export function createProber(origin: string): Prober {
  const pool = new Pool(origin, { connections: 1, headersTimeout: HANG_MS, bodyTimeout: HANG_MS });
  const findings: string[] = [];
  let last: Probe | undefined;
  let count = 0;
  const report = (problem: string): void => {
    const probe = JSON.stringify({ ...last, body: String(last?.body) }).replace(/(.{1,12}?)\1{20,}/g, "$1…");
    findings.push(`${problem}\n  request ${count}: ${probe.slice(0, 1500)}`);
  };
  return {
    async send(probe) {
      last = probe;
      count++;
      // A server may refuse a large request and close before all of it has been written.
      const isLarge = probe.path.length + (probe.body?.length ?? 0) > 16_000;
      try {
        const { statusCode: status, headers, body } = await pool.request({ method: "POST", reset: isLarge, ...probe });
        const text = await body.text();
        if (status >= 500) report(`HTTP ${status}: ${text.slice(0, 200)}`);
        return { status, headers, text };
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (!isLarge || !/EPIPE|ECONNRESET|UND_ERR_SOCKET/.test(code ?? "")) report(`No answer: ${code}`);
        return { status: 0, headers: {}, text: "" };
      }
    },
    report,
    findings,
    sent: () => count,
    close: () => pool.destroy(),
  };
}
