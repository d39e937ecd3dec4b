import { isRead, type ProviderRequest } from "../provider/provider.ts";
import { UpstreamError } from "../provider/upstream-error.ts";
import type { Call } from "../tool/call.ts";
import { ToolError } from "../tool/tool-error.ts";

export type Watched<Reply> = { reply: Reply } | { error: unknown; mayHaveLanded: boolean };

/**
 * Runs an app's `send`, and tells a failure that certainly did nothing from one that may have. A send can reach its
 * provider without `call.request`, so silence there is no proof. The proof is that `call.request` itself refused, or that
 * `send` threw before it had waited for anything.
 */
export async function watchSend<Reply>(call: Call, send: (call: Call) => Promise<Reply>): Promise<Watched<Reply>> {
  let writes = 0;
  let hasWaited = false;
  let refusal: unknown;

  const request: ProviderRequest = async (route, options) => {
    const count = isRead(route) ? 0 : 1;
    writes += count;
    try {
      return await call.request(route, options);
    } catch (error) {
      if (count === 0 || error instanceof ToolError || (error instanceof UpstreamError && !error.mayHaveLanded)) {
        writes -= count;
        refusal = error;
      }
      throw error;
    }
  };

  try {
    await call.caller.credential();
    // This runs once no promise is ready to go on, which is before any socket is read.
    process.nextTick(() => (hasWaited = true));
    return { reply: await send({ ...call, request }) };
  } catch (error) {
    return { error, mayHaveLanded: writes > 0 || (hasWaited && error !== refusal) };
  }
}
