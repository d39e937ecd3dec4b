import { magnitude } from "@fintech-mcp/money";
import { indexBy } from "../index-by.ts";
import {
  around,
  CROWD,
  daysApart,
  Evidence,
  FAR_DAYS,
  type Item,
  isRound,
  isStockAmount,
  NEAR_DAYS,
  partyKeys,
  type Written,
  wordsOf,
} from "./evidence.ts";
import { feeSumFinder, matchFees, mayBeAnothersFee } from "./fees.ts";
import { matchGroups } from "./groups.ts";
import { Pairs } from "./pairs.ts";
import { type Basis, type Verdict, Verdicts } from "./verdicts.ts";

/** What became of one line or entry. Numbers are places in the lists that were given. */
export interface Outcome {
  /** Absent when nothing on the other side belongs with it. */
  status?: Verdict["status"];
  basis?: Basis | undefined;
  /** The other side's items that it goes with, or may go with, the largest first. */
  with: number[];
  /** How many of its own side share its match. */
  together: number;
  /** The line that this one repeats. */
  repeats?: number | undefined;
}

/** How late a pair may be when its amount is odd and its party has no other like it. Less than a month, for subscriptions. */
const LATE_DAYS = 21;

const largestFirst = (one: Item, other: Item): number => Number(magnitude(other.units) - magnitude(one.units));
const payments = (keysOf: (item: Item) => string[]) => (item: Item) => (item.isCharge ? [] : keysOf(item));
const isSoleOfAmount = (item: Item): boolean => item.ofAmount[item.side].length === 1;
const isNumbered = ({ codes }: Item): boolean => codes.serials.length > 0;
const amountAlone = (): string[] => [""];
const nameOf = ({ party, text }: Item): string | undefined => (party ?? text)?.key;

