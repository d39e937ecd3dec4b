import { readFileSync } from "node:fs";
import { z } from "zod";
import { UsageError } from "../process/usage-error.ts";
import type { Provider, RequestOptions, Route } from "../provider/provider.ts";
import { ToolError } from "../tool/tool-error.ts";

const PARAMETER = /\{(\w+)\}/g;

/** Fills in a route's pattern. No value can reach another route: each is one encoded segment, and never a dot segment. */
export function buildPath(pattern: string, { params, query }: Omit<RequestOptions<unknown>, "schema">): string {
  let path = pattern.replace(PARAMETER, (_match, name: string) => {
    const value = String(params?.[name] ?? "");
    if (/^\s*\.{0,2}\s*$/.test(value)) throw new ToolError("Error: a reference must not be blank, '.' or '..'.");
    return encode(value);
  });
  let separator = "?";
  for (const name in query) {
    const value = query[name];
    if (value === undefined || value === null) continue;
    path += `${separator}${name}=${encode(String(value))}`;
    separator = "&";
  }
  return path;
}

// encodeURIComponent throws on a lone surrogate.
const encode = (value: string): string => encodeURIComponent(value.toWellFormed());

/** Reads `ROUTES_FILE`: a JSON object from route names to paths. */
export function readPathOverrides(provider: Provider, file: string | undefined): Map<Route, string> {
  if (!file) return new Map();
  let paths: Record<string, string>;
  try {
    const text = new TextDecoder().decode(readFileSync(file));
    paths = z.record(z.string(), z.string().regex(/^\/[^\s?#]*$/, "must be a path")).parse(JSON.parse(text));
  } catch (error) {
    throw new UsageError(
      `ROUTES_FILE: ${error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message}`,
    );
  }
  const parametersOf = (path: string): string => (path.match(PARAMETER) ?? []).sort().join(" ") || "none";
  return new Map(
    Object.entries(paths).map(([name, path]) => {
      if (!Object.hasOwn(provider.routes, name)) {
        throw new UsageError(`ROUTES_FILE: ${name} is not a route (${Object.keys(provider.routes).join(", ")})`);
      }
      const route = provider.routes[name] as Route;
      if (parametersOf(path) !== parametersOf(route.path)) {
        throw new UsageError(`ROUTES_FILE: ${name} must keep its parameters (${parametersOf(route.path)})`);
      }
      return [route, path];
    }),
  );
}
