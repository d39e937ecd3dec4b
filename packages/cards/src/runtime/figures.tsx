import type { ComponentChildren, VNode } from "preact";
import { type Currency, type Decimal, figure, visible } from "./format.ts";

/** Text that someone else wrote, kept from reordering its neighbours. */
export function UntrustedText({ text }: { text: string }): VNode {
  return <bdi>{visible(text)}</bdi>;
}

/** `isVoid` strikes out a sum that this card did not move, and never will. */
export function Amount({ value, currency, isVoid }: { value: Decimal; currency: Currency; isVoid?: boolean }): VNode {
  const digits = figure(value, currency);
  return (
    <p class="amount" style={{ "--digits": digits.length }}>
      {isVoid ? <s>{digits}</s> : digits} <span>{currency}</span>
    </p>
  );
}

export function Rows({ children }: { children: ComponentChildren }): VNode {
  return <dl class="rows">{children}</dl>;
}

export function Row(props: { label: string; total?: boolean; children: ComponentChildren }): VNode {
  return (
    <div class={props.total ? "total" : undefined}>
      <dt>{props.label}</dt>
      <dd>{props.children}</dd>
    </div>
  );
}
