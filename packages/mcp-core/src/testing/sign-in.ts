import type { SandboxRole } from "../auth/sandbox-callers.ts";
import { PATHS } from "../oauth/paths.ts";
import { digest, randomSecret } from "../oauth/tokens.ts";

export interface ConsentOptions {
  /** Default: `owner`. */
  user?: SandboxRole;
  /** An API key to type, in place of a demo user. */
  key?: string;
  /** Client credentials to type, on a live server that takes them. */
  client?: { id: string; secret: string };
  /** The boxes to leave ticked. Default: all of them. */
  scopes?: readonly string[];
  readOnly?: boolean;
}

export interface SignedIn {
  accessToken: string;
  refreshToken: string;
  clientId: string;
}

const REDIRECT_URI = "http://127.0.0.1/callback";

/**
 * Signs in to the sandbox server at the origin `url` as a host and a person would, with no browser. Replicas accept
 * the token if they share a Redis and a `PUBLIC_URL`.
 *
 * @example const client = await connect(url, { token: (await signIn(url)).accessToken });
 */
export async function signIn(url: string, options: ConsentOptions = {}): Promise<SignedIn> {
  const metadata = { client_name: "Test host", redirect_uris: [REDIRECT_URI], token_endpoint_auth_method: "none" };
  const { client_id } = await postFor<{ client_id: string }>(url + PATHS.register, JSON.stringify(metadata));
  const code_verifier = randomSecret();
  const request = {
    client_id,
    response_type: "code",
    code_challenge: digest(code_verifier),
    code_challenge_method: "S256",
  };
  const answer = await consent(`${url}${PATHS.authorize}?${new URLSearchParams(request)}`, options);
  const code = answer.searchParams.get("code") ?? "";
  const tokens = await postFor<{ access_token: string; refresh_token: string }>(
    url + PATHS.token,
    new URLSearchParams({ grant_type: "authorization_code", client_id, code, code_verifier }),
  );
  return { accessToken: tokens.access_token, refreshToken: tokens.refresh_token, clientId: client_id };
}

/** Does the person's part for an authorization URL, and gives the address that their browser would be sent back to. */
export async function consent(authorizationUrl: string | URL, options: ConsentOptions = {}): Promise<URL> {
  const { user = "owner", key = "" } = options;
  const server = new URL(authorizationUrl).origin;
  const asked = await fetch(authorizationUrl, { redirect: "manual" });
  const page = await asked.text();
  if (asked.status !== 200) throw new Error(`The consent page answered ${asked.status}: ${problemOn(page)}`);
  const cookie = asked.headers.getSetCookie()[0]?.split(";")[0] ?? "";
  const valuesOf = (name: string): string[] =>
    [...page.matchAll(new RegExp(`name="${name}" value="([^"]*)"`, "g"))].map((match) => match[1] as string);

  async function follow(url: string | URL, body?: URLSearchParams): Promise<URL> {
    const response = await fetch(url, { method: body ? "POST" : "GET", body, headers: { cookie }, redirect: "manual" });
    const text = await response.text();
    if (response.status !== 303) throw new Error(`Sign-in stopped with ${response.status}: ${problemOn(text)}`);
    return new URL(response.headers.get("location") as string);
  }

  const form = new URLSearchParams({ decision: "allow", user, key, access: options.readOnly ? "read" : "full" });
  if (options.client) {
    form.set("decision", "allow-client");
    form.set("client_id", options.client.id);
    form.set("client_secret", options.client.secret);
  }
  form.set("request", valuesOf("request").join());
  for (const scope of options.scopes ?? valuesOf("scope")) form.append("scope", scope);
  const next = await follow(server + PATHS.consent, form);
  if (next.searchParams.has("iss")) return next;
  const callback = await follow(next, new URLSearchParams({ decision: "allow", user }));
  // The callback is addressed to `PUBLIC_URL`, where a test may have nothing listening.
  return follow(server + PATHS.callback + callback.search);
}

function problemOn(page: string): string {
  return /role="alert">([^<]*)/.exec(page)?.[1] ?? page;
}

async function postFor<T>(url: string, body: string | URLSearchParams): Promise<T> {
  const headers = typeof body === "string" ? { "content-type": "application/json" } : undefined;
  const response = await fetch(url, { method: "POST", body, headers });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json() as Promise<T>;
}
