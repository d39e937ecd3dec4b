import { hkdfSync } from "node:crypto";
import type { SignInRuntime } from "./sign-in-needs.ts";

const FORMAT_VERSION = 1;

/** Encrypts values for Redis or for a browser to carry. A value opens only for the purpose that it was sealed for. */
export interface Sealer {
  seal(purpose: string, value: unknown, lifeMs?: number): Promise<string>;
  /** Gives `undefined` for text that is altered, expired, or sealed under a secret that this server no longer has. */
  open<T>(purpose: string, sealed: string): Promise<T | undefined>;
}

export function createSealer({ secrets, keyPrefix }: Pick<SignInRuntime, "secrets" | "keyPrefix">): Sealer {
  const keyOf = (secret: string): Uint8Array =>
    new Uint8Array(hkdfSync("sha256", secret, keyPrefix, `sign-in ${FORMAT_VERSION}`, 32));
  const keys = secrets.map(keyOf) as [Uint8Array, ...Uint8Array[]];
  return {
    async seal(purpose, value, lifeMs) {
      const { EncryptJWT } = await import("jose/jwt/encrypt");
      const exp = lifeMs && Math.floor((Date.now() + lifeMs) / 1000);
      return new EncryptJWT({ aud: purpose, exp, value })
        .setProtectedHeader({ alg: "dir", enc: "A256GCM" })
        .encrypt(keys[0]);
    },
    async open<T>(purpose: string, sealed: string) {
      const { jwtDecrypt } = await import("jose/jwt/decrypt");
      for (const key of keys) {
        const options = { audience: purpose, keyManagementAlgorithms: ["dir"] };
        const opened = await jwtDecrypt<{ value: T }>(sealed, key, options).catch(() => undefined);
        if (opened) return opened.payload.value;
      }
      return undefined;
    },
  };
}
