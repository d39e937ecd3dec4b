import { isIP } from "node:net";
import { type ConnectionOptions, checkServerIdentity } from "node:tls";

export interface Address {
  host: string;
  port: number;
}

export interface RedisTls {
  /** For a node that is configured, or that another node announced. */
  forNode(host: string): ConnectionOptions;
  /** ioredis takes one set of options for all Sentinels, so a certificate may be for any member of the set. */
  forSentinels: ConnectionOptions;
}

/**
 * Node sends no TLS server name unless it is given one, and hosted services route by it. An address cannot be a server
 * name, so a node that is announced by its address gets the first configured name, and may prove either.
 */
export function redisTls(configured: Address[]): RedisTls {
  const members = new Set(configured.map(({ host }) => host));
  const firstName = [...members].find((host) => !isIP(host));
  const options = (servername: string | undefined, hosts: Iterable<string>): ConnectionOptions => ({
    servername,
    checkServerIdentity: (name, certificate) =>
      [...hosts].some((host) => !checkServerIdentity(host, certificate))
        ? undefined
        : checkServerIdentity(name, certificate),
  });
  return {
    forNode(host) {
      members.add(host);
      return options(isIP(host) ? firstName : host, [host]);
    },
    forSentinels: options(firstName, members),
  };
}

/** Reads the `host:port` by which ioredis names an announced node. */
export function addressOf(key: string): Address {
  const colon = key.lastIndexOf(":");
  return { host: key.slice(0, colon), port: Number(key.slice(colon + 1)) };
}
