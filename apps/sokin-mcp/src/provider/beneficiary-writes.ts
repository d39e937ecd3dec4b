import { UpstreamError } from "@fintech-mcp/mcp-core";
import type { Reply as GateReply } from "@fintech-mcp/otp-gate";
import { z } from "zod";
import { type PayeeReply, payeeReply } from "./beneficiaries.ts";
import type { Connection } from "./connection.ts";
import { optionalText } from "./envelope.ts";
import { providerMessage } from "./errors.ts";
import { routes } from "./routes.ts";
import { securityAnswersIn, withoutEchoes } from "./security-answer.ts";

type FailureKind = Exclude<GateReply["kind"], "done">;
type Cause = "expired" | "too_many_codes" | "no_identity" | "payee_not_found" | "name_mismatch";

/** An answer other than the saved payee. Its `error` quotes neither the code nor a security answer. */
export interface WriteFailure {
  kind: FailureKind;
  cause?: Cause;
  error: UpstreamError;
}

export type WriteReply = { kind: "done"; reference: string; saved: PayeeReply } | WriteFailure;

/**
 * Code errors share their statuses with sign-in errors, so only the message tells them apart. Sokin has not published
 * these strings: all are assumed, and a 401 or 403 that is not listed is counted as a wrong code.
 */
const KNOWN_ANSWERS: [status: number, message: string, kind: FailureKind, cause?: Cause][] = [
  [401, "OTP required. A code has been sent to your email.", "code_sent"],
  [401, "Invalid OTP.", "wrong_code"],
  [401, "OTP has expired.", "no_live_code", "expired"],
  [401, "No active OTP found.", "no_live_code"],
  [401, "No Sokin user is linked to this token.", "untouched", "no_identity"],
  [403, "Account temporarily blocked due to too many failed OTP attempts.", "locked_out"],
  [404, "Beneficiary not found", "untouched", "payee_not_found"],
  [422, "Verification of Payee name mismatch.", "rejected", "name_mismatch"],
  [429, "Too many OTP requests. Try again later.", "untouched", "too_many_codes"],
];

const mismatchBody = z.object({ data: z.object({ suppliedName: optionalText, verifiedName: optionalText }) });

export function mismatchedNames({ body }: UpstreamError): z.output<typeof mismatchBody>["data"] {
  return mismatchBody.safeParse(body).data?.data ?? {};
}

export interface PayeeWrite {
  corporateReference: string;
  /** The payee to patch. Without it a new one is created. */
  id?: string;
  body: object;
}

/** One attempt, never retried. */
export async function writeBeneficiary(
  { request }: Connection,
  { corporateReference, id, body }: PayeeWrite,
  code: string | undefined,
): Promise<WriteReply> {
  try {
    const saved = await request(id === undefined ? routes.createBeneficiary : routes.updateBeneficiary, {
      params: id === undefined ? undefined : { id },
      query: { corporateReference },
      headers: code === undefined ? undefined : { "x-otp-code": code },
      body,
      schema: payeeReply,
    });
    return { kind: "done", reference: saved.data.externalReference, saved };
  } catch (error) {
    if (!(error instanceof UpstreamError)) throw error;
    return { ...classify(error), error: withoutSecrets(error, [code ?? "", ...securityAnswersIn(body)]) };
  }
}

function classify(error: UpstreamError): Omit<WriteFailure, "error"> {
  if (error.mayHaveLanded) return { kind: "unknown" };
  const said = providerMessage(error);
  const known = KNOWN_ANSWERS.find(([status, message]) => status === error.status && message === said);
  if (known) return { kind: known[2], cause: known[3] };
  if (error.failure === "not-sent" || error.status === 429) return { kind: "untouched" };
  return { kind: error.status === 401 || error.status === 403 ? "unrecognised" : "rejected" };
}

export function withoutSecrets(error: UpstreamError, secrets: string[]): UpstreamError {
  const { failure, message, status, retryAfterMs, body } = error;
  return new UpstreamError(failure, message, { status, retryAfterMs, body: withoutEchoes(body, secrets) });
}
