/** When everyone together has filled the limit, each user still has this much of their own. */
const CROWDED_SHARE = 1 / 8;
/** What waiting jobs may hold in memory. */
const WAITING_BYTES = { each: 8 * 2 ** 20, all: 32 * 2 ** 20 };

interface Limits {
  each: number;
  all: number;
}

const allowance = ({ each, all }: Limits, usedByAll: number): number => (usedByAll < all ? each : each * CROWDED_SHARE);

interface Waiting {
  kind: string;
  start(): void;
}

interface User {
  id: string;
  /** The kind of each job. */
  running: string[];
  queue: Waiting[];
  waitingBytes: number;
}

/** Ends a job's turn. Call it exactly once. */
export type Leave = () => void;

export interface Patience {
  /** In epoch milliseconds. */
  until: number;
  signal?: AbortSignal | undefined;
  /** The size of what the job holds while it waits. */
  bytes: number;
}

/**
 * Bounds the jobs that each user has running. No user's jobs can keep out another user's first, and no kind of job can
 * keep out the same user's first of another kind. The rest wait in order, and whoever has fewest running goes next.
 *
 * @example const leave = share.enter(userId, kind) ?? (await share.wait(userId, kind, { until, bytes }));
 */
export class FairShare {
  readonly #limits: Limits;
  readonly #users = new Map<string, User>();
  readonly #queueing = new Set<User>();
  #running = 0;
  #waitingBytes = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** A turn at once, if there is room. */
  enter(userId: string, kind: string): Leave | undefined {
    let user = this.#users.get(userId);
    if (!user) {
      user = { id: userId, running: [], queue: [], waitingBytes: 0 };
      this.#users.set(userId, user);
    }
    return this.#hasRoom(user) || !user.running.includes(kind) ? this.#start(user, kind) : undefined;
  }

  /** For a job that `enter` has just turned away. It gives nothing if the queue is full or patience ends, and the job then never starts. */
  async wait(userId: string, kind: string, { until, signal, bytes }: Patience): Promise<Leave | undefined> {
    const user = this.#users.get(userId) as User;
    if (signal?.aborted || user.waitingBytes + bytes > allowance(WAITING_BYTES, this.#waitingBytes)) return undefined;
    return new Promise((resolve) => {
      const end = (leave?: Leave): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", giveUp);
        user.queue.splice(user.queue.indexOf(waiting), 1);
        user.waitingBytes -= bytes;
        this.#waitingBytes -= bytes;
        if (user.queue.length === 0) this.#queueing.delete(user);
        resolve(leave);
      };
      const giveUp = (): void => end();
      const waiting = { kind, start: () => end(this.#start(user, kind)) };
      const timer = setTimeout(giveUp, Math.max(0, until - Date.now()));
      signal?.addEventListener("abort", giveUp);
      user.queue.push(waiting);
      user.waitingBytes += bytes;
      this.#waitingBytes += bytes;
      this.#queueing.add(user);
    });
  }

  #hasRoom({ running }: User): boolean {
    return running.length < allowance(this.#limits, this.#running);
  }

  #start(user: User, kind: string): Leave {
    user.running.push(kind);
    this.#running++;
    return () => {
      user.running.splice(user.running.indexOf(kind), 1);
      this.#running--;
      if (this.#queueing.size > 0) this.#passOn(user, kind);
      // A job waits only behind a running one of its own kind, so this user has no queue.
      if (user.running.length === 0) this.#users.delete(user.id);
    };
  }

  #passOn(from: User, kind: string): void {
    if (!from.running.includes(kind)) from.queue.find((waiting) => waiting.kind === kind)?.start();
    for (;;) {
      let next: User | undefined;
      for (const user of this.#queueing) if (!next || user.running.length < next.running.length) next = user;
      if (!next || !this.#hasRoom(next)) return;
      next.queue[0]?.start();
    }
  }
}
