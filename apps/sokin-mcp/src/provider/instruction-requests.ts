import { z } from "zod";
import type { Connection } from "./connection.ts";
import { type Fetched, message, optionalText, reply, wireObject } from "./envelope.ts";
import { routes } from "./routes.ts";

export const instructionRequest = wireObject({
  externalReference: z.string().min(1),
  status: z.string().min(1),
  createdInstructionReference: optionalText,
  failureReason: optionalText,
  errorCategory: optionalText,
});
export type InstructionRequest = z.output<typeof instructionRequest>;

export const requestDetail = wireObject({ message, data: instructionRequest });
const requestReply = reply(requestDetail);

/** Only the login that made a request can read it, and not in its first moments. */
export function getInstructionRequest({ request }: Connection, reference: string): Fetched<typeof requestDetail> {
  return request(routes.getInstructionRequest, { params: { reference }, schema: requestReply });
}
