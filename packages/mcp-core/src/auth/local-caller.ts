import { z } from "zod";
import type { App } from "../app/define-app.ts";
import type { Runtime } from "../app/runtime.ts";
import { defaultScopes } from "../app/settings.ts";
import type { Caller } from "./caller.ts";
import { sandboxCaller } from "./sandbox-callers.ts";
import { userIdOf } from "./user-ids.ts";

const subjectSchema = z.object({ iss: z.string().min(1), sub: z.string().min(1) });

/** The one user of stdio and `doctor`: the demo owner in the sandbox, else whoever `PROVIDER_TOKEN` belongs to. */
export function localCaller(app: App, { mode, settings }: Runtime): Caller {
  const access = { clientId: "stdio", scopes: new Set(settings.SCOPES ?? defaultScopes(app)), readOnly: false };
  if (mode === "sandbox") return { ...sandboxCaller(app, "owner"), ...access };
  const token = settings.PROVIDER_TOKEN as string;
  const subject = app.signIn.kind === "oidc" ? subjectOf(token) : undefined;
  const userId = subject ? userIdOf("local", subject.iss, subject.sub) : userIdOf("key", token);
  return { userId, credential: async () => token, ...access };
}

/**
 * Whom a JWT names, which outlasts the token. The signature is left to the provider, which checks it on every call.
 * A forged name reaches no user of the HTTP server, whose ids are of another kind, and whoever runs this process holds
 * the Redis address and the secret anyway.
 */
function subjectOf(token: string): z.output<typeof subjectSchema> | undefined {
  try {
    return subjectSchema.parse(JSON.parse(Buffer.from(token.split(".")[1] ?? "", "base64url").toString()));
  } catch {
    return undefined;
  }
}
