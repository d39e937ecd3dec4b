import type { ComponentChildren, VNode } from "preact";
import { type Approval, standingOf } from "./approval.tsx";
import { Button, Card, Decision, Notice, type Status, Waiting } from "./card.tsx";
import { UntrustedText } from "./figures.tsx";
import type { FailedAction, ServerState } from "./use-server-state.ts";

const DOING = { submit: "Submitting", cancel: "Cancelling", quote: "Getting a quote" };

export const UNKNOWN_STATUS: Status = { label: "Outcome unknown", tone: "warning", icon: "alert" };
const UNCHECKED_STATUS: Status = { ...UNKNOWN_STATUS, label: "Couldn't check" };

interface Props<State> {
  title: string;
  /** What is decided, such as "payment", and the name of whoever carries it out. */
  noun: string;
  provider: string;
  sample?: boolean;
  server: ServerState<State>;
  status(latest: State): Status;
  /** The buttons, or what came of them. */
  decision(latest: State, failed?: FailedAction): VNode;
  children: ComponentChildren;
}

/** A card that can act. It shows its own status and buttons only while the server's answer is known. */
export function ActionCard<State>(props: Props<State>): VNode {
  const { title, noun, provider, sample, server, children } = props;
  const { view } = server;
  const draw = (status: Status, decision: VNode): VNode => (
    <Card {...{ title, status, sample }}>
      {children}
      <Decision>{decision}</Decision>
    </Card>
  );
  if (view.phase === "known") return draw(props.status(view.latest), props.decision(view.latest, view.failed));
  if (view.phase === "acting") {
    return draw({ label: DOING[view.action], tone: "info" }, <Waiting>{DOING[view.action]}…</Waiting>);
  }
  if (view.phase === "checking") {
    return draw({ label: "Checking status", tone: "neutral" }, <Waiting>Checking this {noun}…</Waiting>);
  }
  return draw(
    UNCHECKED_STATUS,
    <>
      <Notice tone="warning" title={`This ${noun}'s status could not be checked`}>
        {view.failed?.action === "submit"
          ? `It may or may not have reached ${provider}. Do not start another until you know.`
          : "It may already have been submitted, so nothing is offered until that is known."}
      </Notice>
      <Button onClick={server.recheck}>Check again</Button>
    </>,
  );
}

const UNDONE = { submit: "Not submitted", cancel: "Not cancelled", quote: "No new quote" };

/** For an action that the server has since shown to have had no effect. */
export function FailedActionNotice({ failed, approval }: { failed?: FailedAction; approval?: Approval }): VNode | null {
  if (!failed) return null;
  const { action, reason } = failed;
  if (reason) return <Refusal title={UNDONE[action]} reason={reason} />;
  // A host that is offered the approval link itself gives the card no reply, and the approval explains that.
  if (action === "submit" && standingOf(approval)) return null;
  return (
    <Notice tone="warning" title="No answer came back">
      {action === "submit"
        ? "No submission is on record so far. Trying again on this card cannot send it twice."
        : "Nothing has changed so far."}
    </Notice>
  );
}

export function Refusal({ title, reason }: { title: string; reason?: string | null }): VNode {
  return (
    <Notice tone="bad" title={title}>
      <UntrustedText text={reason ?? "No reason was given"} />
    </Notice>
  );
}
