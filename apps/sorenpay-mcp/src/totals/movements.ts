import type { Entry } from "@fintech-mcp/ledger";
import { fromMinorUnits, type Money, magnitude, readMoney, type Treatment, toDecimal } from "@fintech-mcp/money";
import { createdAt, dayOf, type LedgerEntry } from "../provider/ledger.ts";
import { roleOf, type SourceRole } from "../provider/sources.ts";

// SorenPay does not publish the values of `state` and `kind`. One that is not listed is totalled apart, as unknown.
const UNSETTLED_STATES = new Map<string, Treatment>([
  ["pending", "pending"],
  ["failed", "rejected"],
  ["reversed", "reversal"],
]);
const POSTED_KINDS = new Map<string, Treatment>([
  ["card_settlement", "counted"],
  ["deposit", "counted"],
  ["fee", "counted"],
  ["withdrawal", "counted"],
  ["conversion", "conversion"],
  ["reversal", "counted"],
]);
const DIRECTIONS = new Map<string, Entry["direction"]>([
  ["credit", "in"],
  ["debit", "out"],
]);

type Legs = readonly LedgerEntry[];

/**
 * What the legs of one transfer did, with each sum of money told once. A conversion has a movement for each currency,
 * and a hold that was released has none. The legs are newest first.
 */
export function movementsOf(all: Legs): Entry[] {
  if (all.length === 1) return transferMovements(all);
  // An entry that is marked as reversed did move money, if a later one brings it back.
  const cameBack = all.some(({ kind, state }) => kind === "reversal" && state === "posted");
  const legs = all.map((leg) => (cameBack && leg.state === "reversed" ? { ...leg, state: "posted" } : leg));
  const standsAlone = ({ state, kind, source }: LedgerEntry): boolean =>
    kind === "fee" ||
    (state !== null && state !== "posted" && state !== "pending") ||
    (kind === "reversal" && roleOf({ source }) === "usd" && withRole(legs, "settlement").length === 0);
  return [
    ...transferMovements(legs.filter((leg) => !standsAlone(leg))),
    ...legs.filter(standsAlone).flatMap((leg) => transferMovements([leg])),
  ];
}

export function unknownMovement(leg: LedgerEntry): Entry {
  return movement(leg, "unknown", BigInt(leg.amountCents), DIRECTIONS.get(leg.direction));
}

/** Whether the legs include a card settlement that went through, which ends any hold on the same transfer. */
export function isSettled(legs: Legs): boolean {
  return withRole(legs, "settlement").some(({ state }) => state === null || state === "posted");
}

/** Whether the legs release more than they hold, so that an older leg is still to come. */
export function awaitsHold(legs: Legs): boolean {
  return !isSettled(legs) && netCents(withRole(legs, "hold")) > 0n;
}

export function withRole(legs: Legs, role: SourceRole): Legs {
  return legs.filter((leg) => roleOf(leg) === role);
}

function transferMovements(legs: Legs): Entry[] {
  const known = legs.filter(isReadable);
  const [settlements, holds] = [withRole(known, "settlement"), withRole(known, "hold")];
  const accounts = [withRole(known, "usd"), withRole(known, "stablecoin")].filter((account) => account.length > 0);
  if (settlements.length === 0 && holds.length === 0) {
    // An account's leg could be income, spending or a conversion, depending on the leg that cannot be read.
    return known.length < legs.length ? legs.map(unknownMovement) : accountMovements(accounts);
  }
  const card = settlements.length > 0 ? settlementMovements(settlements, accounts) : holdMovements(holds, accounts);
  return [...card, ...legs.filter((leg) => !isReadable(leg)).map(unknownMovement)];
}

