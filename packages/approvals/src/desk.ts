import type { View } from "@fintech-mcp/draft-gate";
import type { AuditEvent } from "@fintech-mcp/mcp-core";
import { type BankDetail, contextOfGrant } from "@fintech-mcp/mcp-core/attempts";
import { type Activity, type Actor, type Days, readActivity, readActors } from "./activity.ts";
import type { Engine } from "./engine.ts";
import { type LimitLeft, limitsLeft } from "./policy/limits.ts";
import { idKey, policyFor } from "./policy/policy-file.ts";
import { type Stop, setStop, stopOf } from "./policy/stop-switch.ts";
import { deliver } from "./requests/deliver.ts";
import {
  type Decision,
  digestOf,
  requestOf,
  type StoredRequest,
  saveRequest,
  saveTickets,
  waitingIndex,
} from "./requests/request-record.ts";
import { type ApprovalRequest, viewRequest } from "./requests/request-view.ts";

const MAX_LISTED = 500;
export const MAX_REASON_LENGTH = 500;
/** How long `approve` waits for the send. After that the request reads as `sending`. */
const SEND_WAIT_MS = 15_000;

/** A person whom the caller has already authenticated. */
export interface Approver {
  id: string;
  name: string;
  /** Compared without regard to case. `*` is the customer of a provider that names none, and is no wildcard. */
  customers: readonly string[];
  /** Their own MCP user, whose requests they cannot approve. */
  userId?: string;
}

export interface RequestInFull extends ApprovalRequest {
  /** As they stand now. A row that is not sent yet is not counted. */
  limits: LimitLeft[];
  stop?: Stop;
}

/** Another customer's request is `not_found`. `changed` means that the digest is not the current one. */
export type Decided =
  | { outcome: "not_found" }
  | {
      outcome: "approved" | "declined" | "not_waiting" | "changed" | "own_request" | "stopped";
      request: RequestInFull;
    };

/**
 * All that the approver's pages ask of the engine. Only `approve` and `decline` check whose customer it is: check the
 * rest with `mayActFor`. Every method rejects with a `StoreError` if the store fails.
 */
export interface Desk {
  /** Of the pages, with `localhost` in place of a loopback address. */
  origin: string;
  /** Newest first. */
  waiting(customer: string): Promise<{ requests: ApprovalRequest[]; complete: boolean }>;
  read(id: string): Promise<RequestInFull | undefined>;
  /** For the row at that index. Undefined if they cannot be read, or are no longer those that were reviewed. */
  bankDetails(id: string, row?: number): Promise<BankDetail[] | undefined>;
  /** Sends it at once where it can. Follow a `delivery.state` of `sending` with `read`. */
  approve(id: string, digest: string, approver: Approver): Promise<Decided>;
  /** `reason` is cut at 500 characters. An approver may decline their own request. */
  decline(id: string, reason: string, approver: Approver): Promise<Decided>;
  /** Throws a `RangeError`, whose message is for people, unless `days` is 1 to 93 days. */
  activity(customer: string, days: Days): Promise<Activity>;
  stopOf(customer: string): Promise<Stop | undefined>;
  setStop(customer: string, isStopped: boolean, approver: Approver): Promise<void>;
  /** Adds what an approver did to the audit trail. */
  audit(approver: Approver, event: Omit<AuditEvent, "userId">): void;
  /** Each user and grant that has prepared a write for the customer, latest first. */
  actorsFor(customer: string): Promise<Actor[]>;
  /** Each customer and grant with which the user has prepared a write, latest first. */
  actsOf(userId: string): Promise<Actor[]>;
}

export const mayActFor = ({ customers }: Pick<Approver, "customers">, customer: string): boolean =>
  customers.some((own) => idKey(own) === idKey(customer));

