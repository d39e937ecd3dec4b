import type { Transaction } from "@fintech-mcp/draft-gate/store";
import { budgetWait, type Call } from "./admit.ts";
import type { Reply, Sent } from "./outcomes.ts";
import {
  ATTEMPT,
  type Attempt,
  type Charge,
  dropAttempt,
  dropChallenge,
  type Lock,
  readStanding,
  type Standing,
  supersede,
  writeStanding,
  writeSuccess,
} from "./records.ts";

type Settlement = Omit<Sent, "kind" | "reply">;

/** Takes in the provider's reply to a claimed call, and frees the scope. */
export function settle(tx: Transaction, call: Call, scope: string, reply: Reply): Settlement {
  const { token, limits, subject } = call;
  const standing = readStanding(tx, limits);
  const lock = standing.locks.find((held) => held.token === token);
  const attempt = tx.get(ATTEMPT, subject[0]);
  const live = standing.challenges.find((challenge) => challenge.scope === scope && !challenge.superseded);

  if (reply.kind !== "unknown") dropAttempt(tx, subject, token);
  else if (attempt?.token === token) tx.put(ATTEMPT, subject[0], { ...attempt, answered: true }, limits.unknownLifeMs);
  if (reply.kind === "done") writeSuccess(tx, limits, call.draft[0], reply.reference, call.code?.[0]);
  if (reply.kind === "locked_out") {
    standing.lockedOutUntil = tx.now + limits.lockoutMs;
    standing.challenges = [];
  }

  standing.locks = standing.locks.filter((held) => held !== lock);
  if (!lock) {
    // Past its lease a call has lost its place in the order. Whichever code it caused may be the live one.
    if (MAY_SEND_CODE.includes(reply.kind)) distrustScope(standing, scope);
  } else if (call.code) settleRedeem(standing, call, reply, lock, call.code[0]);
  else settleTrigger(standing, call, reply, lock);

  const wait = budgetWait(standing, limits, tx.now);
  if (wait && reply.kind === "wrong_code") dropChallenge(standing, call.draft);
  writeStanding(tx, limits, standing);
  // A lost `code_sent` would bring back the challenge that it replaced.
  tx.requireReplication();
  const replaced = !live ? "none" : call.draft.includes(live.draft) ? "same_draft" : "other_draft";
  return { replaced, wait, recorded: lock?.overtaken === false };
}

const MAY_SEND_CODE: Reply["kind"][] = ["code_sent", "unrecognised", "unknown"];

/** Ends the live challenge, and the one that a trigger now out would start. */
function distrustScope(standing: Standing, scope: string): void {
  supersede(standing, scope);
  for (const held of standing.locks) if (held.scope === scope) held.overtaken = true;
}

function settleTrigger(standing: Standing, call: Call, reply: Reply, lock: Lock): void {
  if (MAY_SEND_CODE.includes(reply.kind)) supersede(standing, lock.scope);
  else standing.codesSent = standing.codesSent.filter(({ token }) => token !== call.token);
  if (reply.kind === "code_sent" || reply.kind === "done") dropChallenge(standing, call.draft);
  if (reply.kind !== "code_sent") return;
  standing.challenges.push({
    scope: lock.scope,
    draft: call.draft[0],
    baseline: call.baseline[0],
    expiresAt: lock.at + call.limits.codeLifeMs,
    superseded: lock.overtaken,
  });
}

function settleRedeem(standing: Standing, call: Call, reply: Reply, lock: Lock, code: string): void {
  const { kind } = reply;
  if (kind === "done") {
    const isOut = ({ token }: Charge): boolean => standing.locks.some((held) => held.token === token);
    standing.wrongCodes = standing.wrongCodes.filter(isOut);
  } else if (kind === "untouched" || kind === "rejected") {
    standing.wrongCodes = standing.wrongCodes.filter(({ token }) => token !== call.token);
  }
  if (kind === "untouched") return;
  standing.deadCodes.push({ scope: lock.scope, code, at: lock.at });
  if (kind !== "wrong_code") dropChallenge(standing, call.draft);
  // Some providers answer a code with a new one.
  if (kind === "code_sent") {
    standing.codesSent.push({ token: call.token, at: lock.at });
    settleTrigger(standing, call, reply, lock);
  }
}

/** Closes an attempt of unknown outcome after a conclusive search, which found `reference` or nothing. */
export function resolve(tx: Transaction, call: Call, attempt: Attempt, reference: string | undefined): void {
  dropAttempt(tx, call.subject, attempt.token);
  if (reference === undefined) return;
  for (const draft of [attempt.draft, call.draft[0]]) writeSuccess(tx, call.limits, draft, reference, attempt.code);
}
