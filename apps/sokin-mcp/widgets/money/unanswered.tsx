import type { VNode } from "preact";
import { Button, Buttons, Notice, type Status, Waiting } from "../shared/card.tsx";
import { Outside } from "./figures.tsx";
import type { Setback, View } from "./use-standing.ts";

/** What a card can ask the server to do. `submit` is the one that moves money. */
export type Action = "submit" | "cancel" | "quote";

type Unanswered = Exclude<View<unknown, Action>, { phase: "known" }>;

const DOING = { submit: "Submitting", cancel: "Cancelling", quote: "Getting a quote" };

export const UNKNOWN_STATUS: Status = { label: "Outcome unknown", tone: "warning", icon: "alert" };

export function unansweredStatus(view: Unanswered): Status {
  if (view.phase === "unchecked") return { label: "Couldn't check", tone: "warning", icon: "alert" };
  const label = view.phase === "acting" ? DOING[view.action] : "Checking status";
  return { label, tone: view.phase === "acting" ? "info" : "neutral" };
}

export function UnansweredNotice(props: { view: Unanswered; noun: string; recheck(): void }): VNode {
  const { view, noun, recheck } = props;
  if (view.phase === "acting") return <Waiting>{DOING[view.action]}…</Waiting>;
  if (view.phase === "checking") return <Waiting>Checking this {noun}…</Waiting>;
  return (
    <>
      <Notice tone="warning" title={`This ${noun}'s status could not be checked`}>
        {view.setback?.action === "submit"
          ? "It may or may not have reached Sokin. Do not start another until you know."
          : "It may already have been submitted, so nothing is offered until that is known."}
      </Notice>
      <Buttons>
        <Button onClick={recheck}>Try again</Button>
      </Buttons>
    </>
  );
}

export function UnknownNotice({ noun }: { noun: string }): VNode {
  return (
    <Notice tone="warning" title={`This ${noun} may already have gone through`}>
      It is being submitted, or Sokin's answer was lost. Do not start another. This card keeps checking; you can also
      look in the Sokin portal or ask the assistant.
    </Notice>
  );
}

const UNDONE = { submit: "Not submitted", cancel: "Not cancelled", quote: "No new quote" };

/** For an action that the server has since shown to have had no effect. */
export function SetbackNotice({ setback }: { setback: Setback<Action> | undefined }): VNode | null {
  if (!setback) return null;
  const { action, reason } = setback;
  if (reason) {
    return (
      <Notice tone="bad" title={UNDONE[action]}>
        <Outside text={reason} />
      </Notice>
    );
  }
  return (
    <Notice tone="warning" title="No answer came back">
      {action === "submit"
        ? "No submission is on record so far. Trying again on this card cannot send it twice."
        : "Nothing has changed so far."}
    </Notice>
  );
}
