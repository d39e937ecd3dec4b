import type { App } from "../app/define-app.ts";
import type { Runtime } from "../app/runtime.ts";
import type { Authenticator } from "../auth/caller.ts";
import type { Network } from "./clients/public-documents.ts";
import type { SignIns } from "./grants/grant-callers.ts";

/** What the authorization server's endpoints share with the token check. */
export interface Authority extends SignIns {
  app: App;
  runtime: Runtime & { publicUrl: string };
  /** The check of a key that comes as a bearer token, so that its user is the same either way. */
  authenticateKey: Authenticator;
  network: Network | undefined;
}
