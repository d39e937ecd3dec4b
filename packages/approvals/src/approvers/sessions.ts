import { digest } from "@fintech-mcp/mcp-core/pages";
import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Engine } from "../engine.ts";
import { type Directory, newToken, type StoredApprover } from "./directory.ts";

const SESSION_LIFE_MS = 8 * 3_600_000;
const MAX_SESSIONS = 10;

/** A session lets an approver look, decline, revoke and stop. It approves nothing. */
export interface Sessions {
  begin(c: Context, approver: StoredApprover): Promise<void>;
  approverOf(c: Context): Promise<StoredApprover | undefined>;
  end(c: Context, approver: StoredApprover): Promise<void>;
}

export function openSessions({ app, origin }: Engine, directory: Directory): Sessions {
  // Cookies ignore ports, so servers on one machine need names of their own.
  const name = `${app.name}-approver`;
  const prefix = origin.startsWith("https:") ? "host" : undefined;
  // Lax, so that a link in a chat opens signed in. No GET changes anything.
  const attributes = { prefix, path: "/", httpOnly: true, sameSite: "Lax" } as const;
  return {
    async begin(c, { id }) {
      const token = newToken(id);
      await directory.change(id, (approver, now) => ({
        ...approver,
        sessions: [...approver.sessions, { hash: digest(token), until: now + SESSION_LIFE_MS }].slice(-MAX_SESSIONS),
      }));
      setCookie(c, name, token, { ...attributes, maxAge: SESSION_LIFE_MS / 1000 });
    },
    async approverOf(c) {
      const token = getCookie(c, name, prefix);
      return token ? directory.holderOf(token, ({ sessions }) => sessions) : undefined;
    },
    async end(c, { id }) {
      const ended = digest(getCookie(c, name, prefix) ?? "");
      await directory.change(id, (approver) => ({
        ...approver,
        sessions: approver.sessions.filter(({ hash }) => hash !== ended),
      }));
      deleteCookie(c, name, attributes);
    },
  };
}
