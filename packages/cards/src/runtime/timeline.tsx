import type { VNode } from "preact";
import type { Tone } from "./card.tsx";
import { UntrustedText } from "./figures.tsx";
import { Icon, type IconName } from "./icon.tsx";

const MARKS = {
  done: { tone: "good", icon: "check" },
  active: { tone: "info", icon: "spinner" },
  waiting: { tone: "warning", icon: "clock" },
  stopped: { tone: "bad", icon: "cross" },
  ahead: { tone: "neutral", icon: undefined },
} satisfies Record<string, { tone: Tone; icon: IconName | undefined }>;

export type Step = [mark: keyof typeof MARKS, label: string, detail?: string | null];

export function Timeline({ steps }: { steps: Step[] }): VNode {
  return (
    <ol class="timeline" aria-label="Progress">
      {steps.map(([mark, label, detail]) => {
        const { tone, icon } = MARKS[mark];
        return (
          <li key={label} data-mark={mark} data-tone={tone}>
            <i>{icon && <Icon name={icon} />}</i>
            <strong>{label}</strong> {detail && <UntrustedText text={detail} />}
          </li>
        );
      })}
    </ol>
  );
}
