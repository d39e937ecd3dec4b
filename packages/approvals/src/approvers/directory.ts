import type { RecordType, Transaction } from "@fintech-mcp/draft-gate/store";
import { digest, randomId, randomSecret } from "@fintech-mcp/mcp-core/pages";
import type { Approver } from "../desk.ts";
import type { Engine } from "../engine.ts";
import { ANY_CUSTOMER } from "../policy/policy-file.ts";

export const INVITATION_HOURS = 24;
const ID_LENGTH = 22;

export interface Passkey {
  id: string;
  /** COSE, in base64url. */
  publicKey: string;
  counter: number;
}

/** The hash of a secret, and until when it counts. */
export interface Dated {
  hash: string;
  until: number;
}

/** All that lets one person in. Deleting it ends their invitation, passkeys and sessions in one step. */
export interface StoredApprover extends Approver {
  invitedAt: number;
  invitation?: Dated;
  passkeys: Passkey[];
  sessions: Dated[];
  /** Challenges that were signed and have not yet expired. */
  spent: Dated[];
}

export interface Directory {
  /** Gives the token of the one-time link. */
  invite(person: Omit<Approver, "id">): Promise<{ id: string; token: string }>;
  list(): Promise<StoredApprover[]>;
  remove(id: string): Promise<StoredApprover | undefined>;
  get(id: string): Promise<StoredApprover | undefined>;
  /** The approver for whom `token` is one of the unexpired secrets that `among` picks. */
  holderOf(token: string, among: (approver: StoredApprover) => Dated[]): Promise<StoredApprover | undefined>;
  /** One atomic step. Gives `undefined`, and stores nothing, if the approver is gone or `step` gives that. */
  change(
    id: string,
    step: (approver: StoredApprover, now: number) => StoredApprover | undefined,
  ): Promise<StoredApprover | undefined>;
  /** The sandbox's approver, whom anybody may be. */
  demo: StoredApprover | undefined;
}

const APPROVER: RecordType<StoredApprover> = { name: "approver", version: 1 };
const IDS: RecordType<string[]> = { name: "approvers", version: 1 };
const DEMO_ID = "demo".padEnd(ID_LENGTH, "0");

/** A token names its approver, so checking one takes a single read. The name alone grants nothing. */
export const newToken = (id: string): string => id + randomSecret();

export const isAmong = (secrets: Dated[], token: string, now: number): boolean =>
  secrets.some(({ hash, until }) => hash === digest(token) && until > now);

export const invitationOf = ({ invitation }: StoredApprover): Dated[] => (invitation ? [invitation] : []);

export function openDirectory({ gate, runtime, options }: Engine): Directory {
  const blank = { invitedAt: 0, passkeys: [], sessions: [], spent: [] };
  const named = runtime.mode === "sandbox" ? (runtime.settings.DEMO_APPROVER?.match(/[^\s,]+/g) ?? []) : [];
  // One setting may serve several servers, and each has either named customers or the one unnamed.
  const customers = named.filter((customer) => (customer === ANY_CUSTOMER) === !options.customersOf);
  const demo = customers.length > 0 ? { ...blank, id: DEMO_ID, name: "Demo approver", customers } : undefined;

  function read(tx: Transaction, id: string): StoredApprover | undefined {
    const stored = tx.get(APPROVER, id);
    return id === DEMO_ID ? demo && { ...demo, ...stored, customers: demo.customers } : stored;
  }
  const idsIn = (tx: Transaction): string[] => tx.get(IDS, "all") ?? [];

  return {
    demo,
    async invite(person) {
      // It is typed as an argument, where a leading hyphen would make it an option.
      const id = `a${randomId().slice(1)}`;
      const token = newToken(id);
      await gate.inspect(({ tx }) => {
        const invitation = { hash: digest(token), until: tx.now + INVITATION_HOURS * 3_600_000 };
        tx.put(APPROVER, id, { ...blank, ...person, id, invitedAt: tx.now, invitation });
        tx.put(IDS, "all", [...idsIn(tx), id]);
      });
      return { id, token };
    },
    list: () => gate.inspect(({ tx }) => idsIn(tx).flatMap((id) => read(tx, id) ?? [])),
    remove: (id) =>
      gate.inspect(({ tx }) => {
        const [approver, ids] = [tx.get(APPROVER, id), idsIn(tx)];
        if (!approver) return undefined;
        tx.requireReplication();
        tx.delete(APPROVER, id);
        tx.put(
          IDS,
          "all",
          ids.filter((other) => other !== id),
        );
        return approver;
      }),
    get: async (id) => (id.length === ID_LENGTH ? gate.inspect(({ tx }) => read(tx, id)) : undefined),
    holderOf: (token, among) =>
      gate.inspect(({ tx }) => {
        const approver = read(tx, token.slice(0, ID_LENGTH));
        return approver && isAmong(among(approver), token, tx.now) ? approver : undefined;
      }),
    change: (id, step) =>
      gate.inspect(({ tx }) => {
        const approver = read(tx, id);
        const changed = approver && step(approver, tx.now);
        if (!changed) return undefined;
        // A failover must not bring back a spent invitation, challenge or session.
        tx.requireReplication();
        tx.put(APPROVER, id, changed);
        return changed;
      }),
  };
}
