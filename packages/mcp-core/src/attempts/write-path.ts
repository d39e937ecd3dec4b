import { randomUUID } from "node:crypto";
import {
  createDraftGate,
  type Draft,
  type DraftGate,
  type PrepareOutcome,
  type Proposal,
  type Screen,
  type Screening,
  type SendResult,
  type Sighting,
  type SubmitOutcome,
  type Verdict,
} from "@fintech-mcp/draft-gate";
import type { Denial } from "../policy/policy.ts";
import type { Review, ReviewFacts, Warning } from "../policy/review.ts";
import type { Call } from "../tool/call.ts";
import { ToolError } from "../tool/tool-error.ts";
import { auditGate, type DescribeDraft } from "./audit-gate.ts";
import { ACCESS_ENDED, auditDenial, authorise, hasAccessEnded, reviewFor } from "./authorise.ts";
import type { GateContext } from "./gate-store.ts";
import { type Held, holdsOf, type Survey, screenAtPrepare, screenAtSubmit } from "./holds.ts";
import { type Denied, overseePrepare, overseeSubmit } from "./oversee.ts";
import { watchSend } from "./watched-send.ts";

/** `sightings` are identical actions. An unknown outcome is retried only after a search that was `complete`. */
export interface LookBackResult<Details> extends Survey<Details> {
  sightings: Sighting<Details>[];
  complete: boolean;
}

/** What only an app knows of one kind of write. `Details` is frozen at the review, and stored as JSON in the clear. */
export interface WriteRules<Details, Context = GateContext, Receipt = unknown, Objection = never> {
  /** A noun, as in `refund`. It names the write in the store and in the audit trail. */
  name: string;
  /** The tool that submits it. Whoever may not use that tool cannot submit in any other way. */
  submitTool?: string;
  /** One line for the user's review and the audit trail. Render outside text with `quote`. */
  describe(details: Details): string;
  review?(details: Details): ReviewFacts;
  /** What makes two actions the same, whoever asks. Default: one user's equal details. */
  identity?(details: Details): unknown;
  /** What a submit must repeat. Default: all the details. */
  match?(details: Details): unknown;
  /** Last checks. A `recovery` retries an unknown outcome, so skip any check that a success would fail. */
  check?(draft: Draft<Details>, mode: "first" | "recovery", context: Context): Promise<Verdict<Objection>>;
  /** Searches the provider's own history, beside `check`. */
  lookBack?(draft: Draft<Details>, context: Context): Promise<LookBackResult<Details>>;
  /** Makes the one provider request and returns the provider's reference. Pass `key` on as the idempotency key. */
  send(details: Details, key: string, call: Call): Promise<string | { reference: string; receipt: Receipt }>;
  /** True only if the provider answers a repeated key with the first result. Only then is an unknown outcome retried. */
  providerDedupes?: boolean;
  /** For each user. Default: 2,000. */
  maxOpenDrafts?(context: Context): number;
}

export interface WriteProposal<Details>
  extends Pick<Proposal<Details>, "details" | "repeatOf" | "mark" | "tags" | "discreet" | "slot"> {
  warnings?: Warning[];
  survey?: Survey<Details>;
}

export type Prepared<Details> = Extract<PrepareOutcome<Details>, { draft: unknown }> | ({ outcome: "denied" } & Denial);

export type Submitted<Details, Receipt = unknown, Objection = never> =
  | SubmitOutcome<Details, Receipt, unknown, Objection | Denied | Held>
  /**
   * The store or a check failed, and this call sent nothing. Unless the key was `admitted` first, nothing is known of
   * earlier calls with it.
   */
  | { outcome: "not_sent"; error: unknown; admitted: boolean };

/** All of the gate that cannot lead to a send. */
export type Drafts<Details> = Omit<DraftGate<Details>, "prepare" | "prepareAll" | "submit" | "listUnknown" | "resolve">;

/** Reads, cancels and settles drafts of any kind. `describe` words those that have no stored review. */
export function openDrafts<Details>({ call, store }: GateContext, describe: DescribeDraft<Details>): Drafts<Details> {
  const { prepare, prepareAll, submit, listUnknown, resolve, ...drafts } = createDraftGate({
    store,
    onEvent: auditGate(call, describe),
  });
  return drafts;
}

/** The one way in which a server moves money. */
export interface WritePath<Details, Context = GateContext, Receipt = unknown, Objection = never> {
  name: string;
  submitTool?: string;
  /** Judges an action and freezes it for review. It sends nothing, and rejects if the store or the policy fails. */
  prepare(context: Context, proposal: WriteProposal<Details>): Promise<Prepared<Details>>;
  /** As `prepare` for each in turn, so that each is compared with those before it, in one step of the store. */
  prepareAll(context: Context, proposals: WriteProposal<Details>[]): Promise<Prepared<Details>[]>;
  /** Sends the draft under `key`, at most once, if `match` is what was reviewed and each hold is acknowledged. It never rejects. */
  submit(
    context: Context,
    key: string,
    match: unknown,
    acknowledge?: readonly string[],
  ): Promise<Submitted<Details, Receipt, Objection>>;
  /** As `submit`, where the person approved the stored review and its holds. Undefined if the key is not of this write. */
  submitAsStored(context: Context, key: string): Promise<Submitted<Details, Receipt, Objection> | undefined>;
}

