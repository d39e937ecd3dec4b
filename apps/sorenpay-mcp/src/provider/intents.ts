import type { ProviderRequest } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { cents, optionalText, orNull, timestamp } from "./fields.ts";
import { type PagedList, pagedList } from "./paged-list.ts";
import { routes } from "./routes.ts";
import { keyed } from "./senders.ts";

export const loggedIntent = z.object({
  id: z.string(),
  intent_id: z.string(),
  merchant: orNull(z.object({ name: optionalText, mcc: optionalText })),
  amount: orNull(z.object({ currency: z.string(), cents })),
  decision: optionalText,
  authorization_id: optionalText,
  rejection_reason: optionalText,
  created_at: timestamp,
});
export type LoggedIntent = z.output<typeof loggedIntent>;

export const intentsOf = (id: string): PagedList<LoggedIntent> =>
  pagedList({ route: routes.intents, params: { id }, key: "intents", row: loggedIntent, fixedSize: 1 });

export const decided = z.object({ decision: optionalText, reason: optionalText, authorization_id: optionalText });
export type Decided = z.output<typeof decided>;

/** A decision in any other word is taken as neither. */
export const isApproved = ({ decision }: Pick<Decided, "decision">): boolean => /^approved?$/i.test(decision ?? "");
export const isDeclined = ({ decision }: Pick<Decided, "decision">): boolean =>
  /^(declined?|rejected)$/i.test(decision ?? "");

export function sendIntent(request: ProviderRequest, id: string, body: object, key: string): Promise<Decided> {
  const schema = decided.extend({ decision: z.string() });
  return request(routes.submitIntent, { schema, params: { id }, body, headers: keyed(key) });
}
