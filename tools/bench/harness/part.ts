export interface Effort {
  /** How many times each figure is taken. The tables give medians. */
  rounds: number;
  /** Multiplies every duration and count. Below 1 the figures mean little. */
  scale: number;
  /** Keeps only the peers or tools whose names match. */
  only: RegExp;
  /** Another build's `apps/sokin-mcp/dist/cli.js`, which takes its turns beside ours in the `payments` part. */
  against?: string;
}

export interface Target {
  measure: string;
  target: string;
  measured: string;
  holds: boolean;
}

/** One part of the benchmark. It throws on any wrong reply. */
export type Part = (effort: Effort) => Promise<{ sections: string[]; targets: Target[] }>;
