import { grantSubmitter, type Resume, resumeForGrant, type Submitted } from "@fintech-mcp/mcp-core/attempts";
import type { Engine } from "../engine.ts";
import { type Delivery, requestOf, type StoredRequest, saveRequest } from "./request-record.ts";
import { viewRequest } from "./request-view.ts";

const WAITS: Delivery = { state: "waits_for_submit" };
const KEPT_BACK: Delivery = {
  state: "stopped",
  message: "The assistant can say what kept it back, and submit it again.",
};
const stopped = (cause: string): Delivery => ({ state: "stopped", message: `It was not sent: ${cause}.` });

/** Sends an approved request as its requester, with every usual check, and records how far that got. It never rejects. */
export async function deliver(engine: Engine, request: StoredRequest): Promise<void> {
  const { gate, runtime } = engine;
  const logged = (err: unknown): Delivery => {
    runtime.log.error({ err, request: request.id }, "an approved request could not be followed to its end");
    return WAITS;
  };
  const delivery = await send(engine, request).catch(logged);
  await gate
    .inspect(({ tx }) => saveRequest(tx, { ...(requestOf(tx, request.id) ?? request), delivery }))
    .catch(logged);
}

async function send(engine: Engine, request: StoredRequest): Promise<Delivery> {
  const { app, runtime, options, sealer, gate } = engine;
  const { grantId } = request.requester;
  if (!grantId) return WAITS;
  const resume = request.resume && (await sealer.open<Resume>("resume", request.resume));
  if (!resume) {
    const submit = grantSubmitter(app, runtime, options.writes);
    const results: Delivery[] = [];
    for (const { key } of request.items) results.push(deliveryOf(engine, await submit(grantId, key)));
    return results.find(({ state }) => state !== "finished") ?? { state: "finished" };
  }
  // One call of a batch's tool has a time limit, so it is repeated for as long as it sends more.
  for (let unsent = request.items.length; ; ) {
    const result = await resumeForGrant(app, runtime, grantId, resume);
    if (!result) return WAITS;
    // A change's error may repeat its bank details, which are never stored in the clear.
    if (result.problem) return request.type === "change" ? KEPT_BACK : { state: "stopped", message: result.problem };
    const { rows } = await gate.inspect((view) => viewRequest(view, requestOf(view.tx, request.id) ?? request));
    const left = rows.filter(({ state }) => state === "not_sent").length;
    if (left === 0) return { state: "finished" };
    if (left >= unsent) return KEPT_BACK;
    unsent = left;
  }
}

function deliveryOf({ options }: Engine, submitted: Submitted<unknown, unknown, unknown>): Delivery {
  switch (submitted.outcome) {
    case "submitted":
    case "replayed":
    case "unknown":
      return { state: "finished" };
    case "duplicate":
      return stopped("the same action was already submitted");
    case "in_flight":
      return submitted.underThisKey ? { state: "finished" } : stopped("the same action may be on its way");
    case "refused": {
      const { cause, code, message } = submitted.reason as { cause?: string; code?: string; message?: string };
      if (code === "access_ended") return WAITS;
      if (cause === "held") return stopped("a new hold was found, so the assistant must ask again");
      return stopped(options.explain?.(submitted) ?? message ?? "it failed its last checks");
    }
    default:
      return stopped(options.explain?.(submitted) ?? "it was refused, or could not be checked");
  }
}
