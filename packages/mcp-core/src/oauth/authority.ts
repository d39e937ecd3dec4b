import type { KeyAuthenticator } from "../auth/api-keys.ts";
import type { CheckLimit } from "../auth/check-limit.ts";
import type { Network } from "./clients/public-documents.ts";
import type { SignIns } from "./grants/grant-callers.ts";
import type { SignInApp, SignInRuntime } from "./sign-in-needs.ts";

/** What the authorization server's endpoints share with the token check. */
export interface Authority extends SignIns {
  app: SignInApp;
  runtime: SignInRuntime & { publicUrl: string };
  /** The check of a key that comes as a bearer token, so that its user is the same either way. */
  authenticateKey: KeyAuthenticator;
  checkLimit: CheckLimit;
  network: Network | undefined;
}
