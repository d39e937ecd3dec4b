import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

export type Tone = "neutral" | "info" | "good" | "warning" | "bad";

export interface Status {
  label: string;
  tone: Tone;
  icon?: IconName;
}

interface Parent {
  children?: ComponentChildren;
}

/** The frame of every card. Screen readers announce each change of `status`. */
export function Card(props: Parent & { title: string; status?: Status; sample?: boolean }): VNode {
  const { title, status, sample, children } = props;
  return (
    <main class="card">
      <header>
        <h1>{title}</h1>
        {status && (
          <p class="pill" role="status" data-tone={status.tone}>
            {status.icon && <Icon name={status.icon} />}
            {status.label}
          </p>
        )}
      </header>
      {children}
      {sample && <footer>Sandbox: sample data, not real money</footer>}
    </main>
  );
}

const NOTICE_ICONS: Record<Tone, IconName> = {
  neutral: "info",
  info: "info",
  good: "check",
  warning: "alert",
  bad: "alert",
};

export function Notice({ tone, title, children }: Parent & { tone: Tone; title?: string }): VNode {
  return (
    <div class="notice" data-tone={tone}>
      <Icon name={NOTICE_ICONS[tone]} />
      <div>
        {title && <strong>{title}</strong>}
        {children && <p>{children}</p>}
      </div>
    </div>
  );
}

export function Button(props: Parent & { primary?: boolean; disabled?: boolean; onClick(): void }): VNode {
  const { primary, disabled, onClick, children } = props;
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      disabled={disabled}
      onClick={({ detail: clicks, currentTarget }) => {
        // The second half of a double click must not press whichever button has just taken this one's place.
        if (clicks > 1) return;
        currentTarget.closest<HTMLElement>(".decision")?.focus({ preventScroll: true });
        onClick();
      }}
    >
      {children}
    </button>
  );
}

/** Where buttons give way to what came of them. It keeps the focus when they go, and its changes are read out. */
export function Decision({ children }: Parent): VNode {
  return (
    <div class="decision" tabIndex={-1} aria-live="polite">
      {children}
    </div>
  );
}

export function SmallPrint({ children }: Parent): VNode {
  return <p class="small-print">{children}</p>;
}

export function Buttons({ children }: Parent): VNode {
  return <div class="buttons">{children}</div>;
}

/** Takes the place of the buttons, at their height, so that the card does not jump. */
export function Waiting({ children }: Parent): VNode {
  return (
    <p class="waiting">
      <Icon name="spinner" />
      {children}
    </p>
  );
}
