import { createLocalJWKSet, decodeJwt, errors, type JWTPayload, jwtVerify } from "jose";
import { atomicRecords } from "../../store/atomic-records.ts";
import { OAuthError, refuse } from "../oauth-error.ts";
import { PATHS } from "../paths.ts";
import type { SignInRuntime } from "../sign-in-needs.ts";
import { digest } from "../tokens.ts";
import { keySetSchema, labelOf, type Proof } from "./client.ts";
import type { PublicDocuments } from "./public-documents.ts";

export const SIGNING_ALGORITHMS = ["RS256", "PS256", "ES256", "EdDSA"];
const ASSERTION_TYPE = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer";
const MAX_ASSERTION_LIFE_MS = 60 * 60_000;
const CLOCK_TOLERANCE_SECONDS = 30;

/** Who a request says that it is from, and what it offers as proof. */
export interface ClientClaim {
  id: string;
  label: string;
  secret?: string;
  assertion?: string;
}

export function readClientClaim(form: Record<string, string>, authorization = ""): ClientClaim {
  const basic = /^Basic +(\S+)$/i.exec(authorization)?.[1];
  const assertion = form.client_assertion_type === ASSERTION_TYPE ? form.client_assertion : undefined;
  let id: unknown = form.client_id;
  let secret = form.client_secret;
  try {
    if (basic) [id, secret] = Buffer.from(basic, "base64").toString().split(":").map(decodeURIComponent);
    if (assertion) id ??= decodeJwt(assertion).sub;
  } catch {
    refuse("invalid_client", "The client's credentials could not be read");
  }
  if (typeof id !== "string") refuse("invalid_client", "client_id is required");
  return { id, label: labelOf(id), secret, assertion };
}

/** The function that it returns refuses a claim that lacks the proof which its client registered. */
export function proofChecker(
  runtime: SignInRuntime & { publicUrl: string },
  documents: PublicDocuments,
): (claim: ClientClaim, proof: Proof) => Promise<void> {
  const spent = atomicRecords(runtime, "assertion", 1);
  const audience = ["", PATHS.token, PATHS.revoke].map((path) => runtime.publicUrl + path);

  async function verify(claim: ClientClaim, keys: object | string, fresh = false): Promise<JWTPayload> {
    const { id, assertion = "" } = claim;
    try {
      const keySet = keySetSchema.parse(typeof keys === "string" ? await documents(keys, fresh) : keys);
      const { payload } = await jwtVerify(assertion, createLocalJWKSet(keySet), {
        algorithms: SIGNING_ALGORITHMS,
        issuer: id,
        subject: id,
        audience,
        requiredClaims: ["exp", "jti"],
        clockTolerance: CLOCK_TOLERANCE_SECONDS,
      });
      return payload;
    } catch (error) {
      if (error instanceof OAuthError) throw error;
      // The client may have published a new key since its set was cached.
      if (error instanceof errors.JWKSNoMatchingKey && !fresh) return verify(claim, keys, true);
      refuse("invalid_client", "client_assertion is missing or not valid for this client and server");
    }
  }

  return async (claim, proof) => {
    if (proof.kind === "secret" && digest(claim.secret ?? "") !== proof.hash) {
      refuse("invalid_client", "client_secret is missing or wrong");
    }
    if (proof.kind !== "signature") return;
    const { exp = 0, jti } = await verify(claim, proof.keys);
    if (exp * 1000 > Date.now() + MAX_ASSERTION_LIFE_MS)
      refuse("invalid_client", "client_assertion lasts over an hour");
    const write = { expiresAt: (exp + CLOCK_TOLERANCE_SECONDS) * 1000 };
    const isNew = await spent.update(digest(`${claim.id} ${jti}`), (seen) => ({ result: !seen, write: seen ?? write }));
    if (!isNew) refuse("invalid_client", "client_assertion was already used");
  };
}
