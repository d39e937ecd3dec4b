import { Resolver } from "node:dns/promises";
import ipaddr from "ipaddr.js";
import { LRUCache } from "lru-cache";
import { buildConnector, Client } from "undici";
import { OAuthError, refuse } from "../oauth-error.ts";

export const MAX_DOCUMENT_BYTES = 16 * 1024;
export const MAX_FETCHES = 32;
const TIMEOUT_MS = 5000;
const CACHE_MS = 5 * 60_000;

/** How documents are reached. Tests put their own in its place. */
export interface Network {
  resolve(hostname: string): Promise<string[]>;
  connect: buildConnector.connector;
  timeoutMs: number;
}

/** Gives the JSON at a URL that a stranger chose. `fresh` passes over the cache. */
export type PublicDocuments = (url: string, fresh?: boolean) => Promise<unknown>;

function systemNetwork(): Network {
  // Not `dns.lookup`: a slow name server would hold the few threads that the provider's connections need too.
  const resolver = new Resolver({ timeout: 1500, tries: 2 });
  return {
    async resolve(hostname) {
      const answers = await Promise.allSettled([resolver.resolve4(hostname), resolver.resolve6(hostname)]);
      return answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
    },
    connect: buildConnector({ timeout: TIMEOUT_MS }),
    timeoutMs: TIMEOUT_MS,
  };
}

/** Fetches only over https and from public addresses, follows no redirect, and bounds size, time and number. */
export function publicDocuments(network: Network = systemNetwork()): PublicDocuments {
  let running = 0;
  const cache = new LRUCache<string, { json: unknown }>({
    max: 200,
    ttl: CACHE_MS,
    ignoreFetchAbort: true,
    async fetchMethod(url) {
      running++;
      return { json: await fetchJson(new URL(url), network).finally(() => running--) };
    },
  });
  return async (url, fresh = false) => {
    if (running >= MAX_FETCHES && (fresh || !cache.has(url))) {
      refuse("temporarily_unavailable", "Too many client documents are being fetched. Try again shortly");
    }
    return (await cache.fetch(url, { forceRefresh: fresh }))?.json;
  };
}

async function fetchJson(url: URL, network: Network): Promise<unknown> {
  if (url.protocol !== "https:") refuse("invalid_client", "A client's documents must be served over https");
  const literal = url.hostname.replace(/^\[|\]$/g, "");
  const addresses = ipaddr.isValid(literal) ? [literal] : await network.resolve(url.hostname);
  const [address] = addresses;
  // One answer for both, so that nobody learns which internal names exist.
  if (!address || !addresses.every(isPublic)) refuse("invalid_client", `${url.hostname} has no public address`);

  // The socket goes to the address that was checked, whatever the name resolves to by now.
  const client = new Client(url.origin, {
    connect: (options, done) => network.connect({ ...options, hostname: address }, done),
    maxResponseSize: MAX_DOCUMENT_BYTES,
  });
  const deadline = setTimeout(() => client.destroy(), network.timeoutMs);
  try {
    const path = url.pathname + url.search;
    const { statusCode, body } = await client.request({ method: "GET", path, headers: { accept: "application/json" } });
    const text = await body.text();
    if (statusCode === 200) return JSON.parse(text);
    refuse(statusCode >= 500 ? "temporarily_unavailable" : "invalid_client", `${url.host} answered ${statusCode}`);
  } catch (error) {
    if (error instanceof OAuthError) throw error;
    if (error instanceof SyntaxError || (error as { code?: string }).code === "UND_ERR_RES_EXCEEDED_MAX_SIZE") {
      refuse("invalid_client", `The document at ${url.host} must be JSON of at most ${MAX_DOCUMENT_BYTES} bytes`);
    }
    refuse("temporarily_unavailable", `${url.host} did not send the client's document`);
  } finally {
    clearTimeout(deadline);
    await client.destroy();
  }
}

function isPublic(text: string): boolean {
  const address = ipaddr.process(text);
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(ipaddr.parseCIDR("2000::/3")));
}
