import { DAY_MS } from "@fintech-mcp/ledger";
import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import type { Authority } from "../authority.ts";
import { refuse } from "../oauth-error.ts";
import { createSealer } from "../sealer.ts";
import { digest, randomSecret } from "../tokens.ts";

export const STEP_LIFE_MS = 15 * 60_000;
/** How long a step that is out of date still says whose sign-in it was, so that the person can start it again. */
const RESTART_LIFE_MS = 30 * DAY_MS;

/**
 * Hands a step of sign-in to the browser to carry, sealed and tied to a cookie. So nothing is stored for a person who
 * has not signed in, any replica can take the next step, and a link or form is useless in another browser.
 */
interface BrowserBinding<T> {
  hand(c: Context, value: T): Promise<string>;
  /** A step that has expired, or began in another browser, is not `isCurrent`, and must lead to no grant. */
  take(c: Context, sealed: string | null | undefined): Promise<{ value: T; isCurrent: boolean }>;
}

export function browserBinding<T>({ app, runtime }: Authority, step: string): BrowserBinding<T> {
  const sealer = createSealer(runtime);
  // Cookies ignore ports, so servers on one machine need names of their own.
  const name = `${app.name}-sign-in`;
  const prefix = runtime.publicUrl.startsWith("https:") ? "host" : undefined;
  const cookieOf = (c: Context): string | undefined => getCookie(c, name, prefix)?.match(/^[\w-]{43}$/)?.[0];
  const purpose = digest(`${step} ${runtime.publicUrl}`);
  return {
    hand(c, value) {
      // Kept if there is one, so that two tabs can sign in at once.
      const cookie = cookieOf(c) ?? randomSecret();
      setCookie(c, name, cookie, { prefix, httpOnly: true, sameSite: "Lax", maxAge: STEP_LIFE_MS / 1000 });
      return sealer.seal(purpose, [value, digest(cookie), Date.now() + STEP_LIFE_MS], RESTART_LIFE_MS);
    },
    async take(c, sealed) {
      const [value, browser, until] =
        (await sealer.open<[T, string, number]>(purpose, sealed ?? "")) ??
        refuse("invalid_request", "This sign-in is incomplete, or has expired");
      return { value, isCurrent: browser === digest(cookieOf(c) ?? "") && until > Date.now() };
    },
  };
}
