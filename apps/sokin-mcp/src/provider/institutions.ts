import { z } from "zod";
import type { Connection } from "./connection.ts";
import { type Fetched, message, optionalText, type Paging, pagination, reply, wireObject } from "./envelope.ts";
import { routes } from "./routes.ts";

export const institutionList = wireObject({
  message,
  data: z.array(wireObject({ id: z.int(), name: z.string(), bankNumber: z.string() })),
});

const branch = wireObject({
  id: z.union([z.int(), z.string()]),
  description: optionalText,
  routingNumber: z.string(),
  addressLineOne: optionalText,
  addressLineTwo: optionalText,
  city: optionalText,
  state: optionalText,
  postalCode: optionalText,
});

export const branchPage = wireObject({ data: z.array(branch), pagination });
const [listReply, branchReply] = [reply(institutionList), reply(branchPage)];

/** Sokin drops records that fail its validation, so a real institution can be missing. */
export function listInstitutions({ request }: Connection): Fetched<typeof institutionList> {
  return request(routes.listInstitutions, { schema: listReply });
}

/** An unknown id gives an empty page, not a 404. */
export function listBranches({ request }: Connection, id: string, paging: Paging): Fetched<typeof branchPage> {
  return request(routes.listBranches, { params: { id }, query: { ...paging }, schema: branchReply });
}
