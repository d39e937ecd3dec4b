import { inline, type ProviderRequest, quote, UpstreamError } from "@fintech-mcp/mcp-core";
import { nothingSent, type Voice } from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";

const errorReply = z.object({ error: z.string(), detail: z.string().optional() });

/** SorenPay keeps its first reply to a key, so a refusal would come again under the same one. */
const ANEW = "Once that is mended, ask for a new preview.";

/** By SorenPay's code: the reason as a clause, and any advice for the model. */
const REFUSALS = new Map<string, [reason: string, advice?: string]>([
  ["kyb_required", ["SorenPay has not approved this workspace's business checks (kyb_required)", ANEW]],
  [
    "cardholder_required",
    [
      "SorenPay needs a cardholder (cardholder_required)",
      "Take a cardholderId from list_cardholders, and ask for a new preview.",
    ],
  ],
  ["card_terminated", ["that card is terminated, which is final"]],
  ["agent_terminated", ["that agent is terminated, which is final"]],
  ["insufficient_funds", ["the balance does not cover the amount and the fee (insufficient_funds)", ANEW]],
  ["unsupported_corridor", ["SorenPay does not pay that currency from that asset (unsupported_corridor)"]],
  [
    "signature_invalid",
    [
      "SorenPay does not accept the intent's signature or its key (signature_invalid)",
      "The API key is not at fault. Pass the intent and key_id exactly as the agent gave them.",
    ],
  ],
  [
    "intent_expired",
    ["the intent has expired (intent_expired)", "The API key is not at fault. The agent must sign a new one."],
  ],
  [
    "intent_id_replay",
    [
      "SorenPay already has an intent with this id (intent_id_replay), which may have been paid",
      "Do not have it signed again until the user has checked.",
    ],
  ],
  [
    "idempotency_key_mismatch",
    [
      "SorenPay already has another request under this key (idempotency_key_mismatch)",
      "Check what it did before asking for a new preview.",
    ],
  ],
]);

/**
 * Turns SorenPay's coded refusals into ours. By status alone, a 409 would count as an unknown outcome, and an intent's
 * 401 as a bad API key.
 */
export function withRefusals(request: ProviderRequest): ProviderRequest {
  return (route, options) =>
    request(route, options).catch((error) => {
      const isRefusal = route.method !== "GET" && error instanceof UpstreamError && (error.status ?? 500) < 500;
      const [reason, advice] = (isRefusal && REFUSALS.get(errorReply.safeParse(error.body).data?.error ?? "")) || [];
      throw reason ? nothingSent(`${reason}.`, voice, advice) : error;
    });
}

export const voice: Voice = {
  provider: "SorenPay",
  assurance: "This call changed nothing.",
  leavesToDialect: ({ status }) => status === 401 || status === 403,
  reasonFor({ body }) {
    const { data } = errorReply.safeParse(body);
    return data && `${inline(data.error.slice(0, 60))}${data.detail ? ` ${quote(data.detail, 300)}` : ""}`;
  },
};

/** For a read whose failure with one of `statuses` is an answer. A firewall's page never is. */
export function orUndefined<Value>(read: Promise<Value>, ...statuses: number[]): Promise<Value | undefined> {
  return read.catch((error) =>
    error instanceof UpstreamError && !error.isBlocked && statuses.includes(error.status ?? 0)
      ? undefined
      : Promise.reject(error),
  );
}
