import type { SubmitOutcome, Verdict } from "@fintech-mcp/draft-gate";
import { quote } from "@fintech-mcp/mcp-core";
import type { SatchelContext } from "../context.ts";
import { WITHHELD } from "../provider/redact.ts";
import type { Transfer, TransferFailure } from "../provider/satchel.ts";
import { checkOrder, refusal, shortfall } from "./check-order.ts";
import { lookBack, recordState, stateOf } from "./evidence.ts";
import { duplicate, type Outcome, sent, unresolved } from "./outcomes.ts";
import { describeDraft, KIND, type Order, subjectOf } from "./transfer-draft.ts";

/** Satchel dates its rows by its own clock. */
const CLOCK_SLACK_MS = 5 * 60_000;

type Submitted = SubmitOutcome<Transfer, string | undefined, TransferFailure, string>;

/** Sends a previewed transfer, at most once. If this throws, this call sent nothing. */
export async function confirm(order: Order, key: string, context: SatchelContext): Promise<Outcome> {
  const result = await submit(order, key, context);
  const isLost = result.outcome === "in_flight" && result.by.state === "unknown";
  if (!isLost || !result.underThisKey) return outcomeOf(result, context);

  // A failure here changes nothing: the outcome stays unknown.
  const { details, sent: attempt } = result.by;
  const history = await lookBack(context.satchel, details, attempt?.firstAt)
    .then(({ sightings }) => context.gate().history(subjectOf(details), sightings))
    .catch(() => undefined);
  const found = history?.latest;
  return outcomeOf(found?.key === key ? { outcome: "replayed", draft: found } : result, context);
}

function submit(order: Order, key: string, { gate, satchel, userId }: SatchelContext): Promise<Submitted> {
  return gate().submit({
    kind: KIND,
    owner: userId,
    key,
    match: subjectOf(order).identity,
    async precheck({ details }, mode): Promise<Verdict<string>> {
      const reason = mode === "first" && shortfall(checkOrder(details, await satchel.accounts()));
      return reason ? { verdict: "refused", reason } : { verdict: "ok" };
    },
    async lookBack({ details, preparedAt, sent }) {
      const seen = await lookBack(satchel, details, sent?.firstAt);
      // The preview searched what came before it, or told the user that it could not.
      if (sent || seen.covers(preparedAt - CLOCK_SLACK_MS)) return seen;
      throw refusal(
        "Satchel's latest transactions could not all be checked for a transfer like this one. Try the same call again in a minute.",
      );
    },
    send: ({ details }) => satchel.transfer(details),
  });
}

async function outcomeOf(result: Submitted, context: SatchelContext): Promise<Outcome> {
  switch (result.outcome) {
    case "submitted":
      await noteState(result.reference, result.receipt, context);
      return sent(result.draft.details, result.reference, result.receipt, false);
    case "replayed": {
      const { details, submission, outcome } = result.draft;
      if (outcome) return sent(details, submission.reference, outcome.succeeded ? "EXECUTED" : "REJECTED", true);
      const state = await stateOf(context.satchel, submission.reference).catch(() => undefined);
      await noteState(submission.reference, state, context);
      return sent(details, submission.reference, state, true);
    }
    case "unknown":
      return unresolved({ details: result.draft.details, state: "unknown" });
    case "in_flight":
      return unresolved(result.by);
    case "duplicate":
      return duplicate(result.earlier);
    case "rejected":
      throw refusal(rejectionText(result.failure));
    case "refused":
      throw refusal(result.reason);
    case "mismatch":
      throw refusal(
        result.used
          ? `that confirmation_key was already used, for ${describeDraft(result.used)}.`
          : "the accounts or the amount differ from the preview. Send the same ones, or ask for a new preview.",
      );
    case "withheld":
    case "closed":
      throw refusal("that preview has lapsed or is out of date. Ask for a new one, and show it to the user.");
    case "unknown_key":
      throw refusal(
        "that confirmation_key is not known, or has lapsed. Check with satchel_list_transactions whether the transfer was made before asking for a new preview.",
      );
  }
}

/** The transfer's id must reach the caller even when the store is down. A later preview reads the state again. */
function noteState(reference: string, state: string | undefined, { gate, log }: SatchelContext): Promise<void> {
  return recordState(gate(), reference, state).catch((error) =>
    log.warn({ err: error }, "a transfer's state is not stored"),
  );
}

function rejectionText({ status, reason }: TransferFailure): string {
  const retry = "The same confirmation_key can be tried again.";
  if (status === undefined) return `Satchel could not be reached. ${retry}`;
  const why = reason && reason !== WITHHELD ? `: ${quote(reason)}` : "";
  return `Satchel refused the transfer with status ${status}${why}. ${retry}`;
}
