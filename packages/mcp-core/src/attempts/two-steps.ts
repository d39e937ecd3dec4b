import type { Draft, History, OwnDraft, Sighting, SubmittedDraft, Verdict } from "@fintech-mcp/draft-gate";
import { ToolError } from "../tool/tool-error.ts";
import type { GateContext } from "./gate-store.ts";
import { beforeSending, nothingSent, refusalOf, type Voice } from "./nothing-sent.ts";
import {
  createWritePath,
  type Drafts,
  openDrafts,
  type WritePath,
  type WriteProposal,
  type WriteRules,
} from "./write-path.ts";

/** Covers the gap between two clocks, and the time between the last check and the request. */
const KEY_MARGIN_MS = 3_600_000;
const MAX_PREPARES = 3;

/** Why a last check stopped a send, as a clause. */
export interface Objection {
  message: string;
}

/** Where a sent action stands at the provider. `rejected` frees it to be made again, so it needs proof. */
export interface Progress<Result = unknown> {
  status: "completed" | "submitted" | "rejected";
  /** Whole sentences of inert text, for a model and for a person. */
  note?: string;
  /** A page of the provider's that the action made. */
  link?: string;
  result?: Result;
}

export interface TwoStepRules<Details, Context, Receipt, Result>
  extends Omit<WriteRules<Details, Context, Receipt, Objection>, "providerDedupes" | "identity"> {
  identity(details: Details): unknown;
  voice(context: Context): Voice;
  /** How long the provider answers a repeated key with its first reply. Without it, nothing is ever sent twice. */
  keyLifeMs?: number;
  /** Reads how an action stands. `receipt` is there only in the call that sent it. It may throw. */
  follow(sent: { details: Details; reference: string; receipt?: Receipt }, context: Context): Promise<Progress<Result>>;
}

/** What came of a call. Unless it is a `preview`, `draft` may be another user's, so do not show its key. */
export type Step<Details, Result = unknown> =
  | { step: "preview"; draft: Draft<Details> }
  /** `why` is a clause that says why it was not sent again. */
  | { step: "in_progress" | "unknown"; draft: Draft<Details>; why?: string }
  | { step: "sent" | "replayed" | "duplicate"; draft: Draft<Details>; reference: string; progress: Progress<Result> };

export interface Previewed<Details> extends WriteProposal<Details> {
  /** Identical actions that the provider lists. */
  sightings?: Sighting<Details>[];
  /**
   * Checks that an earlier identical action would itself make fail, such as one of the balance. They run only if none
   * is in the way, and replace the check that `repeatOf` names the latest.
   */
  vet?(history: History<Details>): void;
}

/** A write that is previewed and then confirmed. A method that throws sent nothing, and its error says so. */
export interface TwoSteps<Details, Context, Result = unknown> extends WritePath<Details, Context, unknown, unknown> {
  preview(context: Context, proposal: Previewed<Details>): Promise<Step<Details, Result>>;
  confirm(context: Context, key: string, match: unknown, acknowledge?: string[]): Promise<Step<Details, Result>>;
  /** Where a draft stands, with no send. Undefined once it is closed. */
  standing(context: Context, own: OwnDraft<Details>): Promise<Step<Details, Result> | undefined>;
}

/** Logs and words a failure on the way to a preview. */
export function notPreviewed(error: unknown, { call }: GateContext, voice: Voice): unknown {
  if (!(error instanceof ToolError)) call.log.warn({ err: error }, "a write could not be checked");
  return beforeSending(error, voice);
}

