import type { VNode } from "preact";
import * as z from "zod";
import { Notice } from "../shared/card.tsx";
import { Outside } from "./figures.tsx";
import { dateTime } from "./format.ts";

export const cautions = z.object({
  warnings: z.array(z.object({ code: z.string(), message: z.string() })).default([]),
  possibleDuplicates: z
    .array(z.object({ state: z.enum(["pending", "in_flight", "submitted"]), summary: z.string(), at: z.string() }))
    .default([]),
  earlierFailure: z.object({ reason: z.string() }).optional(),
});

const FATES = { pending: "can still be approved", in_flight: "has an unknown outcome", submitted: "was submitted" };

/** What the server wants read before a decision. None of it blocks one. */
export function Cautions({ warnings, possibleDuplicates, earlierFailure }: z.output<typeof cautions>): VNode {
  return (
    <div class="cautions">
      {possibleDuplicates.map(({ state, summary, at }) => (
        <Notice key={summary + at} tone="warning" title="Possible duplicate">
          <Outside text={summary} /> {FATES[state]} ({dateTime(at)}).
        </Notice>
      ))}
      {warnings.map(({ message }) => (
        <Notice key={message} tone="warning">
          <Outside text={message} />
        </Notice>
      ))}
      {earlierFailure && (
        <Notice tone="warning" title="An identical payment failed earlier">
          <Outside text={earlierFailure.reason} />
        </Notice>
      )}
    </div>
  );
}
