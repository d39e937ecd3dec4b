import type { OAuthMetadata, OAuthProtectedResourceMetadata } from "@modelcontextprotocol/sdk/shared/auth.js";
import type { Hono } from "hono";
import { usableScopes } from "../../auth/scopes.ts";
import type { Authority } from "../authority.ts";
import { AUTH_METHODS } from "../clients/client.ts";
import { SIGNING_ALGORITHMS } from "../clients/client-proof.ts";
import { endpointPaths, PATHS, resourceOrigin } from "../paths.ts";
import type { SignInApp } from "../sign-in-needs.ts";

/** Every grant through an identity provider carries these. They guard no tool. */
export function identityScopes(app: SignInApp): string[] {
  return app.signIn.kind === "oidc" ? ["openid", "profile", "email"] : [];
}

export function addDiscovery(routes: Hono, { app, runtime }: Authority): void {
  const { publicUrl } = runtime;
  const scopes_supported = [...new Set([...identityScopes(app), ...usableScopes(app, runtime.settings)])];
  const server: OAuthMetadata = {
    issuer: publicUrl,
    authorization_endpoint: publicUrl + PATHS.authorize,
    token_endpoint: publicUrl + PATHS.token,
    registration_endpoint: publicUrl + PATHS.register,
    revocation_endpoint: publicUrl + PATHS.revoke,
    scopes_supported,
    response_types_supported: ["code"],
    response_modes_supported: ["query"],
    grant_types_supported: ["authorization_code", "refresh_token"],
    code_challenge_methods_supported: ["S256"],
    token_endpoint_auth_methods_supported: [...AUTH_METHODS],
    token_endpoint_auth_signing_alg_values_supported: SIGNING_ALGORITHMS,
    revocation_endpoint_auth_methods_supported: [...AUTH_METHODS],
    revocation_endpoint_auth_signing_alg_values_supported: SIGNING_ALGORITHMS,
    client_id_metadata_document_supported: true,
    authorization_response_iss_parameter_supported: true,
  };
  for (const path of ["", ...endpointPaths(app)]) {
    routes.get(PATHS.serverMetadata + path, (c) => c.json(server));
    routes.get(PATHS.resourceMetadata + path, (c) =>
      c.json({
        resource: resourceOrigin(runtime, c.req.header("host")) + (path || "/mcp"),
        resource_name: app.title,
        authorization_servers: [publicUrl],
        scopes_supported,
        bearer_methods_supported: ["header"],
      } satisfies OAuthProtectedResourceMetadata),
    );
  }
}
