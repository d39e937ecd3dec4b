import type { Metrics } from "../metrics/metrics.ts";
import type { Mode } from "../process/mode.ts";
import type { Durability } from "../store/durability.ts";

/** What the tool table and the pipeline take from a runtime. */
export interface ToolRuntime {
  mode: Mode;
  settings: { TOOLSETS: string[]; READ_ONLY: boolean };
  metrics: Metrics;
  durability: Durability | undefined;
}
