import { oncePer } from "../process/once.ts";

export const MAX_TRANSFERS = { user: 32, link: 8 };

/** The files that one replica is sending, by user. One for each runtime, so that the bound holds over every kind of file. */
const transfersOf = oncePer((_runtime: object) => new Map<string, (string | undefined)[]>());

/** By link or as a resource. Gives the way to end it, or `undefined` if the user or the link has its most under way. */
export function beginTransfer(runtime: object, userId: string, link?: string): (() => void) | undefined {
  const linksByUser = transfersOf(runtime);
  const links = linksByUser.get(userId) ?? [];
  const isLinkBusy = link !== undefined && links.filter((other) => other === link).length >= MAX_TRANSFERS.link;
  if (isLinkBusy || links.length >= MAX_TRANSFERS.user) return undefined;
  links.push(link);
  linksByUser.set(userId, links);
  return () => {
    links.splice(links.indexOf(link), 1);
    if (links.length === 0) linksByUser.delete(userId);
  };
}
