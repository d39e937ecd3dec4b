import type { Settings } from "../app/settings.ts";
import { isLoopback } from "../process/loopback.ts";

export interface AddressChecks {
  /** Stops DNS rebinding: a page on another name that resolves to this server still sends its own name. */
  allowsHost(host: string | undefined): boolean;
  allowsOrigin(origin: string): boolean;
}

export function createAddressChecks(publicUrl: string, settings: Settings): AddressChecks {
  const own = new URL(publicUrl);
  // On a developer's machine, every spelling of loopback is this server, and local tools run on ports of their own.
  const isLocal = isLoopback(own.hostname);
  const defaultPort = own.protocol === "https:" ? 443 : 80;
  const hosts = new Set([own.host, `${own.hostname}:${own.port || defaultPort}`, ...settings.ALLOWED_HOSTS]);
  const origins = new Set([own.origin, ...settings.ALLOWED_ORIGINS]);
  const namesLoopback = (host: string): boolean => isLocal && isLoopback(host.replace(/:\d+$/, ""));
  return {
    allowsHost: (host = "") => hosts.has(host) || hosts.has(host.toLowerCase()) || namesLoopback(host),
    allowsOrigin: (origin) => origins.has(origin) || namesLoopback(origin.replace(/^https?:\/\//, "")),
  };
}
