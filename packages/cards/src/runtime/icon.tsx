import type { VNode } from "preact";

const RING = "M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z";

const PATHS = {
  check: "m3.75 8.25 3 3 5.5-6.25",
  cross: "m4.5 4.5 7 7m0-7-7 7",
  clock: `${RING}M8 4.75V8l2.25 1.5`,
  info: `${RING}M8 7.5V11m0-6v.01`,
  alert: "M8 2 1.5 13.5h13L8 2Zm0 4.75v3m0 1.85v.01",
  spinner: "M8 1.75A6.25 6.25 0 1 1 1.75 8",
  arrow: "M8 3v10m-4-4 4 4 4-4",
  pen: "m2.5 13.5.75-3.25 8-8 2.5 2.5-8 8-3.25.75Z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