/** Puts a write on the write path, and adds what follows a send: its progress, and evidence for a lost reply. */
export function twoSteps<Details, Context extends GateContext, Receipt, Result>(
  rules: TwoStepRules<Details, Context, Receipt, Result>,
): TwoSteps<Details, Context, Result> {
  type Next = Step<Details, Result>;
  const { keyLifeMs } = rules;
  const draftsOf = (context: Context): Drafts<Details> =>
    openDrafts<Details>(context, ({ details }) => rules.describe(details));
  const historyOf = (context: Context, details: Details, sightings?: Sighting<Details>[]): Promise<History<Details>> =>
    draftsOf(context).history({ kind: rules.name, identity: rules.identity(details) }, sightings);

  const path = createWritePath<Details, Context, Receipt, Objection>({
    ...rules,
    providerDedupes: keyLifeMs !== undefined,
    async check(draft, mode, context): Promise<Verdict<Objection>> {
      if (mode === "recovery" && keyLifeMs !== undefined) {
        const ageMs = (await draftsOf(context).now()) - (draft.sent?.firstAt ?? 0);
        const message = `${rules.voice(context).provider} may have forgotten its key by now, and would act twice`;
        if (ageMs >= keyLifeMs - KEY_MARGIN_MS) return { verdict: "refused", reason: { message } };
      }
      return (await rules.check?.(draft, mode, context)) ?? { verdict: "ok" };
    },
  });

  /** It never throws: the reference must reach the caller even when the provider or the store is down. */
  async function followed(
    context: Context,
    step: "sent" | "replayed" | "duplicate",
    draft: Draft<Details>,
    reference = draft.submission?.reference as string,
    receipt?: Receipt,
  ): Promise<Extract<Next, { progress: unknown }>> {
    const { details, outcome } = draft;
    const warn = (err: unknown): undefined => void context.call.log.warn({ err }, "a write could not be followed");
    const read = await rules.follow({ details, reference, receipt }, context).catch(warn);
    if (read && read.status !== "submitted") {
      const news =
        read.status === "completed"
          ? ({ succeeded: true } as const)
          : { succeeded: false, reason: read.note ?? "rejected" };
      if (news.succeeded !== outcome?.succeeded) await draftsOf(context).recordOutcome(reference, news).catch(warn);
      return { step, draft, reference, progress: read };
    }
    const recorded: Progress<Result> | undefined =
      outcome && (outcome.succeeded ? { status: "completed" } : { status: "rejected", note: outcome.reason });
    const unread = { status: "submitted", note: "Its state could not be read, so it may not be complete." } as const;
    return { step, draft, reference, progress: recorded ?? read ?? unread };
  }

  /** Looks for an attempt whose reply was lost. A failure here changes nothing: the outcome stays unknown. */
  async function landed(context: Context, draft: Draft<Details>): Promise<SubmittedDraft<Details> | undefined> {
    if (draft.state !== "unknown") return undefined;
    const history = await rules
      .lookBack?.(draft, context)
      .then(({ sightings }) => historyOf(context, draft.details, sightings))
      .catch(() => undefined);
    return history?.latest?.key === draft.key ? history.latest : undefined;
  }

  async function inFlight(context: Context, draft: Draft<Details>, underThisKey: boolean): Promise<Next> {
    const found = await landed(context, draft);
    if (found) return followed(context, underThisKey ? "replayed" : "duplicate", found);
    return { step: draft.state === "unknown" ? "unknown" : "in_progress", draft };
  }

  /** What keeps an action from being previewed. An earlier one does not if it failed, or is complete and to be repeated. */
  async function obstacleIn(context: Context, history: History<Details>, repeatOf?: string): Promise<Next | undefined> {
    const { outstanding, latest } = history;
    const next = await (outstanding
      ? inFlight(context, outstanding, false)
      : latest && followed(context, "duplicate", latest));
    if (next?.step !== "duplicate") return next;
    const { status } = next.progress;
    return status === "rejected" || (status === "completed" && next.reference === repeatOf) ? undefined : next;
  }

  async function preview(context: Context, { sightings, vet, ...proposal }: Previewed<Details>): Promise<Next> {
    const { details, repeatOf } = proposal;
    const voice = rules.voice(context);
    // Before the gate looks for twins, or it would take an attempt's own payment for somebody else's.
    const history = await historyOf(context, details, sightings);
    const obstacle = await obstacleIn(context, history, repeatOf);
    if (obstacle) return obstacle;
    if (vet) vet(history);
    else if (repeatOf !== undefined && history.latest?.submission.reference !== repeatOf)
      throw nothingSent(
        "what it is meant to repeat is not the latest action that is identical to this one.",
        voice,
        "Leave repeat_of out.",
      );

    for (let tries = 0; tries < MAX_PREPARES; tries++) {
      const prepared = await path.prepare(context, proposal);
      if (prepared.outcome === "denied") throw nothingSent(`${prepared.message}.`, voice);
      const { outcome, outstanding, draft } = prepared;
      if (outcome === "prepared" && !outstanding) return { step: "preview", draft };
      if (outcome === "prepared") await draftsOf(context).cancel(context.call.caller.userId, draft.key);
      const twin = await obstacleIn(context, prepared, repeatOf);
      if (twin) return twin;
    }
    throw nothingSent("earlier actions like this one are still changing.", voice, "Try the same call again shortly.");
  }

  return {
    ...path,
    preview: (context, proposal) =>
      preview(context, proposal).catch((error) => Promise.reject(notPreviewed(error, context, rules.voice(context)))),

    async confirm(context, key, match, acknowledge) {
      const answer = await path.submit(context, key, match, acknowledge);
      switch (answer.outcome) {
        case "submitted":
          return followed(context, "sent", answer.draft, answer.reference, answer.receipt);
        case "replayed":
          return followed(context, "replayed", answer.draft);
        case "duplicate":
          return followed(context, "duplicate", answer.earlier);
        case "in_flight":
          return inFlight(context, answer.by, answer.underThisKey);
        case "unknown":
          return { step: "unknown", draft: answer.draft, why: (answer.reason as Objection | undefined)?.message };
        default:
          throw refusalOf(answer, rules.voice(context), rules.describe);
      }
    },

    async standing(context, { draft, standing }) {
      if (standing.state === "expired") return undefined;
      if (standing.state === "pending") return { step: "preview", draft };
      if (standing.state === "in_flight") return inFlight(context, standing.by, standing.underThisKey);
      return followed(context, standing.underThisKey ? "replayed" : "duplicate", standing.by);
    },
  };
}
