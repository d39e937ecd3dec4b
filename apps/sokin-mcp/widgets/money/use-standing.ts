import { useLayoutEffect, useState } from "preact/hooks";
import type { Reply } from "../shared/host.ts";
import { PATIENCE_MS } from "../shared/use-elapsed.ts";
import { pollDelayMs } from "./poll-delay.ts";

/** An action may wait on the provider, and on a host's own permission prompt. */
const ACTION_PATIENCE_MS = 60_000;

/** An action that the server refused, with its `reason`, or that got no usable answer. */
export interface Setback<Action> {
  action: Action;
  reason?: string;
}

/** Outside the `known` phase, `standing` is only the last one seen: fit to display, not to act on. */
export type View<Standing, Action> =
  | { phase: "checking" | "unchecked"; standing?: Standing; setback?: Setback<Action> }
  | { phase: "acting"; action: Action; standing: Standing }
  | { phase: "known"; standing: Standing; setback?: Setback<Action> };

interface StandingSource<Standing> {
  /** Asks the server where things stand. It must never move money: it runs on every mount and after every setback. */
  check(): Promise<Reply<Standing>>;
  /** Whether to keep asking, because an outcome is awaited. */
  isUnresolved(standing: Standing): boolean;
}

interface StandingControls<Standing, Action> {
  recheck(): void;
  /** Does nothing unless the server has answered and no other action is running. */
  act(action: Action, run: () => Promise<Reply<Standing>>): void;
}

/**
 * What the server says of one draft or quote. A card believes nothing else: not the result that its host replayed, and
 * not the wording of an error, since an action that failed may still have gone through.
 */
export function useStanding<Standing, Action>(
  source: StandingSource<Standing>,
): StandingControls<Standing, Action> & { view: View<Standing, Action> } {
  const [view, setView] = useState<View<Standing, Action>>({ phase: "checking" });
  const [{ recheck, act, stop }] = useState(() => followStanding(source, setView));
  useLayoutEffect(() => {
    recheck();
    return stop;
  }, [recheck, stop]);
  return { view, recheck, act };
}

function followStanding<Standing, Action>(
  source: StandingSource<Standing>,
  onChange: (view: View<Standing, Action>) => void,
): StandingControls<Standing, Action> & { stop(): void } {
  let view: View<Standing, Action> = { phase: "checking" };
  /** Rises with each request, so that a check's answer is dropped once anything newer has been asked or learned. */
  let turn = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(next: View<Standing, Action>, later?: { afterMs: number; run(): void }): void {
    clearTimeout(timer);
    if (later) timer = setTimeout(later.run, later.afterMs);
    view = next;
    onChange(next);
  }

  function learn(standing: Standing, setback?: Setback<Action>, polls = 0): void {
    const mine = ++turn;
    const askAgain = async (): Promise<void> => {
      // A host that drops this one reply must not end the asking.
      timer = setTimeout(() => learn(standing, setback, polls + 1), ACTION_PATIENCE_MS);
      const reply = await source.check();
      if (mine === turn) learn(reply.ok ? reply.value : standing, setback, polls + 1);
    };
    const later = source.isUnresolved(standing) ? { afterMs: pollDelayMs(polls), run: askAgain } : undefined;
    show({ phase: "known", standing, setback }, later);
  }

  async function check(setback?: Setback<Action>): Promise<void> {
    const mine = ++turn;
    const { standing } = view;
    const giveUp = (): void => show({ phase: "unchecked", standing, setback });
    show({ phase: "checking", standing, setback }, { afterMs: PATIENCE_MS, run: giveUp });
    const reply = await source.check();
    if (mine !== turn) return;
    if (reply.ok) learn(reply.value, setback);
    else giveUp();
  }

  async function act(action: Action, run: () => Promise<Reply<Standing>>): Promise<void> {
    if (view.phase !== "known") return;
    const mine = ++turn;
    show(
      { phase: "acting", action, standing: view.standing },
      { afterMs: ACTION_PATIENCE_MS, run: () => check({ action }) },
    );
    const reply = await run();
    const setback = reply.ok ? undefined : { action, reason: reply.reason };
    if (mine !== turn) await takeLate(setback);
    else if (reply.ok) learn(reply.value);
    else await check(setback);
  }

  /** Anything may have happened since a late reply was written, so it is only a reason to ask again. */
  async function takeLate(setback?: Setback<Action>): Promise<void> {
    if (view.phase !== "acting") await check(setback);
  }

  return {
    recheck: () => void check(view.phase === "unchecked" ? view.setback : undefined),
    act: (action, run) => void act(action, run),
    stop(): void {
      turn += 1;
      clearTimeout(timer);
    },
  };
}
