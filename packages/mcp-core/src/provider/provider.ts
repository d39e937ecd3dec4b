import type { z } from "zod";

export interface Route {
  method: "GET" | "POST" | "PATCH" | "PUT" | "DELETE";
  /** With `{name}` for each parameter. */
  path: string;
  /** Whether the provider has published this route. */
  source: "documented" | "assumed";
  /** Marks a POST that changes nothing, such as a dry run, so that it is retried as a GET is. */
  read?: boolean;
}

export const isRead = (route: Route): boolean => route.read ?? route.method === "GET";

export type ResponseHeaders = Record<string, string | string[] | undefined>;

export interface Provider {
  /** As people write it. */
  name: string;
  defaultUrl?: string;
  /** Every route, by the name under which `ROUTES_FILE` can override its path. */
  routes: Record<string, Route>;
  /** Sent with every request. */
  headers?: Record<string, string>;
  /** The header that names the API's version, and its value unless `PROVIDER_API_VERSION` gives another. */
  version?: { header: string; default: string };
  /** How long a refusal asks us to wait, for a provider that does not use `Retry-After`. */
  retryAfterMs?(headers: ResponseHeaders): number | undefined;
}

/** Gives one user's bearer token for the provider. */
export interface CredentialSource {
  /** Given a token that the provider has just refused, it gives a new one if it can get one, and else the same. */
  (refused?: string): Promise<string>;
  /** What to do about a 401, as whole sentences, where signing in again is not the cure. */
  remedy?: string;
}

export interface RequestOptions<T> {
  /** Parses the JSON of a 2xx reply. A mismatch throws an `UpstreamError` that names the field. */
  schema: z.ZodType<T>;
  /** Each becomes exactly one path segment. */
  params?: Record<string, string | number>;
  query?: Record<string, string | number | boolean | null | undefined>;
  body?: unknown;
  headers?: Record<string, string>;
  /** Honoured for reads only: a write is never abandoned half way. */
  signal?: AbortSignal;
}

/** Calls the provider as one user. Anything but a 2xx that fits the schema throws an `UpstreamError`. */
export type ProviderRequest = <T>(route: Route, options: RequestOptions<T>) => Promise<T>;
