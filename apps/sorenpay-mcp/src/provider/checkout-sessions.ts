import type { ProviderRequest } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { cents, optionalText, orNull, timestamp, under } from "./fields.ts";
import { pagedList } from "./paged-list.ts";
import { routes } from "./routes.ts";
import { keyed } from "./senders.ts";

export const checkoutSession = z.object({
  id: z.string(),
  merchantReference: optionalText,
  amountUsdCents: cents,
  status: z.string(),
  expiresAt: orNull(timestamp),
  description: optionalText,
  acceptedAssets: orNull(z.array(z.string())),
  selectedAsset: optionalText,
  txHash: optionalText,
  confirmations: orNull(z.int()),
  receivedUsdCents: orNull(cents),
  paidAt: orNull(timestamp),
  createdAt: orNull(timestamp),
});

export type CheckoutSession = z.output<typeof checkoutSession>;

export const checkoutSessions = pagedList({
  route: routes.checkoutSessions,
  key: "sessions",
  row: checkoutSession,
  fixedSize: 50,
});

export const hostedSession = z.object({
  id: z.string().min(1),
  hostedUrl: optionalText,
  receivingAddresses: orNull(z.record(z.string(), z.string())).catch(null),
  expiresAt: orNull(timestamp),
  status: optionalText,
});
export type HostedSession = z.output<typeof hostedSession>;
const schema = under("session", hostedSession);

export const readSession = (request: ProviderRequest, id: string): Promise<HostedSession> =>
  request(routes.checkoutSession, { schema, params: { id } });

export const sendNewSession = (request: ProviderRequest, body: object, key: string): Promise<HostedSession> =>
  request(routes.createCheckoutSession, { schema, body, headers: keyed(key) });
