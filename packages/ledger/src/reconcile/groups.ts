import { indexBy } from "../index-by.ts";
import { isOfOtherSeries } from "./codes.ts";
import {
  around,
  aroundUnder,
  daysApart,
  type Evidence,
  type Item,
  isRound,
  isStockAmount,
  NEAR_DAYS,
  wordsOf,
} from "./evidence.ts";
import type { Verdicts } from "./verdicts.ts";

/** Every subset of this many candidates is tried. Among more, some would add up by chance. */
const MAX_POOL = 10;
/** Comparisons and subsets for one search. Past it, what is left stays unmatched. */
const MAX_STEPS = 3_000_000;
const FEE_DAYS = 3;

/**
 * Matches one item with several on the other side that add up to it exactly: bills paid as one, a bill paid in parts,
 * or a payment and its fee. By `reference`, at least one of the several must share the one's reference.
 */
export function matchGroups(
  evidence: Evidence,
  verdicts: Verdicts,
  side: Item["side"],
  basis: "reference" | "party",
): void {
  const { isOpen } = verdicts;
  const others = evidence[side === "file" ? "bank" : "file"].filter(isOpen);
  const byParty = indexBy(others, (item) => (item.isCharge ? [] : wordKeys(item)));
  const fees = indexBy(others, ({ isFee, units, keys }) =>
    isFee ? ["", ...keys].map((key) => `${units} ${key}`) : [],
  );
  const twinKey = (item: Item): string => `${item.units} ${wordsOf(item)[0]}`;
  const twinsByParty = indexBy(basis === "party" ? others : [], (item) =>
    item.ofAmount[side].length > 0 ? [twinKey(item)] : [],
  );
  /** By place, what each item was last compared with. One party is found under several keys. */
  const comparedWith = new Int32Array(evidence.file.length + evidence.bank.length).fill(-1);
  let steps = 0;

  /** The party's items that no other reference claims. A start of a word that is too common to search is passed over. */
  function ofParty(one: Item, named: Item[]): Item[] {
    const centre = named[0] ?? one;
    const nearby = aroundUnder(byParty, wordKeys(one), centre, NEAR_DAYS, (other) => {
      steps++;
      if (comparedWith[other.place] === one.place) return false;
      comparedWith[other.place] = one.place;
      return evidence.party(one, other) === "agrees";
    });
    return nearby.filter((other) => evidence.namesakes(other).length === 0 && !named.includes(other));
  }

  /** Equal fees of one day differ in nothing, so the one that is listed nearest to its payment is taken. */
  function feeFor(one: Item, main: Item, units: bigint): Item | undefined {
    const under = (key: string, days: number): Item[] =>
      (around(fees.get(`${units} ${key}`) ?? [], main, days) ?? []).filter((fee) => fee !== main && isOpen(fee));
    const keys = [...main.keys, ...one.keys];
    const shared = (fee: Item): number =>
      keys.filter((key) => fee.keys.includes(key)).length +
      [main, one].filter((item) => evidence.reference(fee, item) === "same").length * keys.length;
    const gap = ({ at }: Item): number => Math.abs(at - main.at - 0.5);
    // Another party's invoice may have the same number, and its fee the same amount.
    const isOwn = (fee: Item): boolean =>
      (fee.day === main.day && evidence.sharesReference(fee, main)) || evidence.paymentsOf(fee).length === 0;
    const quoting = keys.flatMap((key) => under(key, FEE_DAYS)).filter(isOwn);
    if (quoting.length > 0) return quoting.sort((a, b) => shared(b) - shared(a) || gap(a) - gap(b))[0];
    const isFree = (fee: Item): boolean =>
      fee.codes.serials.length === 0 && (evidence.isBanksFee(fee) || evidence.party(fee, main) === "agrees");
    const free = (days: number): Item[] => under("", days).filter(isFree);
    const [sole, another] = free(FEE_DAYS);
    return free(0).sort((a, b) => gap(a) - gap(b))[0] ?? (another ? undefined : sole);
  }

  /** Single items of its party that have its very amount, or nothing if they are a crowd. */
  const twinsOf = (one: Item): Item[] | undefined => around(twinsByParty.get(twinKey(one)) ?? [], one, NEAR_DAYS);

  /** An item in doubt is left out of every sum, which must not make its equal look like the only one that fits. */
  const hasEqualInDoubt = (part: Item): boolean =>
    evidence
      .equalsOf(part)
      .some((other) => verdicts.of(other)?.status === "ambiguous" && evidence.namesakes(other).length === 0);

  /** Whether the sum lists its bills, and this numbered one, whose amount fits many a gap, is not among them. */
  const isUnlisted = (one: Item, part: Item, group: Item[]): boolean =>
    part.codes.serials.length > 0 &&
    (isStockAmount(part) || evidence.isRecurring(part)) &&
    (one.codes.serials.length > 1 ||
      group.filter((other) => !other.isCharge && evidence.sharesReference(one, other)).length > 1);

  /** Whether another party's item has only a number in common with the sum, and not the very reference of one run. */
  const isStranger = (one: Item, part: Item): boolean =>
    evidence.party(one, part) === "differs" &&
    !evidence.isNearlyNamed(one, part) &&
    (evidence.reference(one, part) !== "same" || isOfOtherSeries(one.codes, part.codes) || isStockAmount(one));

  /**
   * Whether a part may be in the sum by chance. From another day, a stock amount or an unnumbered round one fills many a
   * gap, and a short name may take in two parties.
   */
  function isLoose(one: Item, part: Item, group: Item[]): boolean {
    if (part.isCharge) return false;
    if (evidence.sharesReference(one, part)) return isStranger(one, part);
    const isFiller = isStockAmount(part) || (isRound(part) && part.codes.serials.length === 0);
    const ofOtherDays = group.filter((other) => !other.isCharge && other.day !== part.day);
    return (
      // Bills are often paid as one, but one bill is seldom paid in parts on one day.
      (isFiller && side === "file" && !group.some(({ isFee }) => isFee)) ||
      evidence.standsAlone(part) ||
      hasEqualInDoubt(part) ||
      isUnlisted(one, part, group) ||
      ofOtherDays.some((other) => isFiller || evidence.party(part, other) === "differs")
    );
  }

  function groupsFor(one: Item): Item[][] {
    const quoting = basis === "reference" ? evidence.quoting(one, isOpen) : [];
    const twins = basis === "party" ? twinsOf(one) : [];
    // A twin on the very day is the plainer reading. On another day it is no better than a sum.
    if (!twins || twins.some(({ day }) => day === one.day)) return [];
    if (basis === "reference" ? quoting.length === 0 : evidence.namesakes(one).length > 0) return [];
    const named = quoting.filter(
      (other) => !other.isCharge && (evidence.party(one, other) !== "differs" || evidence.isNearlyNamed(one, other)),
    );
    const sameWeek = quoting.filter((other) => daysApart(one, other) <= NEAR_DAYS);
    // A payroll names many parties on one day. Across days, or beside the bills of the party that was paid, another
    // party has only the number in common.
    const isOfRun = (other: Item, _at: number, [first = other]: Item[]): boolean =>
      other.day === first.day && (named.length === 0 || evidence.reference(first, other) === "same");
    const isOneRun = sameWeek.every(isOfRun) || sameWeek.every((other) => other.isCharge || named.includes(other));
    const whole = [named, isOneRun ? sameWeek : []].find((group) => group.length > 1 && totalOf(group) === one.units);
    if (!whole) return sumsOfParty(one, { quoting, named, twins });
    // Another party's bill may have the number by chance, so a run is no better than a sum of the named party's own.
    const hasOtherParty = whole.some((other) => !other.isCharge && !named.includes(other));
    const rivals = hasOtherParty ? sumsOfParty(one, { quoting, named, twins }) : [];
    return [whole.toSorted((a, b) => Number(a.isCharge) - Number(b.isCharge)), ...rivals];
  }

  /** `named` are those among `quoting` that may be of its party. */
  function sumsOfParty(one: Item, { quoting, named, twins }: Record<"quoting" | "named" | "twins", Item[]>): Item[][] {
    if (basis === "reference" && named.length === 0) return [];
    const withFee = (main: Item): Item[][] => {
      const fee = main.units * one.units > 0n && feeFor(one, main, one.units - main.units);
      return fee ? [[main, fee]] : [];
    };
    // A payment and a fee that both give the reference leave nothing for unnamed items to explain.
    const quoted = named.flatMap(withFee).filter(([, fee]) => quoting.includes(fee as Item));
    if (quoted.length > 0) return quoted;
    const unnamed = ofParty(one, named);
    // A payment of several bills may quote only one. Some part must be that bill, or have no number to say that it is not.
    const leads = named.length > 0 ? named : unnamed.filter((other) => evidence.reference(one, other) !== "rival");
    if (leads.length === 0) return [];
    const pool = [...named, ...unnamed];
    const isCredible = (group: Item[]): boolean =>
      !hasPadding(group, one.units) &&
      group.some((item) => leads.includes(item)) &&
      (group.every((item) => named.includes(item) || !evidence.isRecurring(item)) ||
        group.every(({ day }) => day === group[0]?.day));
    const sameDay = pool.length > MAX_POOL ? [...indexBy(pool, ({ day }) => [day]).values()] : [];
    steps += pool.length <= MAX_POOL ? 2 ** pool.length : 0;
    const exact = (
      pool.length <= MAX_POOL ? subsetsOf(pool, one.units) : [...(sameDay.length > 1 ? [pool] : []), ...sameDay]
    ).filter((group) => group.length > 1 && totalOf(group) === one.units && isCredible(group));
    const rivals = twins.filter((twin) => evidence.party(one, twin) === "agrees").map((twin) => [twin]);
    if (exact.length > 0) return [...exact, ...rivals];
    if (twins.length > 0) return [];
    return leads.flatMap(withFee);
  }

  const proposals: [Item, Item[][]][] = [];
  for (const one of evidence[side].filter((item) => isOpen(item) && !item.isCharge)) {
    const groups = steps < MAX_STEPS ? groupsFor(one) : [];
    if (groups.length > 0) proposals.push([one, groups]);
  }
  const claims = new Map<Item, number>();
  for (const item of proposals.flatMap(([, groups]) => groups.flat())) claims.set(item, (claims.get(item) ?? 0) + 1);
  const tied: [Item, Item[]][] = [];
  for (const [one, groups] of proposals) {
    const [main, ...rest] = groups[0] as [Item, ...Item[]];
    // Two payments may have proposed the same one of several equal fees.
    const isWithFee = rest.length === 1 && rest[0]?.isFee;
    const fee = isWithFee && feeFor(one, main, one.units - main.units);
    const isSole = groups.length === 1 && (fee ? [main] : [main, ...rest]).every((item) => claims.get(item) === 1);
    const group = fee ? [main, fee] : [main, ...rest];
    // A name does not say which of its equal bills was paid with the fee, or which of its equal sums is on another day.
    const isOneOfEqual = (): boolean =>
      (fee && evidence.isRecurring(main)) || (main.day !== one.day && evidence.isRecurring(one));
    const isThin = (basis === "party" && isOneOfEqual()) || group.some((part) => isLoose(one, part, group));
    if (isSole && !isThin && group.every(isOpen)) verdicts.settle("matched", basis, [one, ...group]);
    else tied.push([one, [...new Set(groups.flat())]]);
  }
  for (const [one, candidates] of tied) {
    verdicts.doubt(one, candidates);
    for (const candidate of candidates.filter(isOpen)) verdicts.doubt(candidate, [one]);
  }
}

const wordKeys = ({ party, text }: Item): string[] =>
  party && text ? [...new Set([...party.searchKeys, ...text.searchKeys])] : ((party ?? text)?.searchKeys ?? []);

const totalOf = (items: Item[]): bigint => items.reduce((total, { units }) => total + units, 0n);

/** Whether some of the group cancel out. Any such items could be added to any sum, so the total says nothing of them. */
function hasPadding(group: Item[], total: bigint): boolean {
  if (group.every(({ units }) => units * total > 0n)) return false;
  return group.length > MAX_POOL || subsetsOf(group, total).length > 1;
}

function subsetsOf(pool: Item[], total: bigint): Item[][] {
  const sums = [0n];
  for (const { units } of pool) for (const sum of sums.slice()) sums.push(sum + units);
  // The bits of a sum's place say which items it holds.
  const subsets: Item[][] = [];
  for (let bits = sums.indexOf(total); bits >= 0; bits = sums.indexOf(total, bits + 1)) {
    subsets.push(pool.filter((_item, at) => bits & (1 << at)));
  }
  return subsets;
}