/** The settlement gives the amount and the date. An account's leg beside it is the same money, and names its currency. */
function settlementMovements(settlements: Legs, accounts: Legs[]): Entry[] {
  const leg = settlements[0] as LedgerEntry;
  const net = netCents(settlements);
  const paying = accounts.filter((account) => netCents(account) < 0n);
  if (paying.length < 2 || net === 0n) {
    // Credits beside a debit to an account are that debit's other side. Any other credit is a refund.
    const mirrored = net > 0n && paying.length > 0;
    // Each settlement keeps its own day and id, so that a later refund changes no earlier statement.
    return settlements.map((each) => {
      const refund = (each.direction === "credit") !== mirrored;
      const currency = currencyOf(paying.length > 0 ? paying : accounts);
      return {
        ...movement(each, "counted", BigInt(each.amountCents), refund ? "in" : "out", currency),
        reverses: refund,
      };
    });
  }
  const spent = magnitude(net);
  // Both accounts paid. Their shares are believed only if they add up to the settlement.
  if (netCents(paying.flat()) !== -spent) return [movement(leg, "unknown", spent, "out")];
  return paying.map((account) => movement(leg, "counted", -netCents(account), "out", currencyOf([account])));
}

function holdMovements(holds: Legs, accounts: Legs[]): Entry[] {
  const net = netCents(holds);
  // A credit is a release, unless it is the other side of a debit to an account.
  const held = net < 0n || (net > 0n && netCents(accounts.flat()) < 0n);
  return held ? [movement(holds.at(-1) as LedgerEntry, "pending", magnitude(net), "out", currencyOf(accounts))] : [];
}

function accountMovements(accounts: Legs[]): Entry[] {
  const nets = accounts.map(netCents);
  const converts = nets.some((net) => net > 0n) && nets.some((net) => net < 0n);
  return accounts.flatMap((account, index) =>
    nets[index] === 0n && account.length > 1
      ? account.map((leg) => netMovement([leg], "own_transfer"))
      : [netMovement(account, converts ? "conversion" : "counted")],
  );
}

function netMovement(legs: Legs, treatment: Treatment): Entry {
  const leg = legs[0] as LedgerEntry;
  const net = netCents(legs);
  return movement(leg, treatment, magnitude(net), net === 0n ? DIRECTIONS.get(leg.direction) : net > 0n ? "in" : "out");
}

function movement(
  leg: LedgerEntry,
  inferred: Treatment,
  cents: bigint,
  direction: Entry["direction"],
  currency = currencyOf([[leg]]),
): Entry {
  return {
    id: leg.id,
    account: currency,
    date: dayOf(leg),
    bookedAt: createdAt(leg),
    amount: amountOf(cents, currency),
    direction,
    treatment: treatmentOf(leg, inferred),
    reverses: leg.kind === "reversal",
    fee: leg.kind === "fee",
    type: leg.kind ?? leg.source,
    counterparty: leg.reference,
    reference: leg.transferGroup,
    card: leg.cardId ?? undefined,
  };
}

export function amountOf(cents: bigint, currency: string): Money {
  const dollars = fromMinorUnits(cents, "USD");
  return currency === "USD" ? dollars : readMoney(toDecimal(dollars), currency);
}

/** A `state` or `kind`, where SorenPay gives one, can keep out of the totals what the sources alone would count. */
function treatmentOf({ state, kind }: LedgerEntry, inferred: Treatment): Treatment {
  if (inferred === "unknown") return inferred;
  if (state !== null && state !== "posted") return UNSETTLED_STATES.get(state) ?? "unknown";
  return inferred === "counted" && kind !== null ? (POSTED_KINDS.get(kind) ?? "unknown") : inferred;
}

/** Stablecoins are valued in cents too. A label of their own keeps them out of the dollar totals. */
function currencyOf(accounts: Legs[]): string {
  const legs = accounts.flat();
  return legs.length > 0 && legs.every((leg) => roleOf(leg) === "stablecoin") ? "USDC" : "USD";
}

function isReadable(leg: LedgerEntry): boolean {
  return roleOf(leg) !== undefined && DIRECTIONS.has(leg.direction) && leg.amountCents >= 0;
}

/** Credits less debits. */
function netCents(legs: Legs): bigint {
  return legs.reduce((net, leg) => net + BigInt(leg.direction === "credit" ? leg.amountCents : -leg.amountCents), 0n);
}
