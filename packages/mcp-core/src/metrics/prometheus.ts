import client from "prom-client";
import { listen } from "../process/listen.ts";
import type { Metrics } from "./metrics.ts";

const buckets = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];

export interface ServedMetrics extends Metrics {
  close(): Promise<void>;
}

/** Serves `/metrics` on a port of its own, so that whatever publishes the MCP port cannot publish these. */
export async function serveMetrics(app: string, host: string, port: number): Promise<ServedMetrics> {
  const registry = new client.Registry();
  const registers = [registry];
  registry.setDefaultLabels({ app });
  client.collectDefaultMetrics({ register: registry });

  const toolCalls = new client.Histogram({
    name: "mcp_tool_call_seconds",
    help: "Tool calls and how long they took",
    labelNames: ["tool", "outcome"],
    buckets,
    registers,
  });
  const providerCalls = new client.Histogram({
    name: "mcp_provider_request_seconds",
    help: "Requests to the provider, retries included, and how long they took",
    labelNames: ["route", "outcome"],
    buckets,
    registers,
  });
  const httpErrors = new client.Counter({
    name: "mcp_http_errors_total",
    help: "HTTP requests that were answered with a status of 400 or more",
    labelNames: ["status"],
    registers,
  });
  const auditLost = new client.Counter({
    name: "mcp_audit_entries_lost_total",
    help: "Audit entries that were dropped because Redis was away for too long",
    registers,
  });
  const unresolvedCounts: (() => Promise<number>)[] = [];
  new client.Gauge({
    name: "mcp_unresolved_attempts",
    help: "Attempts whose outcome is unknown, over all replicas; NaN when the store cannot be read",
    registers,
    async collect() {
      const counts = await Promise.all(unresolvedCounts.map((count) => count().catch(() => Number.NaN)));
      this.set(counts.reduce((sum, count) => sum + count, 0));
    },
  });

  const listener = await listen(host, port, "METRICS_PORT");
  listener.server.on("request", async ({ url }, response) => {
    if (url !== "/metrics") return response.writeHead(404).end();
    return response.setHeader("content-type", registry.contentType).end(await registry.metrics());
  });
  return {
    toolCall: (tool, outcome, ms) => toolCalls.observe({ tool, outcome }, ms / 1000),
    providerCall: ({ method, path }, outcome, ms) =>
      providerCalls.observe({ route: `${method} ${path}`, outcome }, ms / 1000),
    httpError: (status) => httpErrors.inc({ status }),
    auditEntriesLost: (count) => auditLost.inc(count),
    watchUnresolved: (count) => void unresolvedCounts.push(count),
    close: listener.close,
  };
}
