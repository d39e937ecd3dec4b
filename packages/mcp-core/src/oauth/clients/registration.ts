import type { OAuthClientInformationFull } from "@modelcontextprotocol/sdk/shared/auth.js";
import { z } from "zod";
import { parseJson } from "../../process/parse-json.ts";
import { refuse } from "../oauth-error.ts";
import { digest, OWN_TOKEN_PREFIX, randomId, randomSecret } from "../tokens.ts";
import { type Client, clientOf, parseMetadata } from "./client.ts";

/*
 * A client id holds its own registration, so registering stores nothing: there is no table for anonymous callers to
 * fill, and no client is lost to an expiry, a restart or a new secret. The id needs no signature. Anyone may register
 * anything, a changed id is merely another client, and it passes the same checks each time that it is read.
 */

const MAX_CLIENT_ID_LENGTH = 2048;
const FORMAT = "c1";

// A list, because ids travel in URLs. The last item makes each registration a client of its own.
const text = z.string().nullable();
const packedSchema = z.tuple([text, z.unknown(), text, text, z.unknown(), z.string()]);

export function register(json: unknown): OAuthClientInformationFull {
  const given = parseMetadata(json);
  const method = given.token_endpoint_auth_method ?? "client_secret_basic";
  const metadata = { ...given, token_endpoint_auth_method: method };
  const secret = method.startsWith("client_secret") ? `${OWN_TOKEN_PREFIX}secret_${randomSecret()}` : undefined;
  const keys = method === "private_key_jwt" ? metadata : undefined;
  const last = secret ? digest(secret) : randomId();
  const packed = [metadata.client_name, metadata.redirect_uris, method, keys?.jwks_uri, keys?.jwks, last];
  const clientId = withChecksum(Buffer.from(JSON.stringify(packed)).toString("base64url"));
  if (clientId.length > MAX_CLIENT_ID_LENGTH) {
    refuse("invalid_client_metadata", "client_name, redirect_uris and jwks must not exceed 1,400 bytes together");
  }
  registeredClient(clientId);
  return {
    ...metadata,
    client_id: clientId,
    client_id_issued_at: Math.floor(Date.now() / 1000),
    ...(secret && { client_secret: secret, client_secret_expires_at: 0 }),
    grant_types: ["authorization_code", "refresh_token"],
    response_types: ["code"],
  };
}

export function registeredClient(clientId: string): Client {
  const [client_name, redirect_uris, token_endpoint_auth_method, jwks_uri, jwks, last] =
    unpack(clientId) ?? refuse("invalid_client", "This client_id was not issued here");
  const metadata = parseMetadata({ client_name, redirect_uris, token_endpoint_auth_method, jwks_uri, jwks });
  return clientOf(clientId, metadata, last);
}

/** Catches an id that was cut short or mistyped. */
function withChecksum(payload: string): string {
  return `${FORMAT}.${payload}.${digest(payload).slice(0, 6)}`;
}

function unpack(clientId: string): z.output<typeof packedSchema> | undefined {
  const [, payload = ""] = clientId.split(".");
  if (clientId.length > MAX_CLIENT_ID_LENGTH || clientId !== withChecksum(payload)) return undefined;
  return packedSchema.safeParse(parseJson(Buffer.from(payload, "base64url").toString())).data;
}
