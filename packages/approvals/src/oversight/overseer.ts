import { randomUUID } from "node:crypto";
import type { Transaction } from "@fintech-mcp/draft-gate/store";
import {
  auditDenial,
  type Denial,
  type GateContext,
  type Overseer,
  type Review,
  reviewFor,
} from "@fintech-mcp/mcp-core/attempts";
import { noteActor, recordChange } from "../activity.ts";
import { type Engine, lacksPolicy, linkTo } from "../engine.ts";
import { ANY_CUSTOMER, type Bound, idKey } from "../policy/policy-file.ts";
import { bind, POLICY_REQUIRED } from "../policy/rules.ts";
import { listActivity } from "../requests/activity-index.ts";
import { keepBankDetails } from "../requests/bank-details.ts";
import { requestOf, ticketOf } from "../requests/request-record.ts";
import { viewRequest } from "../requests/request-view.ts";
import { clearBatch, forecastBatch, pendingRows } from "./batches.ts";
import { clearChange, keyOfChange, settleChange } from "./changes.ts";
import { judgePrepare, judgeSubmit } from "./drafts.ts";

/** With no policy file, it reads nothing from the store, and only lists what was sent. */
export function createOverseer(engine: Engine): Overseer<GateContext> {
  const { file, gate, sealer, options } = engine;
  const namesCustomers = options.customersOf !== undefined;
  const customerOf = (review: Review): string | undefined => file && (namesCustomers ? review.customer : ANY_CUSTOMER);

  const unbound = ({ call }: GateContext, { protective }: Review): Denial | undefined =>
    !protective && lacksPolicy(engine, call.caller) ? POLICY_REQUIRED : undefined;

  /** Undefined where nothing restricts the write. */
  function bindTo(context: GateContext, tx: Transaction, review: Review): Bound | Denial | undefined {
    if (!file) return unbound(context, review);
    return review.protective ? undefined : bind(tx, file, namesCustomers, review);
  }

  async function refused(context: GateContext, denial: Denial, review: Pick<Review, "kind" | "summary">, key?: string) {
    auditDenial(context.call, review, "submit", denial, key);
    if (denial.approval?.status === "waiting") await keepBankDetails(engine, context, denial.approval.id);
  }

  return {
    atPrepare(context, screen, review) {
      const bound = bindTo(context, screen.tx, review);
      return bound && "policy" in bound ? judgePrepare(screen, bound, review) : { refusal: bound };
    },

    atSubmit(context, screen, stored, mode) {
      // The sign-in that submits is the one that an approval sends with, and may not be the one that prepared.
      const review = reviewFor(context.call, stored);
      const bound = bindTo(context, screen.tx, review);
      if (bound) return "policy" in bound ? judgeSubmit(engine, screen, bound, review, mode) : { refusal: bound };
      return { onPass: ({ tx, key }) => listActivity(tx, `draft:${key}`, review.requester, customerOf(review)) };
    },

    refused,

    async forecastBatch(context, keys) {
      if (!file) return [];
      return gate.inspect((view) => {
        const rows = pendingRows(view, context.call.caller.userId, keys);
        const bound = rows[0] && bindTo(context, view.tx, rows[0].review);
        return bound && "policy" in bound ? forecastBatch(engine, view, bound, rows) : [];
      });
    },

    async clearBatch(context, keys, resume) {
      if (!file) return undefined;
      const { call } = context;
      const sealed = await sealer.seal("resume", resume);
      const stop = await gate.inspect((view) => {
        const pending = pendingRows(view, call.caller.userId, keys);
        const rows = pending.map(({ key, review }) => ({ key, review: reviewFor(call, review) }));
        const bound = rows[0] && bindTo(context, view.tx, rows[0].review);
        if (!bound || !("policy" in bound)) return bound && { denial: bound, kept: rows.map(({ key }) => key) };
        return clearBatch(engine, view, bound, rows, sealed);
      });
      if (stop) await refused(context, stop.denial, { kind: "batch", summary: `${stop.kept.length} rows` });
      return stop;
    },

    async clearChange(context, change) {
      const { review, resume, bankDetails } = change;
      let denial = file ? undefined : unbound(context, review);
      if (file) {
        // The caller named the customer, and a provider may act for the caller's own whichever is named.
        const own = (await options.customersOf?.(context).catch(() => [])) ?? [];
        const customer = own.find((each) => idKey(each) === idKey(review.customer ?? ""));
        const sealed = {
          nonce: randomUUID(),
          resume: bankDetails && resume && (await sealer.seal("resume", resume)),
          bankDetails:
            bankDetails && (await sealer.seal("bank details", { [keyOfChange(engine, change)]: bankDetails })),
        };
        denial = await gate.inspect((view) => {
          const bound = bindTo(context, view.tx, { ...review, customer });
          return bound && "policy" in bound ? clearChange(engine, view, bound, change, sealed) : bound;
        });
      }
      if (denial) auditDenial(context.call, review, "submit", denial);
      return denial;
    },

    async changed({ call }, change, outcome, reference) {
      if (!file && outcome === "code_sent") return;
      const { review } = change;
      const [id, customer] = [randomUUID(), customerOf(review)];
      const recording = gate
        .inspect(({ tx }) => {
          const requestId = file && settleChange(tx, keyOfChange(engine, change), { outcome, reference });
          if (customer && outcome !== "unknown") noteActor(tx, review.requester, customer);
          if (outcome !== "code_sent") recordChange(tx, id, { review, outcome, reference, requestId }, customer);
        })
        .catch((err: unknown) => call.log.error({ err }, "a change was not added to the activity"));
      if (file) await recording;
    },

    async approvalOf({ call }, keys) {
      if (!file) return undefined;
      const requests = await gate.inspect((view) =>
        [...new Set(keys.flatMap((key) => ticketOf(view.tx, key)?.requestId ?? []))].flatMap((id) => {
          const request = requestOf(view.tx, id);
          return request?.requester.userId === call.caller.userId ? viewRequest(view, request) : [];
        }),
      );
      const [latest] = requests.sort((a, b) => b.askedAt - a.askedAt);
      return (
        latest && { id: latest.id, url: linkTo(engine, latest.id), status: latest.status, message: latest.statusText }
      );
    },
  };
}
