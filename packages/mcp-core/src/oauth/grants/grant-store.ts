import { DAY_MS } from "@fintech-mcp/ledger";
import { LRUCache } from "lru-cache";
import { oncePer } from "../../process/once.ts";
import { type AtomicRecords, atomicRecords } from "../../store/atomic-records.ts";
import { createRecords } from "../../store/records.ts";
import { createSealer } from "../sealer.ts";
import type { SignInRuntime } from "../sign-in-needs.ts";
import { digest, formatToken, randomId, randomSecret } from "../tokens.ts";
import { CODE_LIFE_MS, type Credential, type Grant, IDLE_LIFE_MS, isRenewable } from "./grant.ts";

export const MAX_GRANTS_PER_USER = 200;
const INDEX_LIFE_MS = 365 * DAY_MS;
const FORMAT_VERSION = 1;
/** A durable Redis syncs each write to disk, so a replica notes a grant's use only this often. */
const USE_PRECISION_MS = 60_000;
/** Keeps that write from queueing ahead of the request's own commands. */
const USE_DELAY_MS = 1000;

type EndReason =
  | "client_request"
  | "code_reused"
  | "refresh_token_reused"
  | "provider_refused"
  | "too_many_grants"
  | "approver_request";

interface NewGrant extends Pick<Grant, "issuer" | "userId" | "client" | "scopes" | "readOnly"> {
  credential: Credential;
  challenge: string;
  redirectUri: string | undefined;
}

export interface GrantStore extends AtomicRecords<Grant> {
  /** Returns the authorization code. */
  create(grant: NewGrant): Promise<string>;
  end(id: string, reason: EndReason): Promise<void>;
  /** Newest first. Some may have ended. */
  idsOf(userId: string): Promise<string[]>;
  /** Makes no request wait, and never throws. */
  noteUse(id: string): void;
  lastUse(id: string): Promise<number | undefined>;
  /** Is told of each grant that this process ends. */
  onEnd(listener: (id: string) => void): void;
  sealCredential(id: string, credential: Credential): Promise<string>;
  /** Gives `undefined` once the secret that sealed it has been retired. */
  openCredential(id: string, grant: Grant): Promise<Credential | undefined>;
}

/** One for each runtime, so that all of a process hears of a revocation at once, and in the sandbox shares a memory. */
export const grantsOf: (runtime: SignInRuntime) => GrantStore = oncePer(createGrantStore);

/** For a link that was made for a caller, which stops working with their grant if they had one. */
export async function hasGrantEnded(runtime: SignInRuntime, grantId: string | undefined): Promise<boolean> {
  return grantId !== undefined && !(await grantsOf(runtime).get(grantId));
}

function createGrantStore(runtime: SignInRuntime): GrantStore {
  const uses = createRecords(runtime)<{ at: number }>("grant-use", FORMAT_VERSION);
  const noted = new LRUCache<string, true>({ max: 10_000, ttl: USE_PRECISION_MS });
  const grants = atomicRecords<Grant>(runtime, "grant", FORMAT_VERSION);
  const indexes = atomicRecords<{ ids: string[]; expiresAt: number }>(runtime, "grants-of", FORMAT_VERSION);
  const sealer = createSealer(runtime);
  const listeners: ((id: string) => void)[] = [];
  // Another deployment of the same app may share this Redis. A command with no PUBLIC_URL has only the seal to go by.
  const issuer = runtime.publicUrl ?? runtime.settings.PUBLIC_URL;
  const ours = (grant?: Grant): Grant | undefined => (!issuer || grant?.issuer === issuer ? grant : undefined);

  /** At the limit, the grant nearest its expiry makes room: an unredeemed code, or else the one longest unused. */
  async function index(userId: string, id: string): Promise<void> {
    const surplus = await indexes.update(userId, async (current) => {
      let kept = current?.ids ?? [];
      if (kept.length >= MAX_GRANTS_PER_USER) {
        const dated = await Promise.all(
          kept.map(async (id) => ({ id, until: (await grants.get(id))?.expiresAt ?? 0 })),
        );
        kept = dated
          .filter(({ until }) => until > 0)
          .sort((a, b) => b.until - a.until)
          .map(({ id }) => id);
      }
      const ids = [id, ...kept];
      const result = ids.splice(MAX_GRANTS_PER_USER);
      return { result, write: { ids, expiresAt: Date.now() + INDEX_LIFE_MS } };
    });
    for (const old of surplus) await store.end(old, "too_many_grants");
  }

  const store: GrantStore = {
    get: async (id) => ours(await grants.get(id)),
    update: (id, step) => grants.update(id, (grant) => step(ours(grant))),
    async create({ credential, challenge, redirectUri, ...access }) {
      const id = randomId();
      const code = formatToken("code", id, randomSecret());
      const write: Grant = {
        ...access,
        sealedCredential: await store.sealCredential(id, credential),
        endsAt: isRenewable(credential) ? undefined : credential.expiresAt,
        code: { hash: digest(code), challenge, redirectUri },
        generations: [],
        expiresAt: Date.now() + CODE_LIFE_MS,
      };
      await grants.update(id, () => ({ result: undefined, write }));
      await index(access.userId, id);
      const { userId, client, scopes, readOnly } = access;
      const details = { clientName: client.name, scopes, readOnly };
      const entry = { userId, clientId: client.label, subject: id, details };
      runtime.audit({ action: "sign_in", outcome: "granted", keep: "access", ...entry });
      return code;
    },
    async end(id, reason) {
      const grant = await store.update(id, (result) => ({ result, write: result && null }));
      for (const listener of listeners) listener(id);
      if (!grant) return;
      const entry = { userId: grant.userId, clientId: grant.client.label, subject: id };
      runtime.audit({ action: "sign_in.revoke", outcome: reason, keep: "access", ...entry });
    },
    idsOf: async (userId) => (await indexes.get(userId))?.ids ?? [],
    noteUse(id) {
      if (noted.has(id)) return;
      noted.set(id, true);
      const at = Date.now();
      setTimeout(() => uses.set(id, { at }, IDLE_LIFE_MS).catch(() => noted.delete(id)), USE_DELAY_MS).unref();
    },
    lastUse: async (id) => (await uses.get(id))?.at,
    onEnd: (listener) => void listeners.push(listener),
    sealCredential: (id, credential) => sealer.seal(`grant ${id}`, credential),
    openCredential: (id, grant) => sealer.open(`grant ${id}`, grant.sealedCredential),
  };
  return store;
}
