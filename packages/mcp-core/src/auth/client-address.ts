import type { IncomingHttpHeaders } from "node:http";
import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** Where proxies nearly always stand. No caller on the internet can connect from these. */
const PRIVATE_NETWORKS = ["127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1/128", "fc00::/7"];

/** What is known of where a request came from. A mounted server is given no socket. */
export interface Arrival {
  headers: IncomingHttpHeaders;
  socket?: { remoteAddress?: string | undefined };
}

/** Some load balancers add the port. */
function parse(text = ""): Address | undefined {
  const host = text.trim().replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3");
  return ipaddr.isValid(host) ? ipaddr.process(host) : undefined;
}

/**
 * The nearest sender that is not a trusted proxy, or `unknown`. `X-Forwarded-For` is read from its end, since a caller
 * can write its start. One subscriber has a whole /64 of IPv6, so that network stands for the address.
 *
 * With no proxies named, one on a private network is believed, and no more: the private address that it gives may be
 * the caller's, who then wrote all that comes before it.
 */
export function clientAddress(arrival: Arrival | undefined, trustedProxies: readonly string[] | undefined): string {
  const ranges = (trustedProxies ?? PRIVATE_NETWORKS).map((range) => ipaddr.parseCIDR(range));
  const isProxy = (address: Address): boolean =>
    ranges.some((range) => range[0].kind() === address.kind() && address.match(range));
  const hops = String(arrival?.headers["x-forwarded-for"] ?? "").split(",");
  let address = parse(arrival?.socket ? arrival.socket.remoteAddress : hops.pop());
  while (address && isProxy(address)) {
    const sender = parse(hops.pop());
    if (!sender) break;
    address = sender;
    if (!trustedProxies) break;
  }
  if (address?.kind() !== "ipv6") return address?.toString() ?? "unknown";
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`)}/64`;
}
