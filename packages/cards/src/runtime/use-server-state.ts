import { useLayoutEffect, useState } from "preact/hooks";
import type { Refused, Reply } from "./host.ts";
import { pollDelayMs } from "./polling.ts";
import { PATIENCE_MS } from "./use-elapsed.ts";

/** An action may wait on the provider, and on a host's own permission prompt. */
const ACTION_PATIENCE_MS = 60_000;

/** What a card can ask the server to do. `submit` is the one that moves money. */
export type Action = "submit" | "cancel" | "quote";

/** An action that the server refused, with its `reason`, or that got no usable answer. */
export interface FailedAction extends Refused {
  action: Action;
}

/** Outside the `known` phase, `latest` is only the last one seen: fit to display, not to act on. */
export type View<State> =
  | { phase: "checking" | "unchecked"; latest?: State; failed?: FailedAction }
  | { phase: "acting"; action: Action; latest: State }
  | { phase: "known"; latest: State; failed?: FailedAction };

interface StateSource<State> {
  /** Asks the server where things stand. It must never move money: it runs on every mount and after every failure. */
  check(): Promise<Reply<State>>;
  /** Whether to keep asking, because an outcome is awaited. */
  isUnresolved(latest: State): boolean;
}

export interface ServerState<State> {
  view: View<State>;
  recheck(): void;
  /** Does nothing unless the server has answered and no other action is running. */
  act(action: Action, run: () => Promise<Reply<State>>): void;
}

/**
 * What the server says of one draft or quote. A card believes nothing else: not the result that its host replayed, and
 * not the wording of an error, since an action that failed may still have gone through.
 */
export function useServerState<State>(source: StateSource<State>): ServerState<State> {
  const [view, setView] = useState<View<State>>({ phase: "checking" });
  const [{ recheck, act, stop }] = useState(() => followServer(source, setView));
  useLayoutEffect(() => {
    recheck();
    return stop;
  }, [recheck, stop]);
  return { view, recheck, act };
}

function followServer<State>(
  source: StateSource<State>,
  onChange: (view: View<State>) => void,
): Omit<ServerState<State>, "view"> & { stop(): void } {
  let view: View<State> = { phase: "checking" };
  /** Rises with each request, so that a check's answer is dropped once anything newer has been asked or learned. */
  let turn = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(next: View<State>, later?: { afterMs: number; run(): void }): void {
    clearTimeout(timer);
    if (later) timer = setTimeout(later.run, later.afterMs);
    view = next;
    onChange(next);
  }

  function learn(latest: State, failed?: FailedAction, polls = 0): void {
    const mine = ++turn;
    const askAgain = async (): Promise<void> => {
      // A host that drops this one reply must not end the asking.
      timer = setTimeout(() => learn(latest, failed, polls + 1), ACTION_PATIENCE_MS);
      const reply = await source.check();
      if (mine === turn) learn(reply.ok ? reply.value : latest, failed, polls + 1);
    };
    const later = source.isUnresolved(latest) ? { afterMs: pollDelayMs(polls), run: askAgain } : undefined;
    show({ phase: "known", latest, failed }, later);
  }

  async function check(failed?: FailedAction): Promise<void> {
    const mine = ++turn;
    const { latest } = view;
    const giveUp = (): void => show({ phase: "unchecked", latest, failed });
    show({ phase: "checking", latest, failed }, { afterMs: PATIENCE_MS, run: giveUp });
    const reply = await source.check();
    if (mine !== turn) return;
    if (reply.ok) learn(reply.value, failed);
    else giveUp();
  }

  async function act(action: Action, run: () => Promise<Reply<State>>): Promise<void> {
    if (view.phase !== "known") return;
    const mine = ++turn;
    show(
      { phase: "acting", action, latest: view.latest },
      { afterMs: ACTION_PATIENCE_MS, run: () => check({ action }) },
    );
    const reply = await run();
    const failed = reply.ok ? undefined : { action, reason: reply.reason, code: reply.code };
    if (mine !== turn) await takeLate(failed);
    else if (reply.ok) learn(reply.value);
    else await check(failed);
  }

  /** Anything may have happened since a late reply was written, so it is only a reason to ask again. */
  async function takeLate(failed?: FailedAction): Promise<void> {
    if (view.phase !== "acting") await check(failed);
  }

  return {
    recheck: () => void check(view.phase === "unchecked" ? view.failed : undefined),
    act: (action, run) => void act(action, run),
    stop(): void {
      turn += 1;
      clearTimeout(timer);
    },
  };
}
