import { keyedFingerprint } from "@fintech-mcp/draft-gate/store";
import type { Destination, Payee } from "../provider/beneficiaries.ts";
import { maskDestination, paidAccount } from "../provider/destinations.ts";
import type { PayeeChange } from "./payee-changes.ts";

export interface NameCheck {
  status: string;
  /** 0 for a status that Sokin already had when the account was first seen. */
  at: number;
}

/** What this server knows of one destination. It holds no whole account number. */
export interface KnownDestination {
  currency: string;
  rail: string;
  /** A keyed hash. */
  account: string;
  masked: string;
  /** When the account was found to be new to the payee. One that it had when first seen has none. */
  changedAt?: number;
  /** As Sokin last gave it, which may be the verdict on an older account. */
  sokinStatus?: string;
  /** The latest verdict on this very account. */
  check?: NameCheck;
}

export interface DestinationHistory {
  /** Tells which secret the hashes are under. */
  keyId: string;
  /** In the order of the payee's own. */
  destinations: KnownDestination[];
  /** The id of the last unwatched change that was taken in. */
  adopted?: string;
}

export const isMismatch = (status: string | null | undefined): boolean =>
  status === "no_match" || status === "close_match";
/** A check that could not be run is no verdict, so it never clears a mismatch. */
export const isVerdict = (status: string | null | undefined): status is string =>
  status === "matched" || isMismatch(status);

const keyIdOf = (secret: string): string => keyedFingerprint(secret, "payee destinations").slice(0, 8);
const hashOf = (secret: string, destination: Destination): string => keyedFingerprint(secret, paidAccount(destination));

/** The history once `payee` has been read. The first sight of a payee is no change. */
export function afterReading(
  history: DestinationHistory | undefined,
  payee: Payee,
  secrets: readonly [string, ...string[]],
  now: number,
): DestinationHistory {
  const keyIds = secrets.map(keyIdOf);
  const secret = history && secrets[keyIds.indexOf(history.keyId)];
  const before = history?.destinations ?? [];

  function follow(destination: Destination): KnownDestination {
    const { currencyCode: currency, paymentRail: rail } = destination;
    const status = destination.validationStatus ?? undefined;
    const masked = maskDestination(destination);
    const isOnRoute = (each: KnownDestination): boolean => each.currency === currency && each.rail === rail;
    // Once the secret of the hashes is gone, the masks are all that is left to compare.
    const hash = secret && hashOf(secret, destination);
    const sameAccount = before.filter((each) => (hash ? each.account === hash : each.masked === masked));
    const kept = sameAccount.find(isOnRoute);
    const known = kept ?? sameAccount[0];
    const replaced = kept ? undefined : before.find(isOnRoute);

    // Sokin leaves the old account's status on the one that replaces it.
    const isNews = kept
      ? status !== kept.sokinStatus
      : !replaced || (isMismatch(status) && status !== replaced.sokinStatus);
    return {
      currency,
      rail,
      account: hash && secret === secrets[0] ? hash : hashOf(secrets[0], destination),
      masked,
      changedAt: known || !history ? known?.changedAt : now,
      sokinStatus: status,
      check: isNews && isVerdict(status) ? { status, at: kept || replaced ? now : 0 } : known?.check,
    };
  }
  return { keyId: keyIds[0] as string, destinations: payee.destinations.map(follow), adopted: history?.adopted };
}

/**
 * Takes in an update by a release that kept no history. Its record names no destination, so all of them count as
 * changed. It does not mark an added one either, so any update of a payee that has several may have been that.
 */
export function afterUnwatchedChange(
  history: DestinationHistory,
  change: (PayeeChange & { replacedAccount: boolean }) | undefined,
): DestinationHistory {
  if (!change || change.id === history.adopted) return history;
  if (!change.replacedAccount && history.destinations.length < 2) return history;
  const at = Date.parse(change.at);
  const destinations = history.destinations.map((each) => ({
    ...each,
    changedAt: Math.max(at, each.changedAt ?? 0),
    check: change.statusIsStale && each.check && each.check.at < at ? undefined : each.check,
  }));
  return { ...history, destinations, adopted: change.id };
}

/** `checks` are those made through this server, by the position of their destination. */
export function afterChecks(history: DestinationHistory, checks: (NameCheck | undefined)[]): DestinationHistory {
  const destinations = history.destinations.map((each, index) => {
    const check = checks[index];
    return check && check.at > (each.check?.at ?? 0) ? { ...each, check } : each;
  });
  return { ...history, destinations };
}
