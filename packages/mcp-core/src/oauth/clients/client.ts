import { OAuthClientMetadataSchema } from "@modelcontextprotocol/sdk/shared/auth.js";
import { z } from "zod";
import { refuse } from "../oauth-error.ts";
import { digest } from "../tokens.ts";
import { redirectUriProblem } from "./redirect-uris.ts";

export const AUTH_METHODS = ["none", "client_secret_basic", "client_secret_post", "private_key_jwt"] as const;
const MAX_REDIRECT_URIS = 10;
const MAX_NAME_LENGTH = 80;

const part = z.string().max(1400);
/** Only the fields that verify a signature are kept. */
const keySchema = z.object({
  kty: part,
  kid: part,
  alg: part,
  use: part,
  crv: part,
  n: part,
  e: part,
  x: part,
  y: part,
});
export const keySetSchema = z.object({ keys: z.array(keySchema.partial()).max(10) });

const metadataSchema = OAuthClientMetadataSchema.pick({ client_name: true, jwks_uri: true }).extend({
  redirect_uris: z.array(z.string()).min(1).max(MAX_REDIRECT_URIS),
  token_endpoint_auth_method: z.enum(AUTH_METHODS).optional(),
  jwks: keySetSchema.optional(),
});

type ClientMetadata = z.output<typeof metadataSchema>;

/** What a client must show at the token endpoint. */
export type Proof =
  | { kind: "none" }
  | { kind: "secret"; hash: string }
  | { kind: "signature"; keys: z.output<typeof keySetSchema> | string };

export interface Client {
  /** A short stand-in for the client id, for grants, logs and the audit trail. */
  label: string;
  /** Chosen by the client, so it proves nothing. */
  name: string;
  /** The host that publishes its metadata document, which does prove something. */
  publisher?: string;
  redirectUris: string[];
  proof: Proof;
}

export const isDocumentUrl = (clientId: string): boolean => clientId.startsWith("https://");

export function labelOf(clientId: string): string {
  return isDocumentUrl(clientId) ? clientId : `client-${digest(clientId).slice(0, 22)}`;
}

/** Keeps what sign-in uses of a registration or a metadata document. Hosts send `null` or `""` for what they lack. */
export function parseMetadata(json: unknown): ClientMetadata {
  const given = Object.entries(json ?? {}).filter(([, value]) => value !== null && value !== "");
  const { data, error } = metadataSchema.safeParse(Object.fromEntries(given));
  if (!data) refuse("invalid_client_metadata", `${error.issues[0]?.path[0]?.toString()}: ${error.issues[0]?.message}`);
  for (const [index, uri] of data.redirect_uris.entries()) {
    const problem = redirectUriProblem(uri);
    if (problem) refuse("invalid_redirect_uri", `redirect_uris[${index}] ${problem}`);
  }
  // Invisible and direction-changing characters would let a name pass for another.
  const visible = data.client_name?.replace(/\p{C}/gu, " ").replace(/\s+/g, " ").trim();
  const client_name = visible ? [...visible].slice(0, MAX_NAME_LENGTH).join("") : undefined;
  return { ...data, client_name };
}

export function clientOf(clientId: string, metadata: ClientMetadata, secretHash?: string): Client {
  return {
    label: labelOf(clientId),
    name: metadata.client_name ?? "An unnamed app",
    publisher: isDocumentUrl(clientId) ? new URL(clientId).host : undefined,
    redirectUris: metadata.redirect_uris,
    proof: proofOf(metadata, secretHash),
  };
}

function proofOf(metadata: ClientMetadata, secretHash: string | undefined): Proof {
  const { token_endpoint_auth_method: method = "none", jwks, jwks_uri } = metadata;
  if (method === "none") return { kind: "none" };
  if (method === "private_key_jwt") {
    const keys = jwks ?? jwks_uri ?? refuse("invalid_client_metadata", "private_key_jwt needs jwks or jwks_uri");
    return { kind: "signature", keys };
  }
  return { kind: "secret", hash: secretHash ?? refuse("invalid_client_metadata", `${method} needs a registration`) };
}
