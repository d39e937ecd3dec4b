import { once } from "node:events";
import { createServer } from "node:http";
import { startBalancer } from "@fintech-mcp/test-support/balancer";
import { decodeJwt, exportJWK, generateKeyPair } from "jose";
import Provider from "oidc-provider";
import { onTestFinished } from "vitest";

const AUDIENCE = "https://api.example/";
const CLIENT = {
  client_id: "server",
  client_secret: "a secret of the test",
  token_endpoint_auth_method: "client_secret_post",
};

/**
 * `oidc-provider` on loopback, set up as Auth0 is assumed to be: a token is good for the API only when `audience` asked
 * for that, and refresh tokens rotate. Its tokens are always due for renewal. The simulator sits behind a gateway that
 * takes them. Gives a live server's settings.
 */
export async function startIdentityProvider(publicUrl, simulatorUrl) {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const { privateKey } = await generateKeyPair("RS256", { extractable: true });
  const provider = new Provider(issuer, {
    clients: [
      { ...CLIENT, redirect_uris: [`${publicUrl}/callback`], grant_types: ["authorization_code", "refresh_token"] },
    ],
    jwks: { keys: [await exportJWK(privateKey)] },
    cookies: { keys: ["a key of the test"] },
    extraParams: ["audience"],
    pkce: { required: () => true },
    issueRefreshToken: () => true,
    rotateRefreshToken: true,
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
    ttl: { AccessToken: 50, IdToken: 600, RefreshToken: 600, Interaction: 600, Session: 600, Grant: 600 },
    // Its own pages load fonts from the internet.
    renderError: (context, problem) => Object.assign(context, { body: problem }),
    features: {
      devInteractions: { enabled: false },
      resourceIndicators: {
        defaultResource: (context) => context.oidc.params.audience,
        useGrantedResource: () => true,
        getResourceServerInfo: () => ({ scope: "profile", accessTokenFormat: "jwt" }),
      },
    },
  });
  const grantTypes = [];
  provider.on("grant.success", (context) => grantTypes.push(context.oidc.params.grant_type));
  const serve = provider.callback();
  server.on("request", (request, response) =>
    request.url.startsWith("/interaction/") ? signInOwner(provider, request, response) : serve(request, response),
  );

  const gateway = await startBalancer((headers) => {
    const { iss, aud, sub } = decodeJwt(headers.authorization.slice("Bearer ".length));
    return { ...headers, authorization: iss === issuer && aud === AUDIENCE ? `Bearer sim-${sub}` : "" };
  });
  gateway.targets.push(simulatorUrl);
  onTestFinished(() => {
    server.close().closeAllConnections();
    return gateway.close();
  });
  const settings = {
    PROVIDER_URL: gateway.url,
    OIDC_ISSUER: issuer,
    OIDC_CLIENT_ID: CLIENT.client_id,
    OIDC_CLIENT_SECRET: CLIENT.client_secret,
    OIDC_AUDIENCE: AUDIENCE,
  };
  return { settings, grantTypes };
}

async function signInOwner(provider, request, response) {
  if (request.method === "GET") {
    return response.setHeader("content-type", "text/html").end('<form method="post"><button>Sign in</button></form>');
  }
  const { params } = await provider.interactionDetails(request, response);
  const grant = new provider.Grant({ accountId: "owner", clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  grant.addResourceScope(params.audience, "profile");
  const result = { login: { accountId: "owner" }, consent: { grantId: await grant.save() } };
  await provider.interactionFinished(request, response, result);
}
