import { z } from "zod";
import type { Caller } from "../auth/caller.ts";
import { sandboxCaller } from "../auth/sandbox-callers.ts";
import { defaultScopes } from "../auth/scopes.ts";
import { userIdOf } from "../auth/user-ids.ts";
import { onceAtATime } from "../process/once.ts";
import { parseJson } from "../process/parse-json.ts";
import type { CredentialSource } from "../provider/provider.ts";
import type { ClientCredentials, Credential } from "./grants/grant.ts";
import { type Renew, renewingSource } from "./grants/renewal.ts";
import { namesClient } from "./settings.ts";
import type { SignInApp, SignInRuntime } from "./sign-in-needs.ts";

const subjectSchema = z.object({ iss: z.string().min(1), sub: z.string().min(1) });

/** The one user of stdio and `doctor`: the demo owner in the sandbox, else whoever the settings name. */
export function localCaller(
  app: SignInApp,
  runtime: SignInRuntime & { settings: { SCOPES?: string[]; PROVIDER_TOKEN?: string } },
): Caller {
  const { mode, settings } = runtime;
  const access = { clientId: "stdio", scopes: new Set(settings.SCOPES ?? defaultScopes(app)), readOnly: false };
  if (mode === "sandbox") return { ...sandboxCaller(app, "owner"), ...access };
  if (namesClient(app.signIn.kind, settings)) {
    const client = { id: settings.PROVIDER_CLIENT_ID as string, secret: settings.PROVIDER_CLIENT_SECRET as string };
    const credential = clientTokens(app.provider.name, runtime, client);
    return { userId: userIdOf("client", client.id), credential, isMachine: true, ...access };
  }
  const token = settings.PROVIDER_TOKEN as string;
  const subject = app.signIn.kind === "api-key" ? undefined : subjectOf(token);
  const userId = subject ? userIdOf("local", subject.iss, subject.sub) : userIdOf("key", token);
  const remedy =
    "PROVIDER_TOKEN is wrong, has expired or was withdrawn. Replace it in this server's settings, and restart.";
  return { userId, credential: Object.assign(async () => token, { remedy }), ...access };
}

/** Tokens that live in this process alone. The first is asked for by the first call, so a handshake waits for nothing. */
function clientTokens(provider: string, runtime: SignInRuntime, client: ClientCredentials): CredentialSource {
  const asking = onceAtATime<Credential | undefined>();
  const renew: Renew = () =>
    asking(client.id, async () => (await import("./client-credentials.ts")).requestToken(runtime, client));
  const remedyWhenEnded = `${provider} refuses PROVIDER_CLIENT_ID and PROVIDER_CLIENT_SECRET: the secret is wrong or was withdrawn. Correct them in this server's settings, and restart.`;
  return renewingSource({ token: "", expiresAt: 0, client }, { renew, log: runtime.log, provider, remedyWhenEnded });
}

/**
 * Whom a JWT names, which outlasts the token. The signature is left to the provider, which checks it on every call.
 * A forged name reaches no user of the HTTP server, whose ids are of another kind, and whoever runs this process holds
 * the Redis address and the secret anyway.
 */
function subjectOf(token: string): z.output<typeof subjectSchema> | undefined {
  return subjectSchema.safeParse(parseJson(Buffer.from(token.split(".")[1] ?? "", "base64url").toString())).data;
}