export function createWritePath<Details, Context extends GateContext, Receipt, Objection>(
  rules: WriteRules<Details, Context, Receipt, Objection>,
): WritePath<Details, Context, Receipt, Objection> {
  const { name: kind, submitTool, match: matchOf = (details) => details } = rules;

  function gateOf(context: Context): DraftGate<Details> {
    return createDraftGate({
      store: context.store,
      heartbeatMs: context.store.heartbeatMs,
      providerDedupes: rules.providerDedupes,
      maxOpenDrafts: rules.maxOpenDrafts?.(context),
      onEvent: auditGate(context.call, ({ details }) => rules.describe(details)),
    });
  }

  const reviewOf = (call: Call, details: Details, salt: string, warnings: Warning[] = []): Review =>
    reviewFor(call, { ...rules.review?.(details), kind, summary: rules.describe(details), warnings, salt });

  async function send(call: Call, { details, key }: Draft<Details>): Promise<SendResult<Receipt, unknown>> {
    try {
      // The last checks can take many seconds, and the grant may have been revoked meanwhile.
      if (await hasAccessEnded(call)) throw new ToolError(`Error: ${ACCESS_ENDED.message}.`);
    } catch (failure) {
      return { result: "rejected", failure };
    }
    const sent = await watchSend(call, (watched) => rules.send(details, key, watched));
    if ("reply" in sent) {
      const { reply } = sent;
      return {
        result: "accepted",
        ...(typeof reply === "string" ? { reference: reply, receipt: undefined as Receipt } : reply),
      };
    }
    if (sent.mayHaveLanded) call.log.error({ err: sent.error, key }, "an attempt's outcome is unknown");
    return { result: sent.mayHaveLanded ? "ambiguous" : "rejected", failure: sent.error };
  }

  async function submit(
    context: Context,
    key: string,
    match: unknown,
    acknowledge: readonly string[] = [],
  ): Promise<Submitted<Details, Receipt, Objection>> {
    const { call } = context;
    let admitted = false;
    let ruled: Screening<Details, Denied | Held> | undefined;
    let screenHolds: ((screen: Screen<Details>) => Screening<Details, Held>) | undefined;
    let found: LookBackResult<Details> = { sightings: [], complete: true };
    // A draft in format 1 has no stored review.
    const storedReview = ({ review, details, preparedAt }: Draft<Details>): Review =>
      (review as Review | undefined) ?? reviewOf(call, details, String(preparedAt));
    try {
      const result = await gateOf(context).submit<Receipt, unknown, Objection | Denied | Held>({
        kind,
        owner: call.caller.userId,
        key,
        match,
        async precheck(draft, mode) {
          admitted = true;
          const denial = await authorise(call, storedReview(draft), "submit");
          if (denial) return { verdict: "refused", reason: { cause: "denied", ...denial } };
          return (await rules.check?.(draft, mode, context)) ?? { verdict: "ok" };
        },
        async lookBack(draft) {
          found = (await rules.lookBack?.(draft, context)) ?? found;
          return found;
        },
        screen(screen, draft, mode) {
          screenHolds ??= screenAtSubmit(storedReview(draft), found, draft, mode === "first" ? acknowledge : undefined);
          const screening = overseeSubmit(context, screen, screenHolds(screen), mode);
          ruled = screening;
          return screening;
        },
        send: (draft) => send(call, draft),
      });
      const { refusal, review } = ruled ?? {};
      if (refusal?.cause === "denied" && "reason" in result && result.reason === refusal) {
        await call.overseer?.refused(context, refusal, review as Review, key);
      }
      return result;
    } catch (error) {
      call.log.warn({ err: error }, "a submit stopped before sending");
      return { outcome: "not_sent", error, admitted };
    }
  }

  async function prepareAll(context: Context, proposals: WriteProposal<Details>[]): Promise<Prepared<Details>[]> {
    const { call } = context;
    const owner = call.caller.userId;
    const judged = await Promise.all(
      proposals.map(async ({ warnings, survey = {}, ...proposal }) => {
        const { details } = proposal;
        const review = reviewOf(call, details, randomUUID(), warnings);
        const screenHolds = screenAtPrepare(review, survey, proposal);
        const forGate: Proposal<Details, Denial> = Object.assign(proposal, {
          kind,
          owner,
          identity: rules.identity ? rules.identity(details) : [owner, details],
          match: matchOf(details),
          screen: (screen: Screen<Details>) => overseePrepare(context, screen, screenHolds(screen)),
        });
        return { review, forGate, denial: await authorise(call, review, "prepare") };
      }),
    );
    const outcomes = await gateOf(context).prepareAll(judged.flatMap(({ denial, forGate }) => (denial ? [] : forGate)));
    return judged.map(({ review, denial }) => {
      if (denial) return { outcome: "denied", ...denial };
      const prepared = outcomes.shift() as PrepareOutcome<Details, Denial>;
      if ("draft" in prepared) return prepared;
      const refusal = denialOf(prepared);
      if (prepared.outcome === "refused") auditDenial(call, review, "prepare", refusal);
      return { outcome: "denied", ...refusal };
    });
  }

  return {
    name: kind,
    submitTool,
    prepare: async (context, proposal) => (await prepareAll(context, [proposal]))[0] as Prepared<Details>,
    prepareAll,
    submit,
    async submitAsStored(context, key) {
      const own = await gateOf(context).find(context.call.caller.userId, key);
      if (own?.draft.kind !== kind) return undefined;
      const acknowledged = holdsOf(own.draft).map(({ id }) => id);
      return submit(context, key, matchOf(own.draft.details), acknowledged);
    },
  };
}

function denialOf(prepared: Exclude<PrepareOutcome<unknown, Denial>, { draft: unknown }>): Denial {
  if (prepared.outcome === "refused") return prepared.reason;
  if (prepared.outcome === "slot_lost") return { code: "slot_lost", message: "another offer took its place" };
  const { which, limit } = prepared;
  const count =
    which === "open"
      ? `this user already has ${limit} pending drafts`
      : `${limit} of this user's drafts were cancelled, replaced or duplicates`;
  return { code: `too_many_${which}_drafts`, message: `${count}, which is the limit (each counts for 24 hours)` };
}
