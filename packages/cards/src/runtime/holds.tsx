import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { UntrustedText } from "./figures.tsx";

/** Something that a person must decide before money moves. */
export interface Hold {
  id: string;
  message: string;
  /** What it applies to, such as "Line 4". */
  scope?: string;
}

export interface Ticks {
  /** For a submit's `acknowledge`. */
  ticked: string[];
  isComplete: boolean;
  toggle(id: string): void;
}

/** Which of the server's latest `holds` are ticked. A hold's id changes with its facts, so a changed one is unticked. */
export function useTicks(holds: Hold[]): Ticks {
  const [chosen, setChosen] = useState<string[]>([]);
  const ticked = holds.map(({ id }) => id).filter((id) => chosen.includes(id));
  return {
    ticked,
    isComplete: ticked.length === holds.length,
    toggle: (id) => setChosen((ids) => (ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id])),
  };
}

export function Holds(props: { legend: string; holds: Hold[]; ticks: Ticks; disabled?: boolean }): VNode | null {
  const { legend, holds, ticks, disabled } = props;
  if (holds.length === 0) return null;
  return (
    <fieldset class="holds" disabled={disabled}>
      <legend>{legend}</legend>
      {holds.map(({ id, message, scope }) => (
        <label key={id} class="notice" data-tone="warning">
          <input type="checkbox" checked={ticks.ticked.includes(id)} onChange={() => ticks.toggle(id)} />
          <span>
            {scope && <strong>{scope}: </strong>}
            <UntrustedText text={message} />
          </span>
        </label>
      ))}
    </fieldset>
  );
}
