import { dateTime, Notice, Refusal, UntrustedText } from "@fintech-mcp/cards";
import type { VNode } from "preact";
import type { Review, Warning } from "../../src/payments/review-schema.ts";

type Props = Partial<Pick<Review, "warnings" | "possibleDuplicates" | "earlierFailure">>;

/** A host replays these with the review, perhaps hours later, so none says how things stand now. */
const FATES = {
  pending: (at: string) => `was prepared on ${at}, and was still open for approval at this review`,
  in_flight: (at: string) => `was prepared on ${at} and approved, and may have gone through`,
  submitted: (at: string) => `was submitted on ${at}`,
};

const isShortfall = ({ code }: Warning): boolean => code === "shortfall";

/** Why a dry run failed, and what the account lacks if that is known. */
export function DryRunRefusal(props: { title: string; reason?: string | null; warnings?: Warning[] }): VNode {
  const { title, reason, warnings } = props;
  const shortfall = warnings?.find(isShortfall)?.message;
  return <Refusal title={title} reason={shortfall && reason ? `${reason.replace(/\.$/, "")}. ${shortfall}` : reason} />;
}

/** What the server wants read before a decision. None of it blocks one. */
export function Cautions({ warnings, possibleDuplicates, earlierFailure }: Props): VNode {
  return (
    <div class="cautions">
      {possibleDuplicates?.map(({ state, summary, at }) => (
        <Notice key={summary + at} tone="warning" title="Possible duplicate">
          <UntrustedText text={summary} /> {FATES[state](dateTime(at))}.
        </Notice>
      ))}
      {warnings
        ?.filter((each) => !isShortfall(each))
        .map(({ message }) => (
          <Notice key={message} tone="warning">
            <UntrustedText text={message} />
          </Notice>
        ))}
      {earlierFailure && (
        <Notice tone="warning" title="An identical payment failed earlier">
          <UntrustedText text={earlierFailure.reason} />
        </Notice>
      )}
    </div>
  );
}
