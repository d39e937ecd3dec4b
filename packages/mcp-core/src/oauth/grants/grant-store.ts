import { DAY_MS } from "@fintech-mcp/ledger";
import { type AtomicRecords, atomicRecords } from "../../store/atomic-records.ts";
import { createSealer } from "../sealer.ts";
import type { SignInRuntime } from "../sign-in-needs.ts";
import { digest, formatToken, randomId, randomSecret } from "../tokens.ts";
import { CODE_LIFE_MS, type Credential, type Grant, isRenewable } from "./grant.ts";

export const MAX_GRANTS_PER_USER = 200;
const INDEX_LIFE_MS = 365 * DAY_MS;
const FORMAT_VERSION = 1;

type EndReason = "client_request" | "code_reused" | "refresh_token_reused" | "provider_refused" | "too_many_grants";

interface NewGrant extends Pick<Grant, "issuer" | "userId" | "client" | "scopes" | "readOnly"> {
  credential: Credential;
  challenge: string;
  redirectUri: string | undefined;
}

export interface GrantStore extends AtomicRecords<Grant> {
  /** Returns the authorization code. */
  create(grant: NewGrant): Promise<string>;
  end(id: string, reason: EndReason): Promise<void>;
  /** Is told of each grant that this process ends. */
  onEnd(listener: (id: string) => void): void;
  sealCredential(id: string, credential: Credential): Promise<string>;
  /** Gives `undefined` once the secret that sealed it has been retired. */
  openCredential(id: string, grant: Grant): Promise<Credential | undefined>;
}

export function createGrantStore(runtime: SignInRuntime): GrantStore {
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
      runtime.audit({ action: "sign_in", outcome: "granted", userId, clientId: client.label, subject: id, details });
      return code;
    },
    async end(id, reason) {
      const grant = await store.update(id, (result) => ({ result, write: result && null }));
      for (const listener of listeners) listener(id);
      if (!grant) return;
      const { userId, client } = grant;
      runtime.audit({ action: "sign_in.revoke", outcome: reason, userId, clientId: client.label, subject: id });
    },
    onEnd: (listener) => void listeners.push(listener),
    sealCredential: (id, credential) => sealer.seal(`grant ${id}`, credential),
    openCredential: (id, grant) => sealer.open(`grant ${id}`, grant.sealedCredential),
  };
  return store;
}
