import type { Refused, Reply } from "@fintech-mcp/cards";

/** Under these codes the server repeats what it tells a model, which names tools and arguments. */
const MESSAGES: Record<string, string> = {
  "tool-off": "This server does not allow that.",
  "missing-scope": "This connection may not do that. Connect again to allow it.",
};

function forPeople(refused: Refused, otherwise: string | undefined): Refused {
  const { code = "", reason } = refused;
  // A tool's own complaint about an argument is worded for people. One from its schema keeps the model's prefix.
  const isUnworded = code === "refused" || (code === "invalid-arguments" && reason?.startsWith("Error:"));
  return { ...refused, reason: MESSAGES[code] ?? ((isUnworded && otherwise) || reason) };
}

/** Of the assistant's own call, whose whole error the assistant has read. */
export const preparationRefusal = (refused: Refused): Refused =>
  forPeople(refused, "It could not be prepared. The assistant has the reason.");

/** Of a button's call. `isWorded` is for the submit tools, which word every refusal for people themselves. */
export function actionReply<Value>(reply: Reply<Value>, { isWorded = false } = {}): Reply<Value> {
  const otherwise = "It was refused, or Sokin could not be reached. Try again, or ask the assistant to look into it.";
  return reply.ok ? reply : { ok: false, ...forPeople(reply, isWorded ? undefined : otherwise) };
}
