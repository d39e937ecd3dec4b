import { z } from "zod";
import type { SignIn } from "../auth/ways-in.ts";
import { protectedUrl } from "../process/url-settings.ts";

type Given = Record<string, string | undefined>;
type SignInKind = SignIn["kind"];

const CLIENT_SETTINGS = ["PROVIDER_TOKEN_URL", "PROVIDER_CLIENT_ID", "PROVIDER_CLIENT_SECRET"];
const IDENTITY_SETTINGS = ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_AUDIENCE"];

const networks = z
  .string()
  .transform((text) => (text === "none" ? [] : text.split(/[\s,]+/).filter(Boolean)))
  .refine(
    (ranges) => ranges.every((range) => z.union([z.cidrv4(), z.cidrv6()]).safeParse(range).success),
    "must be none, or networks such as 203.0.113.0/24",
  );

export const signInSettings = {
  TRUSTED_PROXIES: networks.optional(),
  // The rest say where an app that takes no API key gets its tokens in live mode. The sandbox uses none of them.
  PROVIDER_TOKEN_URL: protectedUrl.optional(),
  PROVIDER_TOKEN_AUDIENCE: z.string().optional(),
  PROVIDER_TOKEN_AUTH: z.enum(["client_secret_post", "client_secret_basic"]).default("client_secret_post"),
  PROVIDER_CLIENT_ID: z.string().trim().min(1, "must not be blank").optional(),
  PROVIDER_CLIENT_SECRET: z.string().trim().min(1, "must not be blank").optional(),
  OIDC_ISSUER: protectedUrl.optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_AUDIENCE: z.string().optional(),
  OIDC_SCOPES: z
    .string()
    .regex(/(^| )openid( |$)/, "must be a list with spaces between that includes openid")
    .default("openid profile email offline_access"),
};

/** What a live HTTP server still lacks before anyone can sign in. */
export function unmetSignInNeeds(kind: SignInKind, given: Given): string[] {
  if (kind === "api-key") return [];
  if (kind === "oidc" && IDENTITY_SETTINGS.some((name) => given[name])) {
    return missing(IDENTITY_SETTINGS, given, "in live mode, to sign people in through the identity provider");
  }
  const otherwise = kind === "oidc" ? `; or set ${IDENTITY_SETTINGS.join(", ")} for an identity provider` : "";
  return missing(["PROVIDER_TOKEN_URL"], given, `in live mode, to take client credentials at sign-in${otherwise}`);
}

/** Whether the local user is meant to come from client credentials, complete or not. */
export function namesClient(
  kind: SignInKind,
  given: { PROVIDER_CLIENT_ID?: string; PROVIDER_CLIENT_SECRET?: string },
): boolean {
  return kind !== "api-key" && Boolean(given.PROVIDER_CLIENT_ID || given.PROVIDER_CLIENT_SECRET);
}

/** What the one user of live stdio and `doctor` still lacks. */
export function unmetLocalNeeds(kind: SignInKind, given: Given): string[] {
  if (namesClient(kind, given)) {
    const conflict = given.PROVIDER_TOKEN ? ["PROVIDER_TOKEN: cannot be used with client credentials; unset one"] : [];
    return [...missing(CLIENT_SETTINGS, given, "for client credentials"), ...conflict];
  }
  if (kind === "api-key" || given.PROVIDER_TOKEN) return missing(["PROVIDER_TOKEN"], given, "for stdio");
  return missing(CLIENT_SETTINGS, given, "for stdio, unless PROVIDER_TOKEN holds an access token");
}

function missing(names: string[], given: Given, reason: string): string[] {
  return names.filter((name) => !given[name]).map((name) => `${name}: is required ${reason}`);
}
