import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Host } from "./host.ts";
import { Icon } from "./icon.tsx";
import type { ServerState } from "./use-server-state.ts";

const URGENT_SECONDS = 30;

/** Whole seconds until `expiresAt`, read from the clock at each tick so that a sleeping tab cannot fall behind. */
export function useSecondsLeft(host: Host, expiresAt: string | null | undefined): number | undefined {
  const [, tick] = useState(0);
  const msLeft = Date.parse(expiresAt ?? "") - host.now();
  useLayoutEffect(() => {
    if (!(msLeft > 0)) return;
    const timer = setTimeout(() => tick((ticks) => ticks + 1), msLeft % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Number.isNaN(msLeft) ? undefined : Math.max(0, Math.ceil(msLeft / 1000));
}

/**
 * The countdown of an offer that the server says is open. When it ends the server is asked again, and only an offer that
 * is open even then has expired: another view may have taken it.
 */
export function useExpiry(
  host: Host,
  { recheck }: Pick<ServerState<unknown>, "recheck">,
  expiresAt: string | null | undefined,
): { secondsLeft?: number; hasExpired: boolean } {
  const secondsLeft = useSecondsLeft(host, expiresAt);
  const [askedAbout, setAskedAbout] = useState<typeof expiresAt>();
  useLayoutEffect(() => {
    // The answer also sets the clock, which can give back time that a device's had taken.
    if (secondsLeft) setAskedAbout(undefined);
    if (secondsLeft !== 0 || askedAbout === expiresAt) return;
    setAskedAbout(expiresAt);
    recheck();
  }, [secondsLeft, askedAbout, expiresAt, recheck]);
  return { secondsLeft, hasExpired: secondsLeft === 0 && askedAbout === expiresAt };
}

export function Countdown(props: { seconds?: number; from?: string | null; until?: string | null }): VNode | null {
  const { seconds, from, until } = props;
  if (!seconds) return null;
  const share = (seconds * 1000) / (Date.parse(until ?? "") - Date.parse(from ?? "")) || 1;
  return (
    <div class="countdown" role="timer" data-tone={seconds <= URGENT_SECONDS ? "warning" : "info"}>
      <Icon name="clock" />
      <span>
        Rate held for{" "}
        <strong>
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
        </strong>
      </span>
      <i style={{ "--share": Math.min(share, 1) }} />
    </div>
  );
}
