import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Table } from "./table.ts";

/** Short, since this is how long a process that dies holds up the others. */
const LEASE_MS = 3000;
const POLL_MS = 40;

/** Lets one caller at a time do a job on a table. It saves repeated work, and nothing relies on it to be right. */
export class Turns {
  readonly #table: Table;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(table: Table) {
    this.#table = table;
  }

  /** After this process's earlier callers. */
  here<Result>(job: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.#queues.get(job) ?? Promise.resolve()).then(work);
    this.#queues.set(
      job,
      result.catch(() => undefined),
    );
    return result;
  }

  /** After those of every process. False if the turn had not come by `deadline`. */
  everywhere(job: string, deadline: number, work: () => Promise<boolean>): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const patience = setTimeout(resolve, Math.max(0, deadline - Date.now()), false);
      const holder = randomUUID();
      const hold = (ms: number): Promise<boolean> => this.#table.lease(job, holder, ms);
      const take = async (): Promise<boolean> => {
        while (Date.now() < deadline && !(await hold(LEASE_MS))) await sleep(POLL_MS);
        clearTimeout(patience);
        const renewal = setInterval(() => hold(LEASE_MS).catch(() => undefined), LEASE_MS / 3);
        try {
          return Date.now() < deadline && (await work());
        } finally {
          clearInterval(renewal);
          await hold(0).catch(() => undefined);
        }
      };
      this.here(job, take)
        .then(resolve, reject)
        .finally(() => clearTimeout(patience));
    });
  }
}
