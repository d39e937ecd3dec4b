import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface SeededRandom {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  pick<T>(items: readonly T[]): T;
  /** True in `percent` of 100 draws. */
  chance(percent: number): boolean;
  hex(length: number): string;
}

/** Repeatable randomness for sample data. Never use it for secrets. */
export function seededRandom(seed: number): SeededRandom {
  const generator = xoroshiro128plus(seed);
  const int = (min: number, max: number): number => uniformInt(generator, min, max);
  return {
    int,
    pick: <T>(items: readonly T[]) => items[int(0, items.length - 1)] as T,
    chance: (percent) => int(1, 100) <= percent,
    hex: (length) => Array.from({ length }, () => int(0, 15).toString(16)).join(""),
  };
}
