import type { Dispatcher } from "undici";
import type { ResponseHeaders } from "../provider/provider.ts";
import type { UpstreamFailure } from "../provider/upstream-error.ts";

const MAX_RESPONSE_BYTES = 8 * 2 ** 20;

export type Trip =
  | { failure: undefined; status: number; headers: ResponseHeaders; text: string }
  | { failure: Exclude<UpstreamFailure, "status">; reason: string };

/**
 * Sends one request, once, within one deadline. undici's low-level interface is the only one that tells whether a
 * request reached a socket, which is what separates "nothing was sent" from "outcome unknown".
 */
export function roundTrip(
  pool: Dispatcher,
  request: Dispatcher.DispatchOptions,
  timeoutMs: number,
  signal?: AbortSignal,
): Promise<Trip> {
  return new Promise((resolve) => {
    let wire: Dispatcher.DispatchController | undefined;
    let settled = false;
    let status = 0;
    let headers: ResponseHeaders = {};
    let size = 0;
    const chunks: Buffer[] = [];

    const settle = (trip: Trip): void => {
      settled = true;
      clearTimeout(timer);
      signal?.removeEventListener("abort", onAbort);
      resolve(trip);
    };
    const fail = (failure: "timeout" | "broken" | "malformed", reason: string): void => {
      if (settled) return;
      settle({ failure: wire ? failure : "not-sent", reason });
      wire?.abort(new Error(reason));
    };
    const onAbort = (): void => fail("broken", "cancelled");
    const timer = setTimeout(fail, timeoutMs, "timeout", `no reply in ${timeoutMs} ms`);
    signal?.addEventListener("abort", onAbort);

    pool.dispatch(request, {
      onRequestStart(controller) {
        // A request that was reported as not sent while it queued must stay that way.
        if (settled) controller.abort(new Error("abandoned"));
        wire = controller;
      },
      onResponseStart(_controller, statusCode, responseHeaders) {
        status = statusCode;
        headers = responseHeaders;
      },
      onResponseData(_controller, chunk) {
        size += chunk.length;
        if (size > MAX_RESPONSE_BYTES) fail("malformed", `the reply is over ${MAX_RESPONSE_BYTES} bytes`);
        else chunks.push(chunk);
      },
      onResponseEnd: () => settle({ failure: undefined, status, headers, text: Buffer.concat(chunks).toString() }),
      onResponseError: (_controller, error) => fail("broken", (error as NodeJS.ErrnoException).code ?? error.name),
    });
  });
}
