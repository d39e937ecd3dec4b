import type { ProviderRequest, Route } from "@fintech-mcp/mcp-core";
import { z } from "zod";

export const keyed = (key: string): Record<string, string> => ({ "idempotency-key": key });

/** Gives the changed record, if the reply holds it. */
export type SendChange<Row> = (
  request: ProviderRequest,
  change: { id: string },
  key: string,
) => Promise<Row | undefined>;

export function changeSender<Row>(route: Route, record: z.ZodType<Row>): SendChange<Row> {
  return async (request, { id, ...body }, key) => {
    const reply = await request(route, { schema: z.looseObject({}), params: { id }, body, headers: keyed(key) });
    return record.safeParse(reply).data;
  };
}