/** Tries the strongest evidence first. Whatever is tied at one strength is ambiguous, and no weaker evidence decides it. */
export function match(file: readonly Written[], bank: readonly Written[]): Record<"file" | "bank", Outcome[]> {
  const evidence = new Evidence(file, bank);
  const verdicts = new Verdicts(evidence);
  const pairs = new Pairs(evidence, verdicts);
  const isUnclaimed = (item: Item): boolean => evidence.namesakes(item).length === 0;
  const isOnOneDay = (items: Item[]): boolean => items.every(({ day }) => day === items[0]?.day);
  const isInTime = (line: Item, entry: Item): boolean =>
    daysApart(line, entry) <= NEAR_DAYS ||
    (isNumbered(line) && isOnOneDay(evidence.namesakes(line)) && isOnOneDay(evidence.namesakes(entry)));
  // A short name fits several parties, and one of them may give the same number for a stock amount by chance.
  const isShortened = (one: Item, other: Item): boolean =>
    wordsOf(one).length === 1 && wordsOf(other).length > 1 && evidence.standsAlone(one);
  const mayBeNamesake = (line: Item, entry: Item): boolean =>
    isStockAmount(line) &&
    (daysApart(line, entry) > NEAR_DAYS || evidence.reference(line, entry) === "part") &&
    (isShortened(line, entry) || isShortened(entry, line));
  const areCharges = (line: Item, entry: Item): boolean =>
    (line.isCharge && entry.isFee) || (entry.isCharge && evidence.party(line, entry) === "agrees");
  const onlyPartyAgrees = (line: Item, entry: Item): boolean =>
    evidence.party(line, entry) === "agrees" &&
    (evidence.sharesReference(line, entry) ||
      (evidence.reference(line, entry) !== "rival" && isUnclaimed(line) && isUnclaimed(entry)));
  const isRecurring = (line: Item, entry: Item): boolean => evidence.isRecurring(line) || evidence.isRecurring(entry);
  const groupBy = (basis: "reference" | "party"): void => {
    for (const side of ["bank", "file"] as const) matchGroups(evidence, verdicts, side, basis);
  };

  // With the name in the key, a payroll of equal salaries under one reference is no crowd.
  const byName = pairs.settle("matched", "reference", {
    keysOf: payments(({ party, codes, ofAmount }) => {
      if (!party) return [];
      const isCommon = ofAmount.file.length + ofAmount.bank.length > CROWD;
      return isCommon ? codes.whole.map((key) => `${key} ${party.key}`) : codes.whole;
    }),
    fits: (line, entry) => line.party?.key === entry.party?.key && evidence.party(line, entry) === "agrees",
  });
  // Two parties may give one number by chance, so it overrules their names only for an amount that nothing else has.
  const byReference = (["same", "part"] as const).map((likeness) =>
    pairs.settle("matched", "reference", {
      keysOf: payments(({ keys }) => keys),
      days: FAR_DAYS,
      fits: (line, entry) =>
        evidence.reference(line, entry) === likeness &&
        (evidence.party(line, entry) !== "differs"
          ? isInTime(line, entry)
          : daysApart(line, entry) <= NEAR_DAYS &&
            isSoleOfAmount(line) &&
            isSoleOfAmount(entry) &&
            (evidence.isOwnReference(line, entry) || (isNumbered(line) && evidence.isNearlyNamed(line, entry)))),
      isDoubtful: mayBeNamesake,
    }),
  );
  evidence.sharesNumbering = byName > 0 || byReference.some((count) => count > 0);
  groupBy("reference");

  const isFeeSum = feeSumFinder(evidence, verdicts);
  const mayHoldFee = (line: Item, entry: Item): boolean => isFeeSum(line) || isFeeSum(entry);
  // Where invoices of one amount are told apart by number, a name and a date do not say which of them was paid.
  // Nor, on different days, do they vouch for a number that the other side lacks, if the amount is a stock price.
  const isDoubtful = (line: Item, entry: Item): boolean =>
    evidence.sharesNumbering &&
    ((line.day !== entry.day && [line, entry].some(isNumbered) && isStockAmount(line)) ||
      [line, entry].some((item) => evidence.isRecurring(item, (other) => [line, entry, other].some(isNumbered))));
  pairs.settle("matched", "party", {
    keysOf: payments((item) => (isSoleOfAmount(item) ? partyKeys(item) : [])),
    fits: (line, entry) => onlyPartyAgrees(line, entry) && !mayHoldFee(line, entry),
  });
  // An amount that comes often may be part of a larger payment, so sums are tried before it is paired.
  groupBy("party");
  for (const keysOf of [partyKeys, (item: Item) => [nameOf(item) ?? []].flat()]) {
    pairs.settle("matched", "party", {
      keysOf: payments(keysOf),
      fits: onlyPartyAgrees,
      isDoubtful: (line, entry) => isDoubtful(line, entry) || mayHoldFee(line, entry),
    });
  }
  pairs.settle("matched", "party", {
    keysOf: payments(partyKeys),
    days: LATE_DAYS,
    fits: (line, entry) => !isRound(line) && onlyPartyAgrees(line, entry) && !isRecurring(line, entry),
  });
  pairs.settle("amount_differs", "reference", {
    keysOf: payments(({ keys }) => keys),
    anyAmount: true,
    days: FAR_DAYS,
    fits: (line, entry) =>
      line.units !== entry.units &&
      (line.units * entry.units > 0n || line.units === -entry.units) &&
      evidence.namesakes(line).includes(entry) &&
      (evidence.party(line, entry) === "agrees" || evidence.isOwnReference(line, entry)) &&
      isInTime(line, entry),
  });

  // The bank's charges come last, when those that were booked with their payments are spoken for.
  matchFees(evidence, verdicts);
  pairs.settle("matched", "reference", {
    keysOf: ({ keys }) => keys,
    fits: (line, entry) =>
      evidence.sharesReference(line, entry) && (areCharges(line, entry) || evidence.party(line, entry) !== "differs"),
    isDoubtful: (line, entry) => line.isCharge && mayBeAnothersFee(evidence, verdicts, line, entry),
  });
  pairs.settle("matched", "amount_and_date", {
    keysOf: amountAlone,
    fits(line, entry) {
      const reference = evidence.reference(line, entry);
      if (reference === "rival" || (reference === "other" && evidence.sharesNumbering)) return false;
      if (!isUnclaimed(line) || !isUnclaimed(entry)) return false;
      const party = evidence.party(line, entry);
      if (party === "unknown") return true;
      return (
        areCharges(line, entry) && (party === "agrees" || (evidence.isBanksFee(line) && evidence.isBanksFee(entry)))
      );
    },
    // A charge that names a payment is not shown to be one that names none, unless on the very day. Even then,
    // where the bank often charges that amount, the last two that are left may be of different payments.
    isDoubtful: (line, entry) =>
      line.isCharge && (isNumbered(line) || isNumbered(entry)) && (line.day !== entry.day || isStockAmount(line)),
  });
  const repeats = findRepeats(evidence, verdicts, pairs);
  pairs.doubt({
    keysOf: (item) => (repeats.has(item) ? [] : amountAlone()),
    fits: (line, entry) =>
      evidence.party(line, entry) !== "differs" ||
      evidence.sharesReference(line, entry) ||
      (evidence.reference(line, entry) === "unknown" && !(line.party && entry.party)),
  });
  pairs.settle("amount_differs", "party", {
    keysOf: (item) => (repeats.has(item) ? [] : partyKeys(item)),
    anyAmount: true,
    fits: (line, entry) => isMistyped(line.units, entry.units) && onlyPartyAgrees(line, entry),
  });

  function outcomes(items: Item[]): Outcome[] {
    const all = new Array<Outcome>(items.length);
    for (const item of items) {
      const verdict = verdicts.of(item);
      const others = verdict?.[item.side === "file" ? "bank" : "file"] ?? [];
      all[item.at] = {
        status: verdict?.status,
        basis: verdict?.basis,
        with: (others.length > 1 ? others.toSorted(largestFirst) : others).map(({ at }) => at),
        together: verdict?.[item.side].length ?? 1,
        repeats: repeats.get(item)?.at,
      };
    }
    return all;
  }
  return { file: outcomes(evidence.file), bank: outcomes(evidence.bank) };
}

/** The same digits in another order, or within a fiftieth. */
function isMistyped(one: bigint, other: bigint): boolean {
  if (one === other || one * other <= 0n) return false;
  if (magnitude(one - other) * 50n <= magnitude(other)) return true;
  // Moving digits always changes a number by a multiple of nine.
  return (one - other) % 9n === 0n && [...`${one}`].sort().join() === [...`${other}`].sort().join();
}

/** For each line that is left over, the settled line that it repeats. */
function findRepeats(evidence: Evidence, verdicts: Verdicts, pairs: Pairs): Map<Item, Item> {
  const keysOf = (item: Item): string[] => [nameOf(item), ...item.codes.whole].map((key) => `${item.units} ${key}`);
  const left = evidence.file.filter(verdicts.isOpen);
  const amounts = new Set(left.map(({ ofAmount }) => ofAmount));
  const settled = indexBy(
    evidence.file.filter((line) => amounts.has(line.ofAmount) && verdicts.of(line)?.basis),
    keysOf,
  );
  return new Map(
    left.flatMap((line) => {
      const nearby = keysOf(line).flatMap((key) => around(settled.get(key) ?? [], line, NEAR_DAYS) ?? []);
      const original = nearby.find((other) => pairs.isRepeat(other, line));
      return original ? [[line, original] as const] : [];
    }),
  );
}
