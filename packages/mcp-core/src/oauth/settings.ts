import { z } from "zod";
import { protectedUrl } from "../app/url-settings.ts";

/** The identity provider of an app whose `signIn` is `oidc`. Sandbox mode uses the simulator instead. */
export const signInSettings = {
  OIDC_ISSUER: protectedUrl.optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_AUDIENCE: z.string().optional(),
  OIDC_SCOPES: z
    .string()
    .regex(/(^| )openid( |$)/, "must be a list with spaces between that includes openid")
    .default("openid profile email offline_access"),
};

/** What a live HTTP server that signs people in through an identity provider still lacks. */
export function unmetSignInNeeds(given: Record<string, string | undefined>): string[] {
  return ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_AUDIENCE"]
    .filter((name) => !given[name])
    .map((name) => `${name}: is required in live mode, to sign people in through the identity provider`);
}
