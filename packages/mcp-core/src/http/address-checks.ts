import type { ServedRuntime } from "../app/runtime.ts";
import { isLoopback } from "../process/loopback.ts";

/** On a developer's machine, every spelling of loopback is this server, and local tools run on ports of their own. */
const areBothLocal = (own: URL, host: string): boolean =>
  isLoopback(own.hostname) && isLoopback(host.replace(/:\d+$/, ""));

/** Stops DNS rebinding: a page on another name that resolves to this server still sends its own name. */
export function hostCheck({ publicUrl, settings }: ServedRuntime): (host: string | undefined) => boolean {
  const own = new URL(publicUrl);
  const defaultPort = own.protocol === "https:" ? 443 : 80;
  const hosts = new Set([own.host, `${own.hostname}:${own.port || defaultPort}`, ...settings.ALLOWED_HOSTS]);
  return (host = "") => hosts.has(host) || hosts.has(host.toLowerCase()) || areBothLocal(own, host);
}

export function originCheck({ publicUrl, settings }: ServedRuntime): (origin: string) => boolean {
  const own = new URL(publicUrl);
  const origins = new Set([own.origin, ...settings.ALLOWED_ORIGINS]);
  return (origin) => origins.has(origin) || areBothLocal(own, origin.replace(/^https?:\/\//, ""));
}
