import type { View } from "@fintech-mcp/draft-gate";
import { keyedFingerprint, type Transaction } from "@fintech-mcp/draft-gate/store";
import type { Change, Denial } from "@fintech-mcp/mcp-core/attempts";
import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import type { Engine } from "../engine.ts";
import { type Bound, idKey } from "../policy/policy-file.ts";
import { awaitApproval, declineOf, isApproved } from "../requests/clearance.ts";
import {
  type ChangeOutcome,
  requestOf,
  type StoredRequest,
  saveRequest,
  ticketOf,
  useUpTicket,
} from "../requests/request-record.ts";

/** As long as a draft lasts. */
const CHANGE_LIFE_MS = DAY_MS;

/** A change has no draft, so this stands in for its key. */
export const keyOfChange = ({ runtime }: Engine, { review, identity }: Change): string =>
  keyedFingerprint(runtime.secrets[0], ["change", review.requester.userId, identity]);

export function clearChange(
  engine: Engine,
  view: View<unknown>,
  { customer, policy }: Bound,
  change: Change,
  { nonce, ...sealed }: Pick<StoredRequest, "resume" | "bankDetails"> & { nonce: string },
): Denial | undefined {
  const { review, bankDetails } = change;
  if (!bankDetails) return undefined;
  if (!policy.approvalAbove) {
    // Otherwise a listed payee could be pointed at any account.
    const message = "the policy lists this payee and has no approver, so its bank details cannot be changed here";
    return policy.payees?.includes(idKey(review.payee?.id ?? "")) ? { code: "payee_locked", message } : undefined;
  }
  const key = keyOfChange(engine, change);
  const found = ticketOf(view.tx, key);
  const ticket = found && found.until > view.tx.now ? found : undefined;
  if (isApproved(ticket, review)) return undefined;
  const decline = declineOf(engine, ticket);
  if (decline) return decline;
  const item = { key, review, reasons: ["it changes a payee's bank details"], until: view.tx.now + CHANGE_LIFE_MS };
  const { denial, asking } = awaitApproval(engine, view, { customer, type: "change", items: [item], nonce });
  asking?.save(sealed);
  return denial;
}

/** Notes the outcome on the change's request, and gives its id. An approval serves for one change, so `done` uses it up. */
export function settleChange(tx: Transaction, key: string, change: ChangeOutcome): string | undefined {
  const ticket = ticketOf(tx, key);
  const request = ticket && requestOf(tx, ticket.requestId);
  if (!request) return undefined;
  saveRequest(tx, { ...request, change });
  if (change.outcome === "done") useUpTicket(tx, key);
  return request.id;
}