export function openDesk(engine: Engine): Desk {
  const { app, runtime, options, file, gate, sealer, origin } = engine;
  const inFull = (view: View<unknown>, request: StoredRequest): RequestInFull => ({
    ...viewRequest(view, request),
    limits: limitsLeft(view, request.customer, (file && policyFor(file, request.customer)) ?? {}),
    stop: stopOf(view.tx, request.customer),
  });
  const read: Desk["read"] = (id) =>
    gate.inspect((view) => {
      const request = requestOf(view.tx, id);
      return request && inFull(view, request);
    });

  const audit: Desk["audit"] = ({ id, name }, event) =>
    runtime.audit({ ...event, userId: `approver:${id}`, details: { approver: name, ...event.details } });

  async function decide(
    id: string,
    approver: Approver,
    { digest, ...said }: Pick<Decision, "verdict" | "reason"> & { digest?: string },
  ): Promise<{ decided: Decided; stored?: StoredRequest }> {
    const result = await gate.inspect((view): { decided: Decided; stored?: StoredRequest } => {
      const { tx } = view;
      const found = requestOf(tx, id);
      if (!found || !mayActFor(approver, found.customer)) return { decided: { outcome: "not_found" } };
      const request = inFull(view, found);
      const approving = said.verdict === "approved";
      if (request.status !== "waiting") return { decided: { outcome: "not_waiting", request } };
      if (approving && approver.userId === found.requester.userId)
        return { decided: { outcome: "own_request", request } };
      if (approving && digest !== digestOf(found)) return { decided: { outcome: "changed", request } };
      if (approving && request.stop) return { decided: { outcome: "stopped", request } };

      const stored: StoredRequest = {
        ...found,
        decision: { ...said, by: { id: approver.id, name: approver.name }, at: tx.now },
        delivery: approving ? { state: found.requester.grantId ? "sending" : "waits_for_submit" } : undefined,
      };
      tx.requireReplication();
      saveRequest(tx, stored);
      saveTickets(tx, stored, stored.items);
      return { decided: { outcome: said.verdict, request: inFull(view, stored) }, stored };
    });
    const { decided } = result;
    const facts = "request" in decided && {
      customer: decided.request.customer,
      requester: decided.request.requester.userId,
      totals: decided.request.totals,
      summary: decided.request.rows[0]?.review.summary,
      rows: decided.request.rows.length,
    };
    const details = { ...facts, digest, reason: said.reason };
    // A decision is made once, and the stop switch can be turned at will.
    audit(approver, { action: "approval.decide", outcome: decided.outcome, subject: id, details, keep: "lasting" });
    return result;
  }

  return {
    origin,
    audit,
    async waiting(customer) {
      const { members, total } = await gate.listed(waitingIndex(customer), MAX_LISTED);
      const requests = await gate.inspect((view) =>
        members.flatMap((id) => {
          const stored = requestOf(view.tx, id);
          const request = stored && viewRequest(view, stored);
          if (request?.status === "waiting") return request;
          view.tx.index(waitingIndex(customer), id, 0);
          return [];
        }),
      );
      return { requests: requests.sort((a, b) => b.askedAt - a.askedAt), complete: total === members.length };
    },
    read,
    async bankDetails(id, row = 0) {
      const { request, draft } = await gate.inspect(({ tx, find }) => {
        const request = requestOf(tx, id);
        return { request, draft: find(request?.items[row]?.key ?? "") };
      });
      if (request?.bankDetails) {
        const byKey = await sealer.open<Record<string, BankDetail[]>>("bank details", request.bankDetails);
        return byKey?.[request.items[row]?.key ?? ""];
      }
      const grantId = request?.requester.grantId;
      const context = draft && grantId && (await contextOfGrant(app, runtime, grantId));
      if (!draft || !context) return undefined;
      return options.bankDetails?.(draft, context).catch((err: unknown) => {
        runtime.log.warn({ err, request: id }, "bank details could not be read");
        return undefined;
      });
    },
    async approve(id, digest, approver) {
      const { decided, stored } = await decide(id, approver, { verdict: "approved", digest });
      if (!stored?.requester.grantId) return decided;
      await new Promise((resolve) => {
        const timer = setTimeout(resolve, SEND_WAIT_MS);
        void deliver(engine, stored).then(() => resolve(clearTimeout(timer)));
      });
      // The decision is stored, so a failure to read it back must not look like a failure to decide.
      const request = await read(id).catch(() => undefined);
      return request ? { outcome: "approved", request } : decided;
    },
    async decline(id, reason, approver) {
      const said = { verdict: "declined" as const, reason: reason.trim().slice(0, MAX_REASON_LENGTH) };
      return (await decide(id, approver, said)).decided;
    },
    activity: (customer, days) => readActivity(gate, { customer }, days),
    stopOf: (customer) => gate.inspect(({ tx }) => stopOf(tx, customer)),
    async setStop(customer, isStopped, approver) {
      await gate.inspect(({ tx }) => setStop(tx, customer, isStopped ? approver.name : undefined));
      audit(approver, { action: "approval.stop", outcome: isStopped ? "stopped" : "resumed", subject: customer });
    },
    actorsFor: (customer) => readActors(gate, { customer }),
    actsOf: (userId) => readActors(gate, { userId }),
  };
}
