import { hash } from "node:crypto";
import type { SeededRandom } from "@fintech-mcp/mcp-core/simulator";
import { badHeader, badText, spoil } from "./bad-values.ts";
import type { Probe, Prober, Reply } from "./probe.ts";

type Fields = Record<string, unknown>;

const REDIRECT_URI = "http://127.0.0.1/callback";
const VERIFIER = "v".repeat(43);
const FORM = { "content-type": "application/x-www-form-urlencoded" };
const READ_HEADERS = ["content-type", "authorization", "cookie", "origin", "sec-fetch-site"];
const STEPS = 8;

function encode(fields: unknown): string {
  const text = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
  // An array becomes a repeated parameter.
  const pairs = Object.entries(typeof fields === "object" ? (fields ?? {}) : {}).flatMap(([name, value]) =>
    [value].flat().map((item): [string, string] => [name, text(item)]),
  );
  return new URLSearchParams(pairs.slice(0, 200)).toString();
}

/**
 * Goes through sign-in from registration to revocation and spoils one step, so that the later endpoints meet bad input
 * beside a real code, cookie or token. Returns whether it got as far as tokens.
 */
export async function fuzzSignIn(prober: Prober, random: SeededRandom, providerUrl: string): Promise<boolean> {
  let stepsToSpoil = random.int(0, STEPS);
  let cookie: string | undefined;

  function step(method: "GET" | "POST" | "JSON", path: string, good: Fields): Promise<Reply> {
    const how = stepsToSpoil-- === 0 ? random.pick(["field", "field", "field", "header", "body", "method"]) : undefined;
    const fields = how === "field" ? spoil(random, good) : good;
    const probe: Probe = {
      GET: { method, path: `${path}?${encode(fields)}`, headers: { cookie } },
      POST: { path, headers: { ...FORM, cookie }, body: encode(fields) },
      JSON: { path, headers: { "content-type": "application/json" }, body: JSON.stringify(fields) },
    }[method];
    if (how === "header") {
      const value = random.pick([badHeader(random), `Basic ${Buffer.from(badText(random)).toString("base64")}`]);
      probe.headers = { ...probe.headers, [random.pick(READ_HEADERS)]: value.slice(0, 5000) };
    }
    if (how === "body") probe.body = badText(random);
    if (how === "method") probe.method = random.pick(["GET", "POST", "PUT", "DELETE", "OPTIONS"]);
    return prober.send(probe);
  }
  const jsonOf = ({ status, text }: Reply): Fields => (status < 300 && text.startsWith("{") ? JSON.parse(text) : {});
  const redirectOf = ({ headers }: Reply): URL => new URL(String(headers.location ?? REDIRECT_URI));

  await step("GET", `/.well-known/oauth-${random.pick(["authorization-server", "protected-resource/mcp"])}`, {});
  const { client_id, client_secret } = jsonOf(
    await step("JSON", "/register", {
      client_name: "Fuzz",
      redirect_uris: [REDIRECT_URI, "app://callback"],
      token_endpoint_auth_method: random.pick(["none", "client_secret_post"]),
      grant_types: ["authorization_code", "refresh_token"],
    }),
  );
  if (!client_id) return false;
  const page = await step("GET", "/authorize", {
    client_id,
    response_type: "code",
    redirect_uri: REDIRECT_URI,
    code_challenge: hash("sha256", VERIFIER, "base64url"),
    code_challenge_method: "S256",
    state: "state",
    scope: "offline_access",
    resource: "",
  });
  const request = /name="request" value="([^"]+)"/.exec(page.text)?.[1];
  if (!request) return false;
  cookie = String(page.headers["set-cookie"]).split(";")[0];
  const choices = { decision: "allow", user: "colleague" };
  const scope = [...page.text.matchAll(/name="scope" value="([^"]+)"/g)].map(([, name]) => name);
  let back = redirectOf(await step("POST", "/consent", { ...choices, request, scope, key: "", access: "full" }));
  if (back.origin === new URL(providerUrl).origin) {
    const signedIn = await fetch(back, { method: "POST", body: new URLSearchParams(choices), redirect: "manual" });
    await signedIn.text();
    const { searchParams } = new URL(signedIn.headers.get("location") as string);
    back = redirectOf(await step("GET", "/callback", Object.fromEntries(searchParams)));
  }
  const code = back.searchParams.get("code");
  if (!code) return false;

  const client = { client_id, ...(client_secret !== undefined && { client_secret }) };
  const redeeming = { grant_type: "authorization_code", code, code_verifier: VERIFIER, redirect_uri: REDIRECT_URI };
  const { refresh_token } = jsonOf(await step("POST", "/token", { ...client, ...redeeming }));
  if (!refresh_token) return false;
  await step("POST", "/token", { ...client, grant_type: "refresh_token", refresh_token });
  await step("POST", "/revoke", { ...client, token: refresh_token });
  return true;
}
