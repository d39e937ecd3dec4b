import type { Mode } from "../process/mode.ts";
import type { ProviderRequest } from "../provider/provider.ts";

export type SignIn =
  | {
      kind: "api-key";
      /**
       * Makes one read with the key. The key is good if this gives anything truthy, and bad if it gives `false` or lets a
       * 401 through. Any other error means that it cannot be told, and that includes a 403, which a firewall may send.
       */
      checkKey(request: ProviderRequest): Promise<unknown>;
    }
  | {
      /**
       * With `client-credentials`, a user is an OAuth client id and secret, which `PROVIDER_TOKEN_URL` turns into tokens.
       * `oidc` takes those too, and people who sign in at an identity provider: the settings decide which are offered.
       */
      kind: "client-credentials" | "oidc";
      /** What a token from client credentials cannot do, in whole sentences. The consent page and `doctor` show it. */
      machineLimits?: string;
    };

/** How a person can prove themselves on the consent page. A live server may offer both of the last two. */
export interface WaysIn {
  /** An API key, or in the sandbox a demo user. */
  key: boolean;
  clientCredentials: boolean;
  identityProvider: boolean;
}

export function waysIn(
  { signIn: { kind } }: { signIn: SignIn },
  { mode, settings }: { mode: Mode; settings: { PROVIDER_TOKEN_URL?: string; OIDC_ISSUER?: string } },
): WaysIn {
  if (mode === "sandbox") return { key: kind !== "oidc", clientCredentials: false, identityProvider: kind === "oidc" };
  return {
    key: kind === "api-key",
    clientCredentials: kind !== "api-key" && Boolean(settings.PROVIDER_TOKEN_URL),
    identityProvider: kind === "oidc" && Boolean(settings.OIDC_ISSUER),
  };
}

/** What a token from client credentials cannot do, in words for the person who supplies them. */
export function machineLimitsOf({ signIn }: { signIn: SignIn }): string | undefined {
  return signIn.kind === "api-key" ? undefined : signIn.machineLimits;
}
