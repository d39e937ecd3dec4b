import type { AuditEvent } from "./event.ts";

/** Every key of the trail begins with this one, the stream of lasting entries, so a Cluster keeps them on one node. */
export const lastingKey = (keyPrefix: string): string => `${keyPrefix}{audit}`;

/** A sorted set of the shares' names, by the time of each one's oldest entry. */
export const sharesKey = (keyPrefix: string): string => `${lastingKey(keyPrefix)}:v1:shares`;

/** A share's stream, and a hash of its size in `bytes` and of the times `from` and `to` of what was pushed out. */
export function shareKeys(keyPrefix: string, share: string): [stream: string, facts: string] {
  return [`${lastingKey(keyPrefix)}:v1:share:${share}`, `${lastingKey(keyPrefix)}:v1:facts:${share}`];
}

/** Each user has two shares. */
export const shareOf = ({ userId, keep }: Pick<AuditEvent, "userId" | "keep">): string =>
  `${keep === "access" ? "access" : "steps"}:${userId}`;

export const userOf = (share: string): string => share.slice(share.indexOf(":") + 1);
