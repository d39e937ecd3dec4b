import { randomUUID } from "node:crypto";
import { decodeRecord, encodeRecord, type KeyStore, type RecordType } from "@fintech-mcp/draft-gate/store";
import { DAY_MS } from "@fintech-mcp/ledger";
import { LRUCache } from "lru-cache";
import type { Caller } from "../auth/caller.ts";
import { type Declaration, NOTHING_DECLARED } from "./declaration.ts";

export const MAX_SESSIONS_PER_USER = 32;
const SESSION_TTL_MS = 30 * DAY_MS;
const REMEMBERED_MS = 5000;
const SESSION: RecordType<Session> = { name: "session", version: 1 };

type Owner = Pick<Caller, "userId" | "clientId">;

/** Remembers what each client declared at `initialize`. Nothing else belongs to a session. */
export interface SessionStore {
  /** Returns the new session's id. */
  open(owner: Owner, declaration: Declaration): Promise<string>;
  /** Hosts lose and mix up ids, so a stale or foreign one gets the latest declaration by the same user and client. */
  find(owner: Owner, id: string): Promise<Declaration>;
  end(owner: Owner, id: string): Promise<void>;
}

interface Session {
  id: string;
  clientId: string;
  declaration: Declaration;
}

/** A session that a newer release opened is passed over, as a lost one is. */
function readable(entry: string): Session | undefined {
  try {
    return decodeRecord(SESSION, entry, "listed");
  } catch {
    return undefined;
  }
}

/** Keeps one list a user, newest first, which binds sessions to their user and caps them with no index. */
export function createSessionStore(store: KeyStore): SessionStore {
  const keyOf = (userId: string): string => `sessions:${userId}`;
  // A session's declaration never changes. Only its ending can be missed, and an ended session is served anyway.
  const recent = new LRUCache<string, Declaration>({ max: 10_000, ttl: REMEMBERED_MS });
  const recentKey = (userId: string, id: string): string => `${id} ${userId}`;
  return {
    async open({ userId, clientId }, declaration) {
      const session = { id: randomUUID(), clientId, declaration };
      await store.push(keyOf(userId), encodeRecord(SESSION, session, "listed"), MAX_SESSIONS_PER_USER, SESSION_TTL_MS);
      return session.id;
    },
    async find({ userId, clientId }, id) {
      const known = recent.get(recentKey(userId, id));
      if (known) return known;
      let latest: Session | undefined;
      for (const entry of await store.list(keyOf(userId))) {
        const session = readable(entry);
        if (!session) continue;
        if (session.id === id) {
          recent.set(recentKey(userId, id), session.declaration);
          return session.declaration;
        }
        if (session.clientId === clientId) latest ??= session;
      }
      return latest?.declaration ?? NOTHING_DECLARED;
    },
    async end({ userId }, id) {
      recent.delete(recentKey(userId, id));
      const entry = (await store.list(keyOf(userId))).find((candidate) => readable(candidate)?.id === id);
      if (entry) await store.unlist(keyOf(userId), entry);
    },
  };
}
