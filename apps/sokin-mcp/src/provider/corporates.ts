import { ToolError } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import type { Connection } from "./connection.ts";
import { type Fetched, reply, wireObject } from "./envelope.ts";
import { routes } from "./routes.ts";

const corporate = wireObject({ corporateReference: z.string(), corporateName: z.string(), assignmentType: z.string() });
export type Corporate = z.output<typeof corporate>;

export const corporateList = wireObject({ data: wireObject({ items: z.array(corporate) }) });
const corporateListReply = reply(corporateList);

export function listCorporates({ request }: Connection): Fetched<typeof corporateList> {
  return request(routes.listCorporates, { schema: corporateListReply });
}

/** For a login with one corporate, Sokin ignores the one named and acts for its own without saying so. */
export async function isOwnCorporate(connection: Connection, reference: string): Promise<boolean> {
  return (await listCorporates(connection)).data.items.some((each) => each.corporateReference === reference);
}

/** The corporate that was named, or else the caller's only one. */
export async function resolveCorporate(connection: Connection, named: string | undefined): Promise<string> {
  if (named?.trim()) return named.trim();
  const { items } = (await listCorporates(connection)).data;
  if (items.length === 1) return (items[0] as Corporate).corporateReference;
  throw new ToolError(
    `Error: corporate_reference is needed, because this user has ${items.length} corporates. Get it from list_corporates.`,
  );
}
