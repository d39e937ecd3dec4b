import { type Cents, formatCents } from "./amounts.ts";
import type { World } from "./world.ts";

export function wireDecimal(world: World, cents: Cents, currency: string): string | number {
  const text = formatCents(cents, currency);
  return world.settings.decimals === "number" ? Number(text) : text;
}

/** To the second, like the times in Sokin's reference. */
export function wireTime(epochMs: number): string {
  return `${new Date(epochMs).toISOString().slice(0, 19)}Z`;
}

export function wireDate(epochMs: number): string {
  return wireTime(epochMs).slice(0, 10);
}
