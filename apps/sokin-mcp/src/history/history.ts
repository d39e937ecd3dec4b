import { type Call, type Runtime, UpstreamError } from "@fintech-mcp/mcp-core";
import {
  type CursorPage,
  catchUp,
  cursorSource,
  isRateLimit,
  type KeptRows,
  type Range,
  type RateLimitWait,
  rateLimitWait,
  walk,
} from "@fintech-mcp/pagination";
import pLimit from "p-limit";
import type { Connection } from "../provider/connection.ts";
import { cursorPage, MAX_PAGE_SIZE, type Paging } from "../provider/envelope.ts";
import { isBadRequest, isUnavailable, unlessUnavailable } from "../provider/errors.ts";
import { getInstruction, type InstructionOwner, listInstructions } from "../provider/instructions.ts";
import { hasFailed } from "../provider/statuses.ts";
import { Access } from "./access.ts";
import type { Histories, StoredHistory } from "./histories.ts";
import { fromSummary, idIn, isOpen, type KeptInstruction, type PastInstruction } from "./kept-instruction.ts";

const SHORT_PAGE_SIZE = 10;
const DETAILS_AT_ONCE = 25;
const DETAILS_PER_WRITE = 100;
/** The rest of the time is for the details that matter most, which a long list must not crowd out. */
const LISTING_SHARE = 0.7;

export interface HistoryContext extends Connection, Pick<Call, "log">, Pick<Runtime, "secrets"> {
  histories: Histories;
}

/** One caller's use of one history. What it proves, of access and of being up to date, holds for this use alone. */
export class History {
  readonly context: HistoryContext;
  readonly kept: KeptRows<KeptInstruction>;
  readonly access: Access;
  /** Whether every instruction that Sokin had when this use began is kept. It rejects if the caller may not list them. */
  readonly listed: Promise<boolean>;
  /** Holds the wait that Sokin asked for, if that cut the reading short. */
  readonly rateLimit: RateLimitWait;
  readonly #owner: InstructionOwner;
  readonly #reading: StoredHistory["reading"];
  readonly #deadline: number;
  readonly #signal: AbortSignal;
  /** Instructions whose status Sokin gave during this use. */
  readonly #current = new Set<string>();
  /** Instructions whose detail this use has asked for, with or without success. */
  readonly #asked = new Set<string>();
  readonly #limit = pLimit(DETAILS_AT_ONCE);
  readonly #onWait: Patience["onWait"];
  #openListing: Promise<boolean> | undefined;
  #hasRefreshed = false;
  #hasTotal = false;

