import { useLayoutEffect, useState } from "preact/hooks";
import type { Refused, Reply } from "./host.ts";
import { pollDelayMs } from "./polling.ts";
import { PATIENCE_MS } from "./use-elapsed.ts";

/** How long an action is waited for while the server says that it is under way. */
const ACTION_PATIENCE_MS = 60_000;
/** How often the server is asked about an action whose reply has not come. */
const PEEK_MS = 5000;
/** Focus comes back to a card whenever a host's permission prompt closes, which must not lead to another at once. */
const FRESH_MS = 2000;

/** A conversation may hold many open cards, so each asks less often as it ages. */
const idleDelayMs = (pollsSoFar: number): number => Math.min(15_000 * 1.25 ** pollsSoFar, 60_000);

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
  /** Asks the server where things stand. It must never move money, since it runs unasked. */
  check(): Promise<Reply<State>>;
  /** Whether to keep asking quickly, because an outcome is awaited. */
  isUnresolved(latest: State): boolean;
  /** Whether another view or the assistant could still change it. If so, it is checked now and then, and on focus. */
  isOpen?(latest: State): boolean;
  /** Whether an action that began at `before` has run its course, so that its reply need not be waited for. */
  hasActed?(latest: State, before: State): boolean;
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
  const [{ recheck, act, wake, stop }] = useState(() => followServer(source, setView));
  useLayoutEffect(() => {
    const listening = new AbortController();
    window.addEventListener("focus", wake, listening);
    document.addEventListener("visibilitychange", wake, listening);
    recheck();
    return () => {
      listening.abort();
      stop();
    };
  }, [recheck, wake, stop]);
  return { view, recheck, act };
}

function followServer<State>(
  source: StateSource<State>,
  onChange: (view: View<State>) => void,
): Omit<ServerState<State>, "view"> & { wake(): void; stop(): void } {
  let view: View<State> = { phase: "checking" };
  /** Rises with each request, so that a check's answer is dropped once anything newer has been asked or learned. */
  let turn = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastContactAt = 0;

  function schedule(run: () => void, afterMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(run, afterMs);
  }

  function show(next: View<State>): void {
    clearTimeout(timer);
    view = next;
    onChange(next);
  }

  function learn(latest: State, failed?: FailedAction, polls = 0): void {
    turn += 1;
    lastContactAt = Date.now();
    show({ phase: "known", latest, failed });
    if (source.isUnresolved(latest)) schedule(() => refresh(polls + 1), pollDelayMs(polls));
    else if (source.isOpen?.(latest)) schedule(() => document.hidden || refresh(polls + 1), idleDelayMs(polls));
  }

  /** Asks again, and leaves what is known on screen meanwhile. */
  async function refresh(polls = 0): Promise<void> {
    if (view.phase !== "known") return;
    const [mine, { latest, failed }] = [++turn, view];
    lastContactAt = Date.now();
    // A host that drops this one reply must not end the asking.
    schedule(() => refresh(polls + 1), ACTION_PATIENCE_MS);
    const reply = await source.check();
    if (mine !== turn) return;
    const now = reply.ok ? reply.value : latest;
    learn(now, failed, source.isUnresolved(now) === source.isUnresolved(latest) ? polls : 0);
  }

  async function check(failed?: FailedAction): Promise<void> {
    const mine = ++turn;
    const { latest } = view;
    const giveUp = (): void => show({ phase: "unchecked", latest, failed });
    show({ phase: "checking", latest, failed });
    schedule(giveUp, PATIENCE_MS);
    const reply = await source.check();
    if (mine !== turn) return;
    if (reply.ok) learn(reply.value, failed);
    else giveUp();
  }

  async function act(action: Action, run: () => Promise<Reply<State>>): Promise<void> {
    if (view.phase !== "known") return;
    const [mine, before, startedAt] = [++turn, view.latest, Date.now()];
    let patienceMs = PATIENCE_MS;

    async function peek(): Promise<void> {
      if (Date.now() - startedAt >= patienceMs) return check({ action });
      schedule(peek, PEEK_MS);
      const reply = await source.check();
      if (mine !== turn || !reply.ok) return;
      if (source.hasActed?.(reply.value, before)) learn(reply.value);
      else if (source.isUnresolved(reply.value)) patienceMs = ACTION_PATIENCE_MS;
    }

    show({ phase: "acting", action, latest: before });
    schedule(peek, PEEK_MS);
    const reply = await run();
    const failed = reply.ok || reply.isReferred ? undefined : { action, reason: reply.reason, code: reply.code };
    if (mine !== turn) await takeLate(failed);
    else if (reply.ok) learn(reply.value);
    else await check(failed);
  }

  /** Anything may have happened since a late reply was written, so it is only a reason to ask again. */
  async function takeLate(failed?: FailedAction): Promise<void> {
    if (view.phase === "known" && !view.failed && !failed) await refresh();
    else if (view.phase !== "acting") await check(failed);
  }

  return {
    recheck: () => void check(view.phase === "acting" ? undefined : view.failed),
    act: (action, run) => void act(action, run),
    wake(): void {
      if (view.phase !== "known" || document.hidden || Date.now() - lastContactAt < FRESH_MS) return;
      if (source.isOpen?.(view.latest) || source.isUnresolved(view.latest)) void refresh();
    },
    stop(): void {
      turn += 1;
      clearTimeout(timer);
    },
  };
}
