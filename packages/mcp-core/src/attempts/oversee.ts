import type { Screen, Screening } from "@fintech-mcp/draft-gate";
import type { Denial } from "../policy/policy.ts";
import type { Review } from "../policy/review.ts";
import type { GateContext } from "./gate-store.ts";
import type { Held } from "./holds.ts";

export type Denied = { cause: "denied" } & Denial;

/** Adds the overseer's ruling to what the holds found. */
export function overseePrepare<Details>(
  context: GateContext,
  screen: Screen<Details>,
  screening: Screening<Details, Denial>,
): Screening<Details, Denial> {
  const review = screening.review as Review;
  const { refusal, warnings = [], onPass } = context.call.overseer?.atPrepare(context, screen, review) ?? {};
  return {
    ...screening,
    refusal: refusal ?? screening.refusal,
    review: { ...review, warnings: [...review.warnings, ...warnings] },
    onPass(passed) {
      screening.onPass?.(passed);
      onPass?.(passed);
    },
  };
}

/** The user decides a hold before an approver is troubled with it, unless the action is refused either way. */
export function overseeSubmit<Details>(
  context: GateContext,
  screen: Screen<Details>,
  screening: Screening<Details, Held>,
  mode: "first" | "recovery",
): Screening<Details, Held | Denied> {
  const { refusal, shares, onPass, onRefusal } =
    context.call.overseer?.atSubmit(context, screen, screening.review as Review, mode) ?? {};
  if (screening.refusal && (!refusal || onRefusal)) return screening;
  return {
    ...screening,
    refusal: refusal && { cause: "denied", ...refusal },
    shares,
    onPass(passed) {
      screening.onPass?.(passed);
      onPass?.(passed);
    },
    onRefusal,
  };
}
