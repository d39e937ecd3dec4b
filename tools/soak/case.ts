export interface Figure {
  name: string;
  value: number;
  /** A figure in `ms` is a timing, which the short form does not judge. */
  unit: "MB" | "ms" | "bytes" | "";
  /** The run fails if the value is higher. */
  max?: number;
}

export interface Size {
  /** The form that `npm test` runs, in a few seconds. */
  isShort: boolean;
  /** For a case that repeats one call. */
  calls: number;
}

/** One way to load a server. It starts what it needs, and throws on any wrong answer. */
export interface SoakCase {
  /** As typed in `npm run soak -- NAME`. */
  name: string;
  run(size: Size): Promise<Figure[]>;
}

/** What a server with a 256 MB heap may hold in all, whatever its users do. */
export const MAX_RESIDENT_MB = 300;

export const isOver = ({ value, max = Infinity }: Figure): boolean => !(value <= max);
