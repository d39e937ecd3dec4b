/** Settings under which a request has its outcome, and an approved payment is paid, by the next call. */
export const NO_DELAYS = { notFoundMs: 0, processingMs: 0, referenceLagMs: 0, payoutMs: 0 };

/** Talks to a simulator through `send`, which is `fetch` against its URL or the Hono app's own `request`. */
export function simulatorClient(send: (path: string, init: RequestInit) => Response | Promise<Response>) {
  /** A provider route, called as one of the sample users. */
  async function api(method: string, path: string, body?: unknown, user = "owner") {
    const response = await send(path, {
      method,
      body: JSON.stringify(body),
      headers: { authorization: `Bearer sim-${user}` },
    });
    // biome-ignore lint/suspicious/noExplicitAny: tests assert on the JSON's shape themselves
    return { status: response.status, body: (await response.json()) as any };
  }

  async function checked(method: string, path: string, body?: unknown) {
    const reply = await api(method, `/_sim/${path}`, body);
    if (reply.status !== 200) throw new Error(`${method} /_sim/${path}: ${reply.status} ${reply.body.message}`);
    return reply.body;
  }

  return {
    api,
    /** The simulator's controls, by their path under `/_sim/`. */
    get: (path: string) => checked("GET", path),
    post: (path: string, body: unknown = {}) => checked("POST", path, body),
    delete: (path: string) => checked("DELETE", path),
    advance: (advanceMs: number) => checked("POST", "clock", { advanceMs }),
    ledger: () => checked("GET", "ledger"),
  };
}
