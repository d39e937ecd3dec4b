/** What the server measures. Every label comes from a fixed set, never from a request. */
export interface Metrics {
  toolCall(tool: string, outcome: string, ms: number): void;
  /** `outcome` is the status, or how the request failed without one. */
  providerCall(route: { method: string; path: string }, outcome: string | number, ms: number): void;
  /** An HTTP request that got an error status. */
  httpError(status: number): void;
  auditEntriesLost(count: number): void;
  /** Adds to the gauge of attempts whose outcome is unknown, as `gateStore` does. `count` runs on each scrape. */
  watchUnresolved(count: () => Promise<number>): void;
}

const ignore = (): void => {};

/** Without `METRICS_PORT`, nothing is measured and prom-client is never loaded. */
export const NO_METRICS: Metrics = {
  toolCall: ignore,
  providerCall: ignore,
  httpError: ignore,
  auditEntriesLost: ignore,
  watchUnresolved: ignore,
};
