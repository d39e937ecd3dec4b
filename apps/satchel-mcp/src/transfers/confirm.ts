import { quote, UpstreamError } from "@fintech-mcp/mcp-core";
import { approvalError, type Denial, type Submitted } from "@fintech-mcp/mcp-core/attempts";
import { WITHHELD } from "../provider/redact.ts";
import type { Transfer } from "../provider/satchel.ts";
import { refusal } from "./check-order.ts";
import { draftsOf, type TransferContext } from "./context.ts";
import { lookBack, recordState, stateOf } from "./evidence.ts";
import { duplicate, type Outcome, sent, unresolved } from "./outcomes.ts";
import { describeDraft, type Order, subjectOf } from "./transfer-draft.ts";
import { transferWrite } from "./transfer-write.ts";

/** Sends a previewed transfer, at most once. If this throws, this call sent nothing. */
export async function confirm(order: Order, key: string, context: TransferContext): Promise<Outcome> {
  const result = await transferWrite.submit(context, key, subjectOf(order).identity);
  const isLost = result.outcome === "in_flight" && result.by.state === "unknown";
  if (!isLost || !result.underThisKey) return outcomeOf(result, context);

  // A failure here changes nothing: the outcome stays unknown.
  const { details, sent: attempt } = result.by;
  const history = await lookBack(context.satchel, details, attempt?.firstAt)
    .then(({ sightings }) => draftsOf(context).history(subjectOf(details), sightings))
    .catch(() => undefined);
  const found = history?.latest;
  return outcomeOf(found?.key === key ? { outcome: "replayed", draft: found } : result, context);
}

async function outcomeOf(
  result: Submitted<Transfer, string | undefined, { message: string }>,
  context: TransferContext,
): Promise<Outcome> {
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
      throw result.failure instanceof UpstreamError ? refusal(rejectionText(result.failure, context)) : result.failure;
    case "not_sent":
      throw result.error;
    case "refused": {
      // A move between own accounts has no payee, so it is never held.
      const reason = result.reason as Denial;
      throw approvalError(reason) ?? refusal(`${reason.message}.`);
    }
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
function noteState(reference: string, state: string | undefined, context: TransferContext): Promise<void> {
  return recordState(draftsOf(context), reference, state).catch((error) =>
    context.call.log.warn({ err: error }, "a transfer's state is not stored"),
  );
}

function rejectionText(error: UpstreamError, { satchel }: TransferContext): string {
  const retry = "The same confirmation_key can be tried again.";
  if (error.status === undefined) return `Satchel could not be reached. ${retry}`;
  const reason = satchel.reasonFor(error);
  const why = reason && reason !== WITHHELD ? `: ${quote(reason)}` : "";
  return `Satchel refused the transfer with status ${error.status}${why}. ${retry}`;
}
