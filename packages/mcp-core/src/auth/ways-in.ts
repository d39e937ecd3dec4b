import type { App } from "../app/define-app.ts";
import type { Runtime } from "../app/runtime.ts";

/** How a person can prove themselves on the consent page. A live server may offer both of the last two. */
export interface WaysIn {
  /** An API key, or in the sandbox a demo user. */
  key: boolean;
  clientCredentials: boolean;
  identityProvider: boolean;
}

export function waysIn({ signIn: { kind } }: App, { mode, settings }: Pick<Runtime, "mode" | "settings">): WaysIn {
  if (mode === "sandbox") return { key: kind !== "oidc", clientCredentials: false, identityProvider: kind === "oidc" };
  return {
    key: kind === "api-key",
    clientCredentials: kind !== "api-key" && Boolean(settings.PROVIDER_TOKEN_URL),
    identityProvider: kind === "oidc" && Boolean(settings.OIDC_ISSUER),
  };
}

/** What a token from client credentials cannot do, in words for the person who supplies them. */
export function machineLimitsOf({ signIn }: App): string | undefined {
  return signIn.kind === "api-key" ? undefined : signIn.machineLimits;
}
