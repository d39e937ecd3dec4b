import { UpstreamError } from "@fintech-mcp/mcp-core";
import type { Reply as GateReply } from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";
import { type PayeeReply, payeeReply } from "./beneficiaries.ts";
import { type CodeAnswer, type CodeAnswers, codeAnswerOf } from "./code-answers.ts";
import type { Connection } from "./connection.ts";
import { optionalText } from "./envelope.ts";
import { routes } from "./routes.ts";
import { securityAnswersIn, withoutEchoes } from "./security-answer.ts";

type FailureKind = Exclude<GateReply["kind"], "done">;

/** An answer other than the saved payee. Its `error` quotes neither the code nor a security answer. */
export interface WriteFailure {
  kind: FailureKind;
  cause?: CodeAnswer;
  error: UpstreamError;
}

export type WriteReply = { kind: "done"; reference: string; saved: PayeeReply } | WriteFailure;

const KINDS: Record<CodeAnswer, FailureKind> = {
  code_sent: "code_sent",
  wrong_code: "wrong_code",
  expired: "no_live_code",
  no_live_code: "no_live_code",
  no_identity: "untouched",
  locked_out: "locked_out",
  payee_not_found: "untouched",
  name_mismatch: "rejected",
  too_many_codes: "untouched",
};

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
  { request, settings }: Connection & { settings: { OTP_HEADER: string; OTP_ANSWERS: CodeAnswers } },
  { corporateReference, id, body }: PayeeWrite,
  code: string | undefined,
): Promise<WriteReply> {
  try {
    const saved = await request(id === undefined ? routes.createBeneficiary : routes.updateBeneficiary, {
      params: id === undefined ? undefined : { id },
      query: { corporateReference },
      headers: code === undefined ? undefined : { [settings.OTP_HEADER]: code },
      body,
      schema: payeeReply,
    });
    return { kind: "done", reference: saved.data.externalReference, saved };
  } catch (error) {
    if (!(error instanceof UpstreamError)) throw error;
    const secrets = [code ?? "", ...securityAnswersIn(body)];
    return { ...classify(error, settings.OTP_ANSWERS), error: withoutSecrets(error, secrets) };
  }
}

function classify(error: UpstreamError, answers: CodeAnswers): Omit<WriteFailure, "error"> {
  if (error.mayHaveLanded) return { kind: "unknown" };
  const cause = codeAnswerOf(error, answers);
  if (cause) return { kind: KINDS[cause], cause };
  if (error.failure === "not-sent" || error.status === 429) return { kind: "untouched" };
  return { kind: error.status === 401 || error.status === 403 ? "unrecognised" : "rejected" };
}

export function withoutSecrets(error: UpstreamError, secrets: string[]): UpstreamError {
  const { failure, message, status, retryAfterMs, remedy, body } = error;
  return new UpstreamError(failure, message, { status, retryAfterMs, remedy, body: withoutEchoes(body, secrets) });
}
