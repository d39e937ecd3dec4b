import type { App } from "../app/define-app.ts";
import type { Route } from "../provider/provider.ts";
import { UpstreamError } from "../provider/upstream-error.ts";
import type { Upstream } from "../upstream/upstream.ts";

interface RouteWatch {
  /** The same client, noting how each route answers. */
  upstream: Upstream;
  /** One line for each of the provider's routes. */
  report(): string[];
}

/** Tells `doctor` which routes its probes reached, and which tools depend on the others. */
export function watchRoutes(app: App, upstream: Upstream): RouteWatch {
  const reached = new Set<Route>();
  const failed = new Map<Route, UpstreamError>();

  function lineOf([name, route]: [string, Route]): string {
    const label = `route ${name} (${route.method} ${route.path})`;
    const tools = app.neededBy?.[name];
    const loss = !tools
      ? ""
      : tools.length > 0
        ? ` Without it these tools fail: ${tools.join(", ")}.`
        : " No tool fails without it.";
    const error = failed.get(route);
    // One reply that cannot be read fails a tool, however many others could be.
    if (error?.failure === "malformed") return `no    ${label} answers in a shape that cannot be read.${loss}`;
    if (reached.has(route)) return `ok    ${label}`;
    if (error?.status === 404 && route.path.includes("{")) {
      return `skip  ${label} answered 404, which may be about the route or only the record that was tried.${loss}`;
    }
    if (error) return `no    ${label} ${error.status ? `answered ${error.status}` : "gave no answer"}.${loss}`;
    const why = route.method === "GET" ? "no earlier read gave a record to ask for" : `it takes a ${route.method}`;
    return `skip  ${label} was not tried, because ${why}.${loss}`;
  }

  return {
    upstream: {
      ...upstream,
      as: (credential, bounds) => async (route, options) => {
        try {
          const reply = await upstream.as(credential, bounds)(route, options);
          reached.add(route);
          return reply;
        } catch (error) {
          if (error instanceof UpstreamError) failed.set(route, error);
          throw error;
        }
      },
    },
    report: () => Object.entries(app.provider.routes).map(lineOf),
  };
}
