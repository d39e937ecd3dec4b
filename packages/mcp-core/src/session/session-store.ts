import { randomUUID } from "node:crypto";
import type { Cluster, Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import type { Caller } from "../auth/caller.ts";
import { DAY_MS } from "../period/days.ts";
import { type Declaration, NOTHING_DECLARED } from "./declaration.ts";

export const MAX_SESSIONS_PER_USER = 32;
const SESSION_TTL_MS = 30 * DAY_MS;
const REMEMBERED_MS = 5000;
const FORMAT_VERSION = 1;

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
  v: number;
  id: string;
  clientId: string;
  declaration: Declaration;
}

/** One list a user, newest first, which binds sessions to their user and caps them with no index. */
interface SessionLists {
  push(userId: string, entry: string): Promise<unknown>;
  read(userId: string): Promise<string[]>;
  remove(userId: string, entry: string): Promise<unknown>;
}

export function redisSessionStore(redis: Redis | Cluster, keyPrefix: string): SessionStore {
  const key = (userId: string): string => `${keyPrefix}sessions:${userId}`;
  return sessionStore({
    async push(userId, entry) {
      const replies = await redis
        .multi()
        .lpush(key(userId), entry)
        .ltrim(key(userId), 0, MAX_SESSIONS_PER_USER - 1)
        .pexpire(key(userId), SESSION_TTL_MS)
        .exec();
      for (const [error] of replies ?? []) if (error) throw error;
    },
    read: (userId) => redis.lrange(key(userId), 0, -1),
    remove: (userId, entry) => redis.lrem(key(userId), 1, entry),
  });
}

export function memorySessionStore(): SessionStore {
  const lists = new LRUCache<string, string[]>({ max: 1000, ttl: SESSION_TTL_MS });
  const read = (userId: string): string[] => lists.get(userId) ?? [];
  return sessionStore({
    push: async (userId, entry) => lists.set(userId, [entry, ...read(userId)].slice(0, MAX_SESSIONS_PER_USER)),
    read: async (userId) => read(userId),
    remove: async (userId, entry) =>
      lists.set(
        userId,
        read(userId).filter((other) => other !== entry),
      ),
  });
}

function sessionStore(lists: SessionLists): SessionStore {
  const parse = (entry: string): Session => JSON.parse(entry);
  // A session's declaration never changes. Only its ending can be missed, and an ended session is served anyway.
  const recent = new LRUCache<string, Declaration>({ max: 10_000, ttl: REMEMBERED_MS });
  const recentKey = (userId: string, id: string): string => `${id} ${userId}`;
  return {
    async open({ userId, clientId }, declaration) {
      const session: Session = { v: FORMAT_VERSION, id: randomUUID(), clientId, declaration };
      await lists.push(userId, JSON.stringify(session));
      return session.id;
    },
    async find({ userId, clientId }, id) {
      const known = recent.get(recentKey(userId, id));
      if (known) return known;
      let latest: Session | undefined;
      for (const entry of await lists.read(userId)) {
        const session = parse(entry);
        if (session.v !== FORMAT_VERSION) continue;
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
      const entry = (await lists.read(userId)).find((candidate) => parse(candidate).id === id);
      if (entry) await lists.remove(userId, entry);
    },
  };
}