  constructor(context: HistoryContext, owner: InstructionOwner, stored: StoredHistory, patience: Patience) {
    const { deadline, signal = context.deadline.signal, onWait } = patience;
    this.context = context;
    this.kept = stored.list.open();
    this.access = new Access(context);
    this.rateLimit = rateLimitWait({ deadline, signal });
    this.#owner = owner;
    this.#reading = stored.reading;
    this.#deadline = deadline;
    this.#signal = signal;
    this.#onWait = onWait;
    let isAdmitted = false;
    this.listed = catchUp(this.kept, {
      viewer: context.caller.userId,
      deadline: Date.now() + (deadline - Date.now()) * LISTING_SHARE,
      isRefusal: (error) => isBadRequest(error) || isUnavailable(error),
      fetchPage: async (nextToken, pageSignal, expectsFew) => {
        const query = { nextToken, limit: expectsFew ? SHORT_PAGE_SIZE : MAX_PAGE_SIZE };
        const read = (): Promise<CursorPage<KeptInstruction>> => this.#listPage(query, pageSignal);
        const page = await (isAdmitted || onWait ? this.#patiently(read) : read());
        isAdmitted = true;
        this.#hasTotal = page.total !== undefined;
        for (const row of page.rows) this.#saw(row);
        return page;
      },
    }).catch((error: unknown) => (isAdmitted && isRateLimit(error) ? false : Promise.reject(error)));
    // The caller may fail before it asks.
    this.listed.catch(() => undefined);
  }

  async rows(range: Range, limit?: number): Promise<KeptInstruction[]> {
    return this.kept.get((await this.kept.keys(range, limit)).map(idIn));
  }

  /**
   * Reads the details in a range of one of the terms for unread rows, newest first, and says whether none is left that
   * the caller may read. Some are read even when time is up, so that every call gets further.
   */
  async readDetails(range: Range, isWanted = (_: KeptInstruction) => true): Promise<boolean> {
    let isWhole = true;
    for (let { from } = range, isFirst = true; ; isFirst = false) {
      const keys = await this.kept.keys({ ...range, from }, DETAILS_PER_WRITE);
      if (keys.length === 0) return isWhole;
      if (this.#mustStop(isFirst)) return false;
      const rows = await this.kept.get(keys.map(idIn));
      const ids = rows.filter((row) => row.detail !== "read" && isWanted(row)).map((row) => row.externalReference);
      await this.#read(ids, isFirst ? DETAILS_AT_ONCE : 0);
      const left = (await this.kept.get(ids)).filter(({ detail }) => detail !== "read");
      if (left.length > 0 && this.#mustStop(false)) return false;
      isWhole &&= (await this.access.readable(left)).length === 0;
      if (keys.length < DETAILS_PER_WRITE) return isWhole;
      from = `${keys.at(-1)} `;
    }
  }

  /** As `readDetails`, for a range that may be long. One caller reads at a time, and the rest find it done. */
  async readAllDetails(range: Range): Promise<boolean> {
    if ((await this.kept.keys(range, 1)).length === 0) return true;
    return this.kept.list.turns.everywhere("details", this.#deadline, () => this.readDetails(range));
  }

  /**
   * The rows that the caller may read, each with its status now, and a failed one with its reason. A finished
   * instruction is taken never to change. `isCurrent` is false if some status or needed detail could not be read.
   */
  async asOfNow(
    found: KeptInstruction[],
    needsDetail = (row: KeptInstruction) => hasFailed(row),
  ): Promise<{ rows: KeptInstruction[]; isCurrent: boolean; hasStatuses: boolean }> {
    const isStale = (row: KeptInstruction): boolean => isOpen(row) && !this.#current.has(row.externalReference);
    const isDue = (row: KeptInstruction): boolean => isStale(row) || (row.detail !== "read" && needsDetail(row));
    let rows = found;
    const reload = (): Promise<KeptInstruction[]> => this.kept.get(rows.map((row) => row.externalReference));
    const hadOpen = rows.some(isOpen);
    const stale = rows.filter(isStale);
    // Rows of a batch come one at a time, so after the first the list of open instructions is the cheaper way.
    if (stale.length > 1 || (stale.length > 0 && this.#hasRefreshed)) {
      await this.listOpen();
      rows = await reload();
    }
    this.#hasRefreshed ||= stale.length > 0;
    const due = rows.filter(isDue).map((row) => row.externalReference);
    // Another caller's read may have begun before this use did, so a status is always asked for afresh.
    for (let start = 0; start < due.length && !this.#mustStop(start === 0); start += DETAILS_PER_WRITE) {
      await this.#fetch(due.slice(start, start + DETAILS_PER_WRITE), start === 0 ? DETAILS_AT_ONCE : 0);
    }
    rows = await this.access.readable(due.length > 0 || hadOpen ? await reload() : rows);
    return { rows, isCurrent: !rows.some(isDue), hasStatuses: !rows.some(isStale) };
  }

  /**
   * Whether asking again is useless. With no total from Sokin, only a walk of every page in one call is proof, so a list
   * that is too long for that stays unproved even when all of it is kept.
   */
  async isUnprovable(): Promise<boolean> {
    if ((await this.listed) || this.#hasTotal || this.isOutOfTime()) return false;
    return (await this.kept.head()).hasEnded === true;
  }

  isOutOfTime(): boolean {
    return this.#mustStop(false);
  }

  #mustStop(isFirst: boolean): boolean {
    if (this.#signal.aborted || this.rateLimit.retryAfterSeconds !== undefined) return true;
    return !isFirst && Date.now() >= this.#deadline;
  }

  async #patiently<Value>(request: () => Promise<Value>): Promise<Value> {
    for (;;) {
      try {
        await this.rateLimit.rest();
        this.#signal.throwIfAborted();
        return await request();
      } catch (error) {
        if (!(await this.rateLimit.waitOut(error, this.#onWait))) throw error;
      }
    }
  }

  async #listPage(query: Paging & { completed?: false }, signal?: AbortSignal): Promise<CursorPage<KeptInstruction>> {
    const owner = this.#owner;
    const page = cursorPage(await listInstructions(this.context, { ...owner, limit: MAX_PAGE_SIZE, ...query }, signal));
    // For a login with one corporate, Sokin ignores the one named. Those rows must not enter another's history.
    if ("corporateReference" in owner && page.rows.some((row) => row.corporateReference !== owner.corporateReference)) {
      throw new UpstreamError("status", "Sokin listed another corporate's instructions", { status: 403 });
    }
    return { ...page, rows: page.rows.map(fromSummary) };
  }

  #saw(row: KeptInstruction): void {
    this.#current.add(row.externalReference);
    this.access.shown(row.corporateCurrencyAccount);
  }

  /** Keeps the list of open instructions, and says whether it reached the end. A row that it lacks may still be open. */
  listOpen(): Promise<boolean> {
    const source = cursorSource<KeptInstruction>({
      fetchPage: async (nextToken, signal) => {
        const page = await this.#patiently(() => this.#listPage({ completed: false, nextToken }, signal));
        await this.kept.keep(page.rows);
        for (const row of page.rows) this.#saw(row);
        return { ...page, rows: [], total: undefined };
      },
    });
    const bounds = { maxPages: Infinity, deadline: this.#deadline, interruptOn: isRateLimit };
    this.#openListing ??= walk(source, bounds, () => undefined).then(({ complete }) => complete);
    return this.#openListing;
  }

  /** Joins the reads that other calls have begun, and then makes any that are still needed. */
  async #read(ids: string[], atLeast: number): Promise<void> {
    let wanted = ids;
    for (let joined = this.#readsOf(wanted); joined.length > 0; joined = this.#readsOf(wanted)) {
      await Promise.all(joined);
      wanted = (await this.kept.get(wanted)).filter((row) => row.detail !== "read").map((row) => row.externalReference);
    }
    const own = wanted.filter((id) => !this.#asked.has(id));
    const reading = this.#fetch(own, atLeast).finally(() => {
      for (const id of own) this.#reading.delete(id);
    });
    const settled = reading.catch(() => undefined);
    for (const id of own) this.#reading.set(id, settled);
    await reading;
  }

  #readsOf(ids: string[]): Promise<unknown>[] {
    return [...new Set(ids.flatMap((id) => this.#reading.get(id) ?? []))];
  }

  /** What was read is kept even if the rest fails. */
  async #fetch(ids: string[], atLeast: number): Promise<void> {
    const rows: KeptInstruction[] = [];
    const faults: unknown[] = [];
    await this.#limit.map(ids, async (id, at) => {
      if (faults.length > 0 || this.#mustStop(at < atLeast)) return;
      try {
        const reply = await unlessUnavailable(this.#patiently(() => getInstruction(this.context, id)));
        this.#asked.add(id);
        if (reply) rows.push({ ...reply.data, quoteId: (reply.raw.data as PastInstruction).quoteId, detail: "read" });
      } catch (error) {
        if (!isRateLimit(error)) faults.push(error);
      }
    });
    if (rows.length > 0) await this.kept.keep(rows);
    for (const row of rows) this.#saw(row);
    if (faults.length > 0) throw faults[0];
  }
}

export interface Patience {
  /** When to stop reading, in epoch milliseconds. */
  deadline: number;
  signal?: AbortSignal;
  /** With it, even a first request waits out a rate limit. */
  onWait?: (seconds: number) => void;
}
