import { type Dispatcher, EnvHttpProxyAgent, type Pool, fetch as undiciFetch } from "undici";

export interface ProxySettings {
  HTTP_PROXY?: string;
  HTTPS_PROXY?: string;
  NO_PROXY?: string;
}

interface ProxyRoute {
  dispatcher: Dispatcher;
  fetch: typeof fetch;
}

/**
 * The way out through the operator's proxy. Every request goes in a CONNECT tunnel, so a proxy that is down or refuses
 * fails before any byte of the request is written, and its own status is never taken for the provider's.
 */
export function openProxy(settings: ProxySettings, options: Pool.Options): ProxyRoute {
  const dispatcher = new EnvHttpProxyAgent({
    ...options,
    proxyTunnel: true,
    // undici reads the process's environment for any of these that is left out.
    httpProxy: settings.HTTP_PROXY ?? "",
    httpsProxy: settings.HTTPS_PROXY ?? "",
    noProxy: settings.NO_PROXY ?? "",
  });
  // Node's own fetch belongs to another version of undici, and need not work with this one's dispatcher.
  const proxied = (url: string, init?: object): Promise<unknown> => undiciFetch(url, { ...init, dispatcher });
  return { dispatcher, fetch: proxied as typeof fetch };
}
