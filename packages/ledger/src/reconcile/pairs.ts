import { indexBy } from "../index-by.ts";
import { around, CROWD, daysApart, type Evidence, type Item, NEAR_DAYS, type Sides } from "./evidence.ts";
import type { Basis, Verdicts } from "./verdicts.ts";

/** One kind of evidence that a line and an entry are one payment. */
export interface Rule {
  /** Only items that share one of these are compared. */
  keysOf(item: Item): string[];
  fits(line: Item, entry: Item): boolean;
  /** A pair that fits, and is still for a person to confirm. */
  isDoubtful?(line: Item, entry: Item): boolean;
  /** Default: the two must have one amount. */
  anyAmount?: boolean;
  /** Default: a week. */
  days?: number;
}

/** A line is taken for another's repeat only when they are this close. */
const REPEAT_DAYS = 3;
const MAX_ROUNDS = 20;

/** Pairs single lines with single entries, and only where neither has an equal candidate. */
export class Pairs {
  readonly #evidence: Evidence;
  readonly #verdicts: Verdicts;
  /** The least and most days by which the bank has followed the books, in the pairs so far. It breaks ties. */
  readonly #lag = { least: 0, most: 0 };
  /** The amounts that both sides still have open. */
  #amounts: Sides[];

  constructor(evidence: Evidence, verdicts: Verdicts) {
    this.#evidence = evidence;
    this.#verdicts = verdicts;
    this.#amounts = [...evidence.byAmount.values()];
  }

  /** Settles the pairs that fit only each other, and calls the rest of those that fit ambiguous. Returns how many. */
  settle(status: "matched" | "amount_differs", basis: Basis, rule: Rule): number {
    const { isOpen } = this.#verdicts;
    let count = 0;
    const pair = (line: Item, entry: Item): void => {
      this.#verdicts.settle(status, basis, [line, entry]);
      if (status === "matched" && daysApart(line, entry) <= NEAR_DAYS) this.#learn(entry.day - line.day);
      count++;
    };
    const { links, crowded } = this.#link(rule, rule.isDoubtful ? undefined : pair);
    const open = (item: Item): Item[] => {
      const linked = links.get(item) ?? [];
      return linked.every(isOpen) ? linked : linked.filter(isOpen);
    };
    const usual = (item: Item): Item[] => open(item).filter((other) => this.#isUsualLag(item, other));
    let lines = [...links.keys()].filter((item) => item.side === "file" && !crowded.has(item));

    const sweep = (candidatesOf: (item: Item) => Item[], allowsCopies: boolean): boolean => {
      const before = count;
      for (const line of lines) {
        const [entry, rival] = isOpen(line) ? candidatesOf(line) : [];
        if (!entry || rival || crowded.has(entry) || rule.isDoubtful?.(line, entry)) continue;
        const others = candidatesOf(entry).filter((other) => other !== line);
        const isCopy = (other: Item): boolean =>
          allowsCopies && other.at > line.at && candidatesOf(other).length === 1 && this.isRepeat(line, other);
        if (!others.every(isCopy) || (others.length > 0 && this.#isAtBankAgain(line, entry))) continue;
        pair(line, entry);
      }
      lines = lines.filter(isOpen);
      return count > before;
    };
    for (let round = 0; round < MAX_ROUNDS; round++) {
      if (!sweep(open, false) && !sweep(usual, true) && !sweep(open, true)) break;
    }
    if (status === "matched") {
      const tied = [...links.keys()].filter((item) => isOpen(item) && !crowded.has(item));
      for (const [item, candidates] of tied.map((each) => [each, open(each)] as const)) {
        if (candidates.length > 0) this.#verdicts.doubt(item, candidates);
      }
    }
    return count;
  }

  /** Calls ambiguous whatever fits, and whatever has too many candidates to compare. */
  doubt(rule: Rule): void {
    const { links, crowded } = this.#link(rule);
    for (const item of [...links.keys(), ...crowded]) this.#verdicts.doubt(item, links.get(item) ?? []);
  }

  /** Whether two lines of the books are one payment, entered twice. */
  isRepeat(one: Item, other: Item): boolean {
    const evidence = this.#evidence;
    if (one.units !== other.units || evidence.party(one, other) === "differs") return false;
    // Charges name no party, so a number does not show two of them to be one.
    if (!one.isCharge && one.codes.serials.length > 0 && evidence.reference(one, other) === "same") {
      return daysApart(one, other) <= REPEAT_DAYS;
    }
    const wording = ({ party, text, keys }: Item): string => `${party?.key} ${text?.key} ${keys}`;
    return one.day === other.day && wording(one) === wording(other);
  }

  /** Whether a further entry has the line's amount and reference, so that a second such line may be no repeat. */
  #isAtBankAgain(line: Item, entry: Item): boolean {
    return this.#evidence
      .namesakes(line)
      .some((other) => other !== entry && other.units === line.units && this.#verdicts.isOpen(other));
  }

  /** `onSole` takes a pair that fits and has its amount to itself, in place of a link. */
  #link(rule: Rule, onSole?: (line: Item, entry: Item) => void): { links: Map<Item, Item[]>; crowded: Set<Item> } {
    const { keysOf, fits, anyAmount, days = NEAR_DAYS } = rule;
    const { isOpen } = this.#verdicts;
    const links = new Map<Item, Item[]>();
    const crowded = new Set<Item>();

    function link(line: Item, entry: Item, isSole = false): void {
      if (daysApart(line, entry) > days || links.get(line)?.includes(entry) || !fits(line, entry)) return;
      if (isSole && onSole) onSole(line, entry);
      else {
        if (!links.get(line)?.push(entry)) links.set(line, [entry]);
        if (!links.get(entry)?.push(line)) links.set(entry, [line]);
      }
    }

    function linkAll(lines: Item[], entries: Item[]): void {
      const nearby = lines.map((line) => around(entries, line, days));
      if (
        nearby.includes(undefined) ||
        (lines.length > CROWD && entries.some((entry) => !around(lines, entry, days)))
      ) {
        for (const line of lines) if (around(entries, line, days)?.length !== 0) crowded.add(line);
        for (const entry of entries) if (around(lines, entry, days)?.length !== 0) crowded.add(entry);
      } else for (const [at, line] of lines.entries()) for (const entry of nearby[at] ?? []) link(line, entry);
    }

    this.#amounts = this.#amounts.filter(({ file, bank }) => file.some(isOpen) && bank.some(isOpen));
    for (const { file, bank } of anyAmount ? [this.#evidence] : this.#amounts) {
      // Most amounts come once on each side, and need no index.
      if (!anyAmount && file.length === 1 && bank.length === 1) {
        const keys = keysOf(bank[0] as Item);
        if (keysOf(file[0] as Item).some((key) => keys.includes(key))) link(file[0] as Item, bank[0] as Item, true);
        continue;
      }
      const entries = indexBy(bank.filter(isOpen), keysOf);
      for (const [key, lines] of indexBy(file.filter(isOpen), keysOf)) {
        const sharing = entries.get(key);
        if (sharing) linkAll(lines, sharing);
      }
    }
    return { links, crowded };
  }

  #learn(lag: number): void {
    this.#lag.least = Math.min(this.#lag.least, lag);
    this.#lag.most = Math.max(this.#lag.most, lag);
  }

  #isUsualLag(one: Item, other: Item): boolean {
    const lag = one.side === "file" ? other.day - one.day : one.day - other.day;
    return lag >= this.#lag.least && lag <= this.#lag.most;
  }
}
